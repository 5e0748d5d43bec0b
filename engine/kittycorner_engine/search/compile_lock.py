"""Lets one process at a time load the search, so that the rest find in the cache what the first has compiled."""

import fcntl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from kittycorner_engine.search.kernel.compiling import cache_folder


@contextmanager
def compile_lock() -> Iterator[None]:
    """The lock ends with its process, however that ends. Where there can be no lock, each compiles for itself."""
    with ExitStack() as stack:
        if folder := cache_folder():
            with suppress(OSError):
                fcntl.flock(stack.enter_context((folder / "lock").open("w")), fcntl.LOCK_EX)
        yield

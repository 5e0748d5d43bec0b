"""What thousands of sockets need from this machine: a quick event loop, and enough open files."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from uvicorn.loops.auto import auto_loop_factory

from kittycorner.runtime.failure import Failure
from kittycorner.runtime.open_files import raise_open_file_limit

T = TypeVar("T")


def run(work: Coroutine[Any, Any, T]) -> T:
    """On uvloop, wherever there is one."""
    with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        return runner.run(work)


def allow_open_files(needed: int) -> None:
    if not raise_open_file_limit(needed):
        raise Failure(f"That many tables need {needed} open files. Raise `ulimit -n`, or use fewer.")

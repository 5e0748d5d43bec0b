"""How the kernel is compiled, and where the machine code is kept."""

import os
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar, cast

import numba
import numba.extending

Function = TypeVar("Function", bound=Callable[..., Any])

_numba: Any = numba
# The kernel allocates nothing, so it can do without the reference counting that would dominate its short functions.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def compiled(function: Function) -> Function:
    """For a function that only other compiled functions call."""
    return cast(Function, _numba.extending.register_jitable(**_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Like `compiled`, for a function of an inner loop, where passing the tables would cost more than its work."""
    return cast(Function, _numba.extending.register_jitable(forceinline=True, **_OPTIONS)(function))


def entry_point(function: Function) -> Function:
    """For a function that Python calls. It is compiled on first use, with all that it calls, and kept on disk."""
    folder, configured = cache_folder(), _numba.config.CACHE_DIR
    _numba.config.CACHE_DIR = str(folder or "")
    try:
        return cast(Function, _numba.njit(cache=folder is not None, **_OPTIONS)(function))
    finally:
        _numba.config.CACHE_DIR = configured


@cache
def cache_folder() -> Path | None:
    """Named after the whole kernel's source, because numba notices edits only in an entry point's own file."""
    kernel = Path(__file__).parent
    digest = sha256(b"".join(source.read_bytes() for source in sorted(kernel.rglob("*.py")))).hexdigest()
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (never raises)
    for parent in filter(None, [os.environ.get("NUMBA_CACHE_DIR"), kernel / "__pycache__", user_cache]):
        folder = Path(parent, f"kittycorner-{digest[:16]}")
        if _is_writable(folder):
            return folder
    return None


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True

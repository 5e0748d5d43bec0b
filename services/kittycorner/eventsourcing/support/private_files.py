"""Files that only their owner can read, whatever the umask and whoever can enter their folder."""

import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import escape
from pathlib import Path
from typing import BinaryIO

from kittycorner.eventsourcing.errors import Misconfigured

GROUP_AND_OTHERS = stat.S_IRWXG | stat.S_IRWXO
SQLITE_SUFFIXES = ("", "-wal", "-shm", "-journal")


def restrict(path: Path) -> None:
    """Takes away the group's and others' access to a file, if it exists."""
    try:
        with suppress(FileNotFoundError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & GROUP_AND_OTHERS:
                path.chmod(mode & ~GROUP_AND_OTHERS)
    except OSError as error:
        raise Misconfigured(f"Can't make {path} private: {error.strerror}. Run this as its owner.") from None


def prepare_sqlite(path: Path) -> None:
    """Before connecting. SQLite would let everyone read a new database, and gives its other files the same mode."""
    path = path.resolve()
    try:
        # An existing database mustn't be opened here: closing it would release this process's SQLite locks.
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise Misconfigured(f"Can't open {path}: {error.strerror}.") from None
    for suffix in SQLITE_SUFFIXES:
        restrict(path.with_name(path.name + suffix))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """The new file appears whole or not at all."""
    prefix, suffix = f".{path.name}.", ".part"
    # A writer that was killed left its draft, which nothing else would ever delete.
    for abandoned in path.parent.glob(f"{escape(prefix)}????????{suffix}"):
        abandoned.unlink(missing_ok=True)
    descriptor, draft = tempfile.mkstemp(suffix, prefix, path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)

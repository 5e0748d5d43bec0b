"""The folder where `serve` keeps its logs, its SQL and its secret key."""

import hmac
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.eventsourcing.support import private_files

LOGS_FILE = "logs.sqlite3"
SQL_FILE = "sql.sqlite3"
KEY_FILE = "secret-key"
# Only there while `serve` takes its key from the environment, which a backup or a restore may run without.
FINGERPRINT_FILE = "key-fingerprint"


def create(folder: Path) -> Path:
    """A folder that exists keeps its mode, since it may hold more than our files. Each of those is private itself."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Misconfigured(f"Can't use {folder} as the data folder: {error.strerror}.") from None
    return folder


@contextmanager
def claimed(folder: Path, wait: float = 2) -> Iterator[None]:
    """Keeps a second server out. SQLite's lock works on every system, and goes when its process dies."""
    private_files.prepare_sqlite(create(folder) / "lock")
    private_files.restrict(folder / KEY_FILE)
    try:
        lock = sqlite3.connect(folder / "lock", timeout=wait, isolation_level=None)
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Misconfigured(f"Another Kittycorner is using {folder}. Stop it, or pass another --data.") from None
        raise Misconfigured(f"Can't use {folder} as the data folder: {error}.") from None
    with closing(lock):
        yield


def kept_secret_key(folder: Path) -> str:
    """Made on first start, so that tokens outlive a restart."""
    if (key := stored_key(folder)) is None:
        store_key(folder, key := secrets.token_urlsafe(32))
    return key


def stored_key(folder: Path) -> str | None:
    key = _read(folder / KEY_FILE)
    if key == "":
        raise Misconfigured(f"{folder / KEY_FILE} is empty. Restore it, or delete it to sign everybody out.")
    return key


def store_key(folder: Path, key: str) -> None:
    _write(folder / KEY_FILE, key)


def fingerprint_of(key: str) -> str:
    """Tells keys apart. It gives away no more of a key than any token does."""
    return hmac.digest(key.encode(), b"fingerprint", "sha256").hex()[:32]


def stored_fingerprint(folder: Path) -> str | None:
    return _read(folder / FINGERPRINT_FILE)


def note_given_key(folder: Path, key: str | None) -> None:
    if key is None:
        (folder / FINGERPRINT_FILE).unlink(missing_ok=True)
    elif stored_fingerprint(folder) != fingerprint_of(key):
        _write(folder / FINGERPRINT_FILE, fingerprint_of(key))


def _read(path: Path) -> str | None:
    try:
        return path.read_text().strip()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Misconfigured(f"Can't read {path}: {error.strerror}.") from None


def _write(path: Path, text: str) -> None:
    try:
        with private_files.replacing(path) as file:
            file.write(text.encode())
    except OSError as error:
        raise Misconfigured(f"Can't write {path}: {error.strerror}.") from None

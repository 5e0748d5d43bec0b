"""The SQLite file that holds the embedded bus's logs. Its calls block, so they belong on a thread."""

import sqlite3
from pathlib import Path

from kittycorner.domain.shared.ids import KindName, LogId
from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.eventsourcing.store.interface import Cursor, Entry
from kittycorner.eventsourcing.support import private_files

FORMAT_VERSION = 1
BUSY_SECONDS = 5

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE entries (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    log TEXT NOT NULL,
    version INTEGER NOT NULL,
    data BLOB NOT NULL,
    UNIQUE (log, kind, version)
);
CREATE TABLE followers (name TEXT NOT NULL, kind TEXT NOT NULL, position INTEGER NOT NULL, PRIMARY KEY (name, kind));
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""

Append = tuple[LogId, bytes, Cursor]


class LogFile:
    def __init__(self, path: Path) -> None:
        private_files.prepare_sqlite(path)
        try:
            self._sql = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
            self._sql.execute("PRAGMA journal_mode = WAL")
            # A confirmed move has to survive a power cut.
            self._sql.execute("PRAGMA synchronous = FULL")
            # An erased profile is overwritten, not just unlinked.
            self._sql.execute("PRAGMA secure_delete = ON")
            (found,) = self._sql.execute("PRAGMA user_version").fetchone()
            if found == 0:
                self._sql.executescript(_SCHEMA)
        except sqlite3.Error as error:
            raise Misconfigured(f"Can't open {path}: {error}.") from None
        if found > FORMAT_VERSION:
            raise Misconfigured(f"{path} was written by a newer Kittycorner. Upgrade to open it.")
        self._looked_until = self.end()
        self._own_since: set[int] = set()

    def close(self) -> None:
        self._sql.close()

    def append(self, appends: list[Append]) -> list[Entry | None]:
        """Stores them in one transaction. None stands for one that lost its race."""
        self._sql.execute("BEGIN IMMEDIATE")
        with self._sql:
            entries = [self._append(*append) for append in appends]
        self._own_since.update(entry.cursor.position for entry in entries if entry)
        return entries

    def appended_by_others(self) -> list[Entry]:
        """What other processes have stored since the last call."""
        start, end, own = self._looked_until, self.end(), self._own_since
        found = self.read_all(start, end - start) if end - start > len(own) else []
        self._looked_until, self._own_since = end, set()
        return [entry for entry in found if entry.cursor.position <= end and entry.cursor.position not in own]

    def end(self) -> int:
        """The last position that was ever used."""
        return int(self._sql.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()[0])

    def count(self) -> int:
        return int(self._sql.execute("SELECT count(*) FROM entries").fetchone()[0])

    def read(self, log: LogId, after: Cursor) -> list[Entry]:
        rows = self._sql.execute(
            "SELECT version, position, data FROM entries WHERE log = ? AND kind = ? AND version > ? ORDER BY version",
            (log.id, log.kind, after.version),
        )
        return [Entry(log, Cursor(version, position), data) for version, position, data in rows]

    def read_all(self, after_position: int, limit: int) -> list[Entry]:
        rows = self._sql.execute(
            "SELECT kind, log, version, position, data FROM entries WHERE position > ? ORDER BY position LIMIT ?",
            (after_position, limit),
        )
        return [Entry(LogId(kind, log), Cursor(version, position), data) for kind, log, version, position, data in rows]

    def logs(self, kind: KindName) -> list[LogId]:
        rows = self._sql.execute("SELECT log FROM entries WHERE kind = ? AND version = 1", (kind,))
        return [LogId(kind, log) for (log,) in rows]

    def purge(self, room: str) -> None:
        # A table's id is its room's code and a dash, and "." is the character after the dash.
        self._sql.execute("DELETE FROM entries WHERE log = ? OR (log > ? AND log < ?)", (room, f"{room}-", f"{room}."))
        self._empty_write_ahead_log()

    def follower_position(self, name: str, kind: KindName) -> int:
        row = self._sql.execute("SELECT position FROM followers WHERE name = ? AND kind = ?", (name, kind)).fetchone()
        return int(row[0]) if row else 0

    def save_follower_position(self, name: str, kind: KindName, position: int) -> None:
        self._sql.execute("INSERT OR REPLACE INTO followers VALUES (?, ?, ?)", (name, kind, position))

    def _empty_write_ahead_log(self) -> None:
        """It still holds the pages of what was deleted. Moves mustn't wait, so a reader puts this off to next time."""
        self._sql.execute("PRAGMA busy_timeout = 0")
        try:
            self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._sql.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1_000}")

    def _append(self, log: LogId, data: bytes, after: Cursor) -> Entry | None:
        (end,) = self._sql.execute(
            "SELECT coalesce(max(version), 0) FROM entries WHERE log = ? AND kind = ?", (log.id, log.kind)
        ).fetchone()
        if end != after.version:
            return None
        stored = self._sql.execute(
            "INSERT INTO entries (kind, log, version, data) VALUES (?, ?, ?, ?)", (log.kind, log.id, end + 1, data)
        )
        return Entry(log, Cursor(end + 1, stored.lastrowid or 0), data)

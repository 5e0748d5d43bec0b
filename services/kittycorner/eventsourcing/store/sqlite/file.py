"""The SQLite file that holds the logs. Its calls block, so they belong on a thread."""

import sqlite3
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.eventsourcing.store.interface import START, Cursor, Entry, Purged
from kittycorner.eventsourcing.support import private_files

FORMAT_VERSION = 1
BUSY_SECONDS = 5
# Only for scans, by the first letter of a log's id. Codes have twenty letters.
SHARDS = 10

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
# Not part of the format: any release may find it missing, or drop it.
_SNAPSHOTS = "CREATE TABLE IF NOT EXISTS snapshots (log TEXT, kind TEXT, data BLOB NOT NULL, PRIMARY KEY (log, kind))"

Append = tuple[LogId, bytes, Cursor]


class LogFile:
    def __init__(self, path: Path) -> None:
        private_files.prepare_sqlite(path)
        try:
            self._sql = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
            self._sql.execute("PRAGMA journal_mode = WAL")
            # A confirmed move has to survive a power cut.
            self._sql.execute("PRAGMA synchronous = FULL")
            # What is purged is overwritten, not just unlinked.
            self._sql.execute("PRAGMA secure_delete = ON")
            (found,) = self._sql.execute("PRAGMA user_version").fetchone()
            if found == 0:
                self._sql.executescript(_SCHEMA)
            if found <= FORMAT_VERSION:
                self._sql.execute(_SNAPSHOTS)
        except sqlite3.Error as error:
            raise Misconfigured(f"Can't open {path}: {error}.") from None
        if found > FORMAT_VERSION:
            raise Misconfigured(f"{path} was written by a newer Kittycorner. Upgrade to open it.")
        self._looked_until = self.end()
        self._own_since: set[int] = set()

    def close(self) -> None:
        self._sql.close()

    def append(self, appends: list[Append]) -> list[Entry | None]:
        """Stores them in one transaction. None stands for one that lost its race.

        It takes the same few statements however many there are, since this thread waits for Python's lock after each.
        """
        self._sql.execute("BEGIN IMMEDIATE")
        with self._sql:
            behind, position = self._not_at_their_ends(appends), self.end()
            entries: list[Entry | None] = []
            taken: set[LogId] = set()
            for index, (log, data, after) in enumerate(appends):
                if index in behind or log in taken:
                    entries.append(None)
                else:
                    taken.add(log)
                    entries.append(Entry(log, Cursor(after.version + 1, position + len(taken)), data))
            self._insert([entry for entry in entries if entry])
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
            "SELECT version, position, data FROM entries WHERE log = ? AND kind = ? AND version >= ? ORDER BY version",
            (log.id, log.kind, after.version),
        )
        entries = [Entry(log, Cursor(version, position), data) for version, position, data in rows]
        if after == START:
            return entries
        if not entries or entries[0].cursor != after:
            raise Purged
        return entries[1:]

    def read_all(self, after_position: int, limit: int, shard: int | None = None) -> list[Entry]:
        rows = self._sql.execute(
            "SELECT kind, log, version, position, data FROM entries "
            f"WHERE position > ?1 AND (?2 IS NULL OR unicode(log) % {SHARDS} = ?2) ORDER BY position LIMIT ?3",
            (after_position, shard, limit),
        )
        return [Entry(LogId(kind, log), Cursor(version, position), data) for kind, log, version, position, data in rows]

    def logs(self, kind: str) -> list[LogId]:
        rows = self._sql.execute("SELECT log FROM entries WHERE kind = ? AND version = 1", (kind,))
        return [LogId(kind, log) for (log,) in rows]

    def purge(self, root: str) -> None:
        self._sql.execute("BEGIN IMMEDIATE")
        with self._sql:
            for table in ("entries", "snapshots"):
                # A child's id goes on with a dash, and "." is the character after the dash.
                self._sql.execute(
                    f"DELETE FROM {table} WHERE log = ? OR (log > ? AND log < ?)", (root, f"{root}-", f"{root}.")
                )
        self._empty_write_ahead_log()

    def save_snapshot(self, log: LogId, data: bytes) -> None:
        self._sql.execute(
            "INSERT OR REPLACE INTO snapshots SELECT log, kind, ? FROM entries WHERE log = ? AND kind = ? LIMIT 1",
            (data, log.id, log.kind),
        )

    def load_snapshot(self, log: LogId) -> bytes | None:
        row = self._sql.execute("SELECT data FROM snapshots WHERE log = ? AND kind = ?", (log.id, log.kind)).fetchone()
        return row[0] if row else None

    def delete_snapshots(self) -> None:
        self._sql.execute("DELETE FROM snapshots")

    def consumer_position(self, name: str, kind: str) -> int:
        row = self._sql.execute("SELECT position FROM followers WHERE name = ? AND kind = ?", (name, kind)).fetchone()
        return int(row[0]) if row else 0

    def save_consumer_position(self, name: str, kind: str, position: int) -> None:
        self._sql.execute("INSERT OR REPLACE INTO followers VALUES (?, ?, ?)", (name, kind, position))

    def write_probe(self) -> None:
        """It moves on the position of a subscriber that doesn't exist."""
        self.save_consumer_position("probe", "", self.consumer_position("probe", "") + 1)

    def _empty_write_ahead_log(self) -> None:
        """It still holds the deleted pages. If another process is reading, this gives up rather than delay appends."""
        self._sql.execute("PRAGMA busy_timeout = 0")
        try:
            self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._sql.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1_000}")

    def _not_at_their_ends(self, appends: list[Append]) -> set[int]:
        rows = [(index, log.id, log.kind, at.version, at.position) for index, (log, _, at) in enumerate(appends)]
        found = self._sql.execute(
            f"""
            WITH asked (number, log, kind, version, position) AS (VALUES {_blanks(rows)})
            SELECT number FROM asked WHERE asked.version || ' ' || asked.position != coalesce(
                (SELECT version || ' ' || position FROM entries
                 WHERE log = asked.log AND kind = asked.kind ORDER BY version DESC LIMIT 1),
                '0 0'
            )
            """,
            list(chain(*rows)),
        )
        return {index for (index,) in found}

    def _insert(self, entries: list[Entry]) -> None:
        if rows := [(one.cursor.position, one.log.kind, one.log.id, one.cursor.version, one.data) for one in entries]:
            insert = f"INSERT INTO entries (position, kind, log, version, data) VALUES {_blanks(rows)}"
            self._sql.execute(insert, list(chain(*rows)))


def _blanks(rows: Sequence[Sequence[object]]) -> str:
    return ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))

"""Reads a whole backup before anything is written, and works out what of it may land."""

import hashlib
from collections.abc import Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path

from kittycorner.domain.room.decide.retention import Retention
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.evolve import TABLE_LOG
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import START, Cursor, Entry, EventStore
from kittycorner.operations.backup_file import Deleted, Personal, Stored, lines_in
from kittycorner.operations.log_lines import TOO_NEW
from kittycorner.operations.survey import Survey
from kittycorner.operations.terminal import progress
from kittycorner.runtime.failure import Failure


@dataclass(frozen=True, slots=True)
class Trail:
    """Stands for a log's entries so far."""

    end: Cursor = START
    digest: bytes = b""

    def then(self, entry: Entry) -> "Trail":
        return Trail(entry.cursor, hashlib.sha256(self.digest + entry.data).digest())


@dataclass(frozen=True)
class Plan:
    logs: set[LogId]
    expired: set[str]
    """The rooms and profiles that are past their time."""
    personal: list[Personal]
    entries: int


async def trails_in(store: EventStore) -> dict[LogId, Trail]:
    trails: dict[LogId, Trail] = {}
    async with aclosing(store.scan()) as pages:
        async for page in pages:
            for entry in page:
                trails[entry.log] = trails.get(entry.log, Trail()).then(entry)
    return trails


class Contents:
    """Raises Failure unless the backup is whole, and each log in `present` is the beginning of one of its logs."""

    def __init__(self, path: Path, present: Mapping[LogId, Trail]) -> None:
        self._trails: dict[LogId, Trail] = {}
        self._survey = Survey(TABLE_LOG.evolve)
        self._last_at_tables: dict[str, bytes] = {}
        self._deleted: set[str] = set()
        self._personal: list[Personal] = []
        self._unmatched = dict(present)
        with progress("Checking", path.stat().st_size) as advance:
            for line in lines_in(path, advance):
                if isinstance(line, Stored):
                    self._take(line.entry())
                elif isinstance(line, Deleted):
                    self._deleted.add(line.room)
                elif isinstance(line, Personal):
                    self._personal.append(line)
        # Retention can't be worked out for such a log, and no service could open it.
        if newer := next((one for one in self._survey.broken.values() if one.what.endswith(TOO_NEW)), None):
            raise Failure(f"{path} holds {newer}. Upgrade, then restore.")
        for log in self._unmatched:
            cause = "differs from the backup's" if log in self._trails else "isn't in the backup"
            raise Failure(f"The log of {log.id} is stored here, and {cause}. Restore into an empty installation.")

    def plan(self, retention: Retention, profiles_kept_for: timedelta, now: datetime) -> Plan:
        expired, named = set(self._deleted), set()
        for room in self._survey.rooms.values():
            names_go, logs_go = _ends_of(room, self._played_at(room), retention)
            if logs_go <= now:
                expired.add(room.code)
            elif names_go > now:
                named.add(room.code)
        expired |= {one.id for one in self._survey.profiles.values() if one.last_used + profiles_kept_for <= now}
        logs = {log for log in self._trails if log.root not in expired}
        named -= expired
        personal = [line for line in self._personal if line.row.get("room") in named]
        return Plan(logs, expired, personal, sum(trail.end.version for trail in self._trails.values()))

    def _take(self, entry: Entry) -> None:
        log = entry.log
        trail = self._trails[log] = self._trails.get(log, Trail()).then(entry)
        if log in self._unmatched and self._unmatched[log].digest == trail.digest:
            del self._unmatched[log]
        if log.kind in ("room", "profile"):
            self._survey.take(entry)
        elif log.kind == "table":
            self._last_at_tables[log.root] = entry.data

    def _played_at(self, room: Room) -> datetime | None:
        with suppress(ValueError, KeyError):
            return TABLE_LOG.parse(self._last_at_tables[room.code]).at
        return None


def _ends_of(room: Room, played_at: datetime | None, retention: Retention) -> tuple[datetime, datetime]:
    """When its names go, and its logs. A room that was open counts from when it would have closed by itself."""
    closed_at = room.closed_at or retention.closes_at(room, played_at)
    _, deleted_at = retention.next_step(replace(room, closed_at=closed_at), played_at)
    return room.opened_at if room.names_erased else closed_at + retention.names, deleted_at

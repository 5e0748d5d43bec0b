"""Reads a whole backup before anything is written, and works out what of it may land."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import chain, islice
from pathlib import Path

from kittycorner.domain.room.decide.retention import Retention
from kittycorner.domain.room.events import NamesErased
from kittycorner.domain.room.evolve import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.evolve import TABLE_LOG
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import START, Cursor, Entry, EventStore
from kittycorner.lobby.retention import retention_of
from kittycorner.operations.backup.file import Deleted, Erased, Personal, Start, Stored, lines_in, start_of
from kittycorner.operations.log_lines import TOO_NEW
from kittycorner.operations.replay import Survey
from kittycorner.operations.terminal import progress
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.settings import Settings
from kittycorner.runtime.unfinished_restore import RESTORE_LOG

Erasure = tuple[str, datetime]
"""A room's code or a profile's id, and when it was erased."""


@dataclass(frozen=True, slots=True)
class LogDigest:
    """Stands for a log's entries so far."""

    end: Cursor = START
    digest: bytes = b""

    def then(self, entry: Entry) -> "LogDigest":
        return LogDigest(entry.cursor, hashlib.sha256(self.digest + entry.data).digest())


class Inventory:
    """What a backup or an installation holds."""

    def __init__(self, erasures: Mapping[str, datetime]) -> None:
        self.logs: dict[LogId, LogDigest] = {}
        self.survey = Survey(TABLE_LOG.apply)
        self.deleted: set[str] = set()
        self.personal: list[Personal] = []
        self._recorded = dict(erasures)
        self._last_at_tables: dict[str, bytes] = {}

    async def read_bus(self, store: EventStore) -> None:
        async with aclosing(store.scan()) as pages:
            async for page in pages:
                for entry in page:
                    if entry.log != RESTORE_LOG:
                        self.take(entry)

    def read_file(self, path: Path, others: Mapping[LogId, LogDigest]) -> set[LogId]:
        """Raises Failure unless the backup is whole. Gives those of `others` that aren't the beginning of its logs."""
        unmatched = set(others)
        with progress("Checking", path.stat().st_size) as advance:
            for line in lines_in(path, advance):
                if isinstance(line, Stored):
                    self.take(entry := line.entry())
                    if entry.log in unmatched and others[entry.log].digest == self.logs[entry.log].digest:
                        unmatched.remove(entry.log)
                elif isinstance(line, Erased):
                    self._recorded[line.id] = line.at
                elif isinstance(line, Deleted):
                    self.deleted.add(line.room)
                elif isinstance(line, Personal):
                    self.personal.append(line)
        # Retention can't be worked out for such a log, and no service could open it.
        if newer := next((one for one in self.survey.broken.values() if one.what.endswith(TOO_NEW)), None):
            raise Failure(f"{path} holds {newer}. Upgrade, then restore.")
        return unmatched

    def take(self, entry: Entry) -> None:
        log = entry.log
        self.logs[log] = self.logs.get(log, LogDigest()).then(entry)
        if log.kind in ("room", "profile"):
            self.survey.take(entry)
        elif log.kind == "table":
            self._last_at_tables[log.root] = entry.data

    def erasures(self) -> Iterator[Erasure]:
        """Rooms' logs tell of them too, even if the SQL was lost or 0.1.0 did the erasing."""
        yield from self._recorded.items()
        yield from ((room.code, room.last_erased_at) for room in self.survey.rooms.values() if room.last_erased_at)

    def ends_of(self, room: Room, retention: Retention) -> tuple[datetime, datetime]:
        """When its names go, and its logs. A room that was open counts from when it would have closed by itself."""
        played_at = None
        with suppress(ValueError, KeyError):
            played_at = TABLE_LOG.commit.model_validate_json(self._last_at_tables[room.code]).at
        closed_at = room.closed_at or retention.closes_at(room, played_at)
        _, deleted_at = retention.next_step(replace(room, closed_at=closed_at), played_at)
        return room.opened_at if room.names_erased else closed_at + retention.names, deleted_at


class Plan:
    def __init__(self, path: Path, present: Inventory, settings: Settings, now: datetime) -> None:
        self._present, self._retention, self._now = present, retention_of(settings), now
        backup = self._backup = Inventory({})
        unmatched = backup.read_file(path, present.logs)
        rooms, profiles = backup.survey.rooms, backup.survey.profiles

        known = _latest(backup.erasures())
        self.erasures = _latest(chain(known.items(), present.erasures(), _erasures_in_later_backups(path)))
        since = {erased: at for erased, at in self.erasures.items() if erased not in known or at > known[erased]}
        # An earlier room may have had the same code.
        self.erased_rooms = {code for code in rooms.keys() & since if since[code] >= rooms[code].opened_at}
        self.erased_profiles = profiles.keys() & since
        self.added = [
            self._erase_names(code, since[code]) for code in self.erased_rooms if not rooms[code].names_erased
        ]
        """Entries to follow the backup's own, so that each erased room's screens say so."""
        # A profile's games go with it, because their logs hold its id.
        erased = self.erased_profiles | {
            room.code for room in rooms.values() if room.solo and room.solo.terms.profile in self.erased_profiles
        }

        profiles_kept_for = timedelta(days=settings.keep_profiles_days)
        self.expired = backup.deleted | {
            one.id for one in profiles.values() if one.last_used + profiles_kept_for <= now
        }
        """The rooms and profiles that are past their time."""
        self.expired |= {room.code for room in rooms.values() if backup.ends_of(room, self._retention)[1] <= now}
        left_out = self.expired | erased
        self.logs = {log for log in backup.logs if log.root not in left_out}
        self.entries = sum(log.end.version for log in backup.logs.values())

        self.conflicts = {
            log: "differs from the backup's" if log in backup.logs else "isn't in the backup"
            for log in sorted(unmatched, key=lambda log: log.id)
            if log.root not in erased and present.logs[log].digest != backup.logs.get(log, LogDigest()).digest
        }
        """The stored logs that aren't the beginning of one in the backup."""
        self.purged = (left_out & {log.root for log in present.logs}) | {log.root for log in self.conflicts}

    def named_rooms(self) -> set[str]:
        """The backup's rooms that keep their names."""
        return {code for code in self._named_in(self._backup) if ROOM_LOG.log(code) in self.logs}

    def named_rooms_here(self) -> set[str]:
        """The stored rooms that the backup's names belong to."""
        here, there = self._present.survey.rooms, self._backup.survey.rooms
        shared = (self._named_in(self._present) & there.keys()) - self.erased_rooms
        return {code for code in shared if here[code].opened_at == there[code].opened_at}

    def personal(self, rooms: set[str]) -> list[Personal]:
        return [line for line in self._backup.personal if line.row.get("room") in rooms]

    def _named_in(self, inventory: Inventory) -> set[str]:
        rooms = inventory.survey.rooms.values()
        return {room.code for room in rooms if inventory.ends_of(room, self._retention)[0] > self._now}

    def _erase_names(self, code: str, at: datetime) -> Entry:
        log, commit = ROOM_LOG.log(code), ROOM_LOG.commit(at=at, events=(NamesErased(),))
        entry = Entry(log, Cursor(self._backup.logs[log].end.version + 1), commit.model_dump_json().encode())
        self._backup.take(entry)
        return entry


def _latest(erasures: Iterable[Erasure]) -> dict[str, datetime]:
    return dict(sorted(erasures, key=lambda erasure: erasure[1]))


def _erasures_in_later_backups(path: Path) -> Iterator[Erasure]:
    """Those in its folder. Only their first lines are read, so one that is damaged further on still counts."""
    start = start_of(path)
    for other in filter(Path.is_file, path.parent.iterdir()):
        with suppress(Failure):
            if _is_later(start_of(other), start):
                for line in islice(lines_in(other), 1, None):
                    if not isinstance(line, Erased):
                        break
                    yield line.id, line.at


def _is_later(other: Start, start: Start) -> bool:
    """Another installation, with its own key, may have used the same room codes."""
    return other.made_at > start.made_at and start.key_fingerprint in (None, other.key_fingerprint)

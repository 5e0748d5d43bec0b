"""One pass over every log, which keeps only what is needed to check and rebuild the SQL views."""

import gc
from collections.abc import Callable, Iterator
from contextlib import aclosing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from pydantic import ValidationError

from kittycorner.domain.profile.state import Profile
from kittycorner.domain.room.events import Seat
from kittycorner.domain.room.evolve import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.events import TableEvent
from kittycorner.domain.table.evolve import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.dead_letters import DEAD_LETTER_LOG
from kittycorner.eventsourcing.store.interface import Entry, EventStore
from kittycorner.operations.installation import rooms_and_profiles
from kittycorner.operations.log_lines import first_cause
from kittycorner.operations.profile_check import after_entry
from kittycorner.operations.referee import Objection, Referee
from kittycorner.operations.terminal import progress
from kittycorner.scoreboard.store import SeatScore, seat_scores

GameT = TypeVar("GameT", Table, Referee)


@dataclass(frozen=True, slots=True)
class Difference:
    log: str
    version: int | None
    what: str

    def __str__(self) -> str:
        return f"{self.log}, version {self.version}: {self.what}" if self.version else f"{self.log}: {self.what}"


@dataclass(frozen=True, slots=True)
class Finished:
    """What is kept of a game that has ended. A district's positions wouldn't fit in memory."""

    variant: str
    seats: tuple[Seat, ...]
    scores: list[SeatScore]
    at: datetime


class Survey(Generic[GameT]):
    """`step` takes a game through a commit: `TABLE_LOG.apply` as the services do, or `judge` to check it."""

    def __init__(self, step: Callable[[GameT | None, Commit[TableEvent]], GameT | None]) -> None:
        self.rooms: dict[str, Room] = {}
        self.profiles: dict[str, Profile] = {}
        self.playing: dict[str, GameT] = {}
        self.finished: dict[str, Finished] = {}
        self.versions: dict[LogId, int] = {}
        self.broken: dict[LogId, Difference] = {}
        self._step: Callable[[GameT | None, Commit[TableEvent]], GameT | None] = step

    async def read(self, store: EventStore, doing: str) -> None:
        with progress(doing, await store.count()) as advance, _collecting_seldom():
            async with aclosing(store.scan()) as pages:
                async for page in pages:
                    for entry in page:
                        self.take(entry)
                    advance(len(page))
        seen = {log.id for log in self.versions if log.kind in ("room", "profile")}
        self._forget(seen - await rooms_and_profiles(store))

    def take(self, entry: Entry) -> None:
        log, version = entry.log, entry.cursor.version
        expected = self.versions.get(log, 0) + 1
        self.versions[log] = version
        if self.broken and log in self.broken:
            return
        try:
            wrong = self._replay(entry) if version == expected else f"version {expected} should have come here"
        except Objection as objection:
            wrong = str(objection)
        except ValidationError as invalid:
            wrong = f"it can't be read: {first_cause(invalid)}"
        except (ValueError, LookupError) as error:
            wrong = f"it can't be replayed: {error}"
        if wrong:
            self.broken[log] = Difference(log.id, version, wrong)

    def _replay(self, entry: Entry) -> str | None:
        log = entry.log
        if log.kind == "table":
            return self._play(log.id, entry.data)
        if log.kind == "aside":
            DEAD_LETTER_LOG.parse(entry.data)
        elif log.kind == "profile":
            self.profiles[log.id] = after_entry(self.profiles.get(log.id), log.id, entry.data)
        elif log.kind == "room":
            room = ROOM_LOG.apply(self.rooms.get(log.id), ROOM_LOG.parse(entry.data))
            if room is None or room.code != log.id:
                return "it doesn't open this room"
            self.rooms[log.id] = room
        return None

    def _play(self, table_id: str, data: bytes) -> str | None:
        if table_id in self.finished:
            return "it comes after the game's end"
        table = self.playing.pop(table_id, None)
        commit = TABLE_LOG.parse(data)
        table = self._step(table, commit)
        if table is None or table.id != table_id:
            return "it doesn't start this table's game"
        if table.finished:
            scores = seat_scores(table.ended_because, table.result)
            self.finished[table_id] = Finished(table.position.variant.id, table.seats, scores, commit.at)
        else:
            self.playing[table_id] = table
        return None

    def _forget(self, deleted: set[str]) -> None:
        """These rooms and profiles were deleted while we read, so we may have seen only a part of them."""
        for log in [log for log in self.versions if log.root in deleted] if deleted else ():
            del self.versions[log]
            self.broken.pop(log, None)
            for states in (self.rooms, self.profiles, self.playing, self.finished):
                states.pop(log.id, None)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Each page would otherwise outlive enough collections to send the collector through every room so far."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)

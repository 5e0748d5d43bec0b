"""When a room is saved or closes by itself, loses its names, and is deleted."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from kittycorner.domain.room.events import (
    BellChosen,
    ChildErased,
    NamesErased,
    PauseOrdered,
    PlayerReady,
    RoomClosed,
    RoomEvent,
    RoomOpened,
    RoundEnded,
    RoundStarted,
)
from kittycorner.domain.room.formats.format import HOLIDAY
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.retention import Expiry, Retention

Step = Literal["save", "close", "delete"]

IDLE_CLUB = timedelta(minutes=30)
TIME_TO_STOP_TABLES = timedelta(seconds=3)
"""A closed room's logs are kept for at least this long."""
WAIT_FOR_SCOREBOARD = timedelta(days=30)


@dataclass(frozen=True)
class RoomRetention(Retention[Room, RoomEvent]):
    idle: timedelta
    names: timedelta
    logs: timedelta
    practice: timedelta
    solo: timedelta

    @property
    def longest(self) -> timedelta:
        return self.idle + HOLIDAY + self.names

    def expiry(self, state: Room, children_active_at: datetime | None) -> Expiry:
        """A room that is open counts from when it would close by itself."""
        closed_at = state.closed_at or self.closes_at(state, children_active_at)
        _, deleted_at = self.next_step(replace(state, closed_at=closed_at), children_active_at)
        return Expiry(deleted_at, state.opened_at if state.names_erased else closed_at + self.names)

    def may_bring_forward(self, event: RoomEvent) -> bool:
        return isinstance(
            event, RoomOpened | PauseOrdered | RoundStarted | RoundEnded | RoomClosed | PlayerReady | BellChosen
        )

    def last_erasure(self, state: Room) -> datetime | None:
        return state.last_erased_at

    def note_erasure(self, state: Room) -> list[RoomEvent]:
        return [] if state.names_erased else [NamesErased()]

    def erased_people(self, state: Room) -> Mapping[str, datetime]:
        return state.erased_devices

    def note_erased_people(self, people: tuple[str, ...]) -> list[RoomEvent]:
        return [ChildErased(devices=people)]

    def belongs_to(self, state: Room) -> str | None:
        """A profile's games go with it, because their logs hold its id."""
        return state.solo.terms.profile if state.solo else None

    def next_step(
        self, room: Room, last_at_tables: datetime | None, table_paused: bool = False
    ) -> tuple[Step, datetime]:
        last_active = max(room.last_activity, last_at_tables or room.last_activity)
        if room.closed_at is None:
            idle_at = last_active + self._may_idle_for(room)
            if (room.paused or table_paused) and not room.adjourned and room.purpose.in_class and not room.club:
                return "save", idle_at
            if room.format.spans_days:
                idle_at += room.format.waits_for
            return "close", max(idle_at, room.saved_until or idle_at)
        if room.playing and room.purpose.counts:
            # Until its round has ended, the scoreboard may not have put the result in the player's profile.
            return "delete", room.closed_at + WAIT_FOR_SCOREBOARD
        if room.purpose.can_be_resumed:
            return "delete", room.closed_at + TIME_TO_STOP_TABLES
        if not room.purpose.in_class:
            return "delete", max(last_active + self.practice, room.closed_at + TIME_TO_STOP_TABLES)
        return "delete", room.closed_at + max(self.logs, TIME_TO_STOP_TABLES)

    def closes_at(self, room: Room, last_at_tables: datetime | None) -> datetime:
        """When an open room closes if nobody comes back to it."""
        step, due = self.next_step(room, last_at_tables)
        return due + room.format.waits_for if step == "save" else due

    def club_idle_at(self, room: Room, last_at_tables: datetime | None) -> datetime:
        """When a club shuts by itself, and its unfinished games end."""
        return max(room.last_activity, last_at_tables or room.last_activity) + min(self.idle, IDLE_CLUB)

    def names_due(self, room: Room) -> datetime | None:
        """Even if the teacher has erased them: a name is stored before its event, so an outage can leave one behind."""
        if not room.purpose.in_class or room.closed_at is None:
            return None
        due = room.closed_at + self.names
        return None if room.names_erased and room.last_erased_at and room.last_erased_at >= due else due

    def _may_idle_for(self, room: Room) -> timedelta:
        if room.purpose.can_be_resumed:
            return self.solo
        return min(self.idle, self.practice) if not room.purpose.in_class else self.idle


def paused_by_teacher(table: Table) -> bool:
    return not table.finished and table.pace.pause is not None and table.pace.pause.because == "teacher"


def quiet_since(table: Table, now: datetime) -> datetime | None:
    """Idleness loses a game that counts, so only the player's own turn is idle time there."""
    if table.terms.purpose.counts and table.to_move:
        return now if table.to_move.computer else table.current.clock.started
    return table.last_activity

"""What time does to a room: a club seats or shuts, a quiet room is saved or closed, and an old one loses its names."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from kittycorner.domain.profile.commands import RecordRoom
from kittycorner.domain.room.decide import club, expiry
from kittycorner.domain.room.events import RoomEvent
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.retention import RoomRetention, paused_by_teacher, quiet_since
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.usage.commands import CountRounds
from kittycorner.eventsourcing.errors import Broken
from kittycorner.lobby.store import NAMES_AND_NOTES, RosterStore
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.retention import RetentionSweeper
from kittycorner.runtime.runtime import Runtime


class RoomSweeper(RetentionSweeper[Room, RoomEvent]):
    retention: RoomRetention

    def __init__(self, runtime: Runtime, erasures: ErasureStore, rosters: RosterStore) -> None:
        super().__init__(runtime, ROOM_LOG, erasures)
        self._tables = runtime.repository(TABLE_LOG)
        self._rosters = rosters

    async def advance(self, root: str, state: Room) -> datetime | None:
        room: Room | None = state
        while room:
            at_tables, table_paused = await self._look_at_tables(room)
            step, due = self.retention.next_step(room, at_tables, table_paused)
            names_due, now = self.retention.names_due(room), self.runtime.now()
            if due <= now and step == "delete":
                break
            if due <= now:
                decide = partial(expiry.when_idle, self.retention, last_at_tables=at_tables, table_paused=table_paused)
                room = (await self.logs.execute(root, decide)).state
            elif names_due and names_due <= now:
                await self.erasures.erase(NAMES_AND_NOTES, root)
                room = (await self.logs.execute(root, partial(expiry.when_names_are_due, self.retention))).state
            else:
                club_due = await self._tend_club(room, at_tables) if room.club and not room.closed else None
                return min(due, names_due or due, club_due or due)
        return None

    async def before_purge(self, root: str, state: Room) -> None:
        # A private room never had names, so it needs no record that they are erased.
        if state.purpose.in_class:
            await super().before_purge(root, state)
            # The scoreboard may be behind, as it is after an upgrade. But a broken log mustn't keep a room for ever.
            with suppress(Broken):
                await self.runtime.ask(CountRounds(actor=SYSTEM, code=root))
                if state.pupils:
                    await self.runtime.ask(RecordRoom(code=root))

    async def _tend_club(self, room: Room, at_tables: datetime | None) -> datetime | None:
        """Does what is due, and gives the time to look again."""
        apart = (await self._rosters.with_pupils(room))[1]
        looked_at = self.runtime.now()

        def decide(latest: Room | None, now: datetime) -> list[RoomEvent]:
            return club.when_due(latest, now, self.retention.club_idle_at(latest, at_tables), apart) if latest else []

        room = (await self.logs.execute(room.code, decide)).state or room
        return club.next_due(room, looked_at, self.retention.club_idle_at(room, at_tables))

    async def _look_at_tables(self, room: Room) -> tuple[datetime | None, bool]:
        """Their latest activity, and whether the teacher has paused any."""
        plans = () if room.closed and room.purpose.in_class else room.tables
        tables = [table for plan in plans if (table := (await self._tables.read(plan.id)).state)]
        times = (quiet_since(table, self.runtime.now()) for table in tables)
        return max(filter(None, times), default=None), any(map(paused_by_teacher, tables))

"""Saving or closing quiet rooms, erasing old names and deleting old logs, when the timer says that it may be time."""

from datetime import datetime, timedelta

from kittycorner.domain.room.commands import NextRun, SweepRoom
from kittycorner.domain.room.decide.retention import Retention, paused_by_teacher, quiet_since
from kittycorner.domain.room.events import RoomEvent
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.podium import ForgetScores
from kittycorner.domain.table.evolve import TABLE_LOG
from kittycorner.eventsourcing.repository import Repository
from kittycorner.lobby.store import ListingStore, RosterStore
from kittycorner.lobby.strays import close_if_stray
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings

# However far off a room's next step is, a shorter setting takes effect within this long.
LONGEST_BETWEEN_SWEEPS = timedelta(days=1)


def retention_of(settings: Settings) -> Retention:
    return Retention(
        idle=timedelta(seconds=settings.room_idle_seconds),
        names=timedelta(days=settings.keep_names_days),
        logs=timedelta(days=settings.keep_logs_days),
        practice=timedelta(days=settings.keep_practice_days),
        solo=timedelta(days=settings.keep_solo_days),
    )


class RetentionSweeper:
    def __init__(
        self, runtime: Runtime, rooms: Repository[Room, RoomEvent], roster: RosterStore, listings: ListingStore
    ) -> None:
        self._runtime = runtime
        self._rooms = rooms
        self._tables = runtime.repository(TABLE_LOG)
        self._roster = roster
        self._listings = listings
        self._retention = retention_of(runtime.settings)

    async def sweep(self, request: SweepRoom) -> NextRun:
        code = request.code
        while room := (await self._rooms.read(code)).state:
            at_tables, table_paused = await self._look_at_tables(room)
            step, due = self._retention.next_step(room, at_tables, table_paused)
            names_due, now = self._retention.names_due(room), self._runtime.now()
            if due <= now and step == "delete":
                break
            if due <= now:
                await self._save_or_close(code, at_tables, table_paused)
            elif names_due and names_due <= now:
                await self._erase_names(code)
            else:
                looks = (due, names_due, await close_if_stray(self._runtime, room), now + LONGEST_BETWEEN_SWEEPS)
                return NextRun(at=min(filter(None, looks)))
        # With no room, this finishes a deletion that was interrupted.
        await self._delete(code, room)
        return NextRun(at=None)

    async def _delete(self, code: str, room: Room | None) -> None:
        await self._runtime.store.purge(code)
        # A room with no log may have been lost and not deleted, and then a restore must bring its names back.
        await self._roster.erase(code, on_record=room is not None and not room.private)
        await self._listings.forget(code)
        await self._runtime.ask(ForgetScores(code=code))

    async def _erase_names(self, code: str) -> None:
        await self._roster.erase(code)
        await self._rooms.execute(code, lambda room, _: self._retention.note_erasure(room))

    async def _save_or_close(self, code: str, at_tables: datetime | None, table_paused: bool) -> None:
        await self._rooms.execute(code, lambda room, now: self._retention.when_idle(room, at_tables, now, table_paused))

    async def _look_at_tables(self, room: Room) -> tuple[datetime | None, bool]:
        """Their latest activity, and whether the teacher has paused any."""
        plans = () if room.closed and not room.private else room.tables
        tables = [table for plan in plans if (table := (await self._tables.read(plan.id)).state)]
        times = (quiet_since(table, self._runtime.now()) for table in tables)
        return max(filter(None, times), default=None), any(map(paused_by_teacher, tables))

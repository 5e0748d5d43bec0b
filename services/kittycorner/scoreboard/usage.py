"""A process manager: it counts each of a room's rounds in its week's usage log."""

import asyncio
from datetime import datetime

from cachetools import TTLCache

from kittycorner.domain.room.events import RoundEnded
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.rounds import Round
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.usage import decide
from kittycorner.domain.usage.commands import CountRounds
from kittycorner.domain.usage.log import USAGE_LOG, week_id
from kittycorner.eventsourcing.core.request import Done
from kittycorner.runtime.runtime import Runtime

# After an upgrade every stored room is delivered, and replaying their games mustn't hold up today's podiums.
ROOMS_AT_ONCE = 2
MOST_ROOMS_REMEMBERED = 10_000
REMEMBERED_SECONDS = 14 * 86_400


class UsageCounter:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._rooms = runtime.repository(ROOM_LOG)
        self._tables = runtime.repository(TABLE_LOG)
        self._weeks = runtime.repository(USAGE_LOG)
        self._capacity = asyncio.Semaphore(ROOMS_AT_ONCE)
        # How many of each room's first rounds need no second look, so that a club's term isn't gone over for each game.
        self._done: TTLCache[tuple[str, datetime], int] = TTLCache(MOST_ROOMS_REMEMBERED, REMEMBERED_SECONDS)

    async def start(self) -> None:
        await self._runtime.answer(CountRounds, self._count_now)
        await self._runtime.subscribe(
            "usage", self._rooms, self._count_in_turn, wakes=lambda event: isinstance(event, RoundEnded)
        )

    async def count(self, room: Room) -> None:
        key = room.code, room.opened_at
        for played in decide.rounds_to_count(room, after=self._done.get(key, 0)):
            await self._count_round(room, played)
        if room.purpose.in_class:
            self._done[key] = min(room.in_play, default=room.round_number + 1) - 1

    async def _count_now(self, request: CountRounds) -> Done:
        if room := (await self._rooms.read(request.code)).state:
            await self.count(room)
        return Done()

    async def _count_in_turn(self, _code: str, room: Room, _version: int) -> None:
        async with self._capacity:
            await self.count(room)

    async def _count_round(self, room: Room, played: Round) -> None:
        week = week_id(played.started_at)
        if not decide.is_counted((await self._weeks.read(week)).state, room, played):
            tables = [table for plan in played.tables if (table := (await self._tables.read(plan.id)).state)]
            await self._weeks.execute(week, lambda state, _now: decide.count(state, room, played, tables))

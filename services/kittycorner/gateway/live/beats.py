"""A gateway keeps proving that a move could be stored through it, and tells the timer. Any gap is an outage."""

import asyncio
import secrets
from datetime import datetime, timedelta

from kittycorner.domain.shared.uptime import SILENCE, Beat, Uptime
from kittycorner.runtime.runtime import Runtime

BEAT_SECONDS = 0.75
# A child who reloads the page needs the lobby too, for the room's names.
NEEDED_FOR_A_MOVE = ("table", "lobby")
LEFT_AFTER = timedelta(seconds=15)
# Requests that poll may reach any gateway, so each says again now and then that the child is here.
POLLS_TOLD_EVERY = timedelta(seconds=10)
MOST_UNTOLD = 100
# A slower answer may have waited on its way, so it can't tell us the timer's time.
QUICK_ANSWER = timedelta(seconds=1)

RoomAndPlayer = tuple[str, str]


class Beats:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._id = secrets.token_hex(8)
        self._uptimes: list[Uptime] = []
        self._is_broken = True
        self._timer_is_ahead_by = timedelta()
        self._seen: dict[RoomAndPlayer, datetime] = {}
        self._told: dict[RoomAndPlayer, datetime] = {}
        self._proving = asyncio.Lock()
        self._proved = asyncio.Event()

    def start(self) -> None:
        # Apart, so that a timer which is slow to answer doesn't look like an outage.
        self._runtime.tasks.repeat(self.prove, every=BEAT_SECONDS)
        self._runtime.tasks.repeat(self._tell_once_proved, every=0)

    def seen(self, room: str, player: str, *, has_just_connected: bool = False, polls: bool = False) -> None:
        seat = room, player
        now = self._seen[seat] = self._runtime.now()
        if has_just_connected or (polls and now - self._told.get(seat, now) > POLLS_TOLD_EVERY):
            self._told.pop(seat, None)

    async def prove(self) -> None:
        async with self._proving:
            ready = await asyncio.gather(*map(self._runtime.probe, NEEDED_FOR_A_MOVE))
            if all(ready):
                self._extend(self._runtime.now())
                self._proved.set()
            self._is_broken = not all(ready)

    async def tell(self) -> None:
        now, uptimes = self._runtime.now(), tuple(one.moved(self._timer_is_ahead_by) for one in self._uptimes)
        left = tuple(seat for seat, at in self._seen.items() if now - at > LEFT_AFTER)
        arrived = tuple(self._seen.keys() - self._told.keys() - set(left))
        heard = await self._runtime.ask(Beat(gateway=self._id, uptimes=uptimes, arrived=arrived, left=left), timeout=0)
        if (answered_at := self._runtime.now()) - now < QUICK_ANSWER:
            self._runtime.clock.note_other_host(skew := heard.at - answered_at)
            # In whole seconds, so that an uptime's start stays where it is.
            self._timer_is_ahead_by = timedelta(seconds=int(skew.total_seconds()))
        self._uptimes = [one for one in self._uptimes if one.number >= uptimes[-1].number]
        self._told |= dict.fromkeys(arrived, now)
        for seat in left:
            self._told.pop(seat, None)
            if now - self._seen.get(seat, now) > LEFT_AFTER:
                del self._seen[seat]

    async def _tell_once_proved(self) -> None:
        await self._proved.wait()
        self._proved.clear()
        await self.tell()

    def _extend(self, now: datetime) -> None:
        latest = self._uptimes[-1] if self._uptimes else None
        if latest and not self._is_broken and timedelta() <= now - latest.until < SILENCE:
            self._uptimes[-1] = Uptime(number=latest.number, since=latest.since, until=now)
            return
        self._uptimes = [
            *self._uptimes[-MOST_UNTOLD:],
            Uptime(number=latest.number + 1 if latest else 0, since=now, until=now),
        ]
        # Nobody could be seen during the outage, so nobody has left yet.
        self._seen = dict.fromkeys(self._seen, now)

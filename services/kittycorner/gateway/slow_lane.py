"""Whoever floods the API waits in a lane of their own, so that other rooms never queue behind them.

Refusing isn't enough: a refusal costs nearly as much as an answer, and whoever floods asks again at once.
"""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from kittycorner.contracts.refusal import Refusal, Refused
from kittycorner.gateway.call import Call
from kittycorner.gateway.problems import problem

GAP_SECONDS = 0.005
GIVING_WAY_SECONDS = 0.025
# A class at play has emptied its lane long before this many.
BRISK_FOR_A_ROOM = 200
# A class asks one thing each. A longer lane isn't fair on a child who asks for little, or on the teacher.
LONG = 64


@dataclass
class Lane:
    """Starts one request after each gap. It doesn't wait for answers, so a slow one holds up nobody."""

    brisk: int
    """How many more it starts before it gives way to others."""
    others_have_asked: bool = False
    waiting: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def wait(self) -> None:
        self.waiting += 1
        try:
            async with self.turn:
                gives_way, self.others_have_asked = self.others_have_asked and self.brisk <= 0, False
                self.brisk -= 1
                await asyncio.sleep(GIVING_WAY_SECONDS if gives_way else GAP_SECONDS)
        finally:
            self.waiting -= 1


class SlowLanes:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._lanes: WeakValueDictionary[str, Lane] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = Call(Request(scope)) if scope["type"] == "http" else None
        admitted = call is None or await self._wait_turn(call)
        await (self._app if admitted else problem(Refusal(code="too_fast")))(scope, receive, send)

    async def _wait_turn(self, call: Call) -> bool:
        """False if the lane is full."""
        if lane := self._lane_for(call):
            if lane.waiting >= call.gateway.runtime.settings.room_burst:
                return False
            await lane.wait()
        elif self._lanes:
            for lane in self._lanes.values():
                lane.others_have_asked = True
        return True

    def _lane_for(self, call: Call) -> Lane | None:
        limiter = call.gateway.limiter
        if not self._lanes and not limiter.somebody_floods():
            return None
        try:
            device = call.gateway.signer.device_of(call.token)
        except Refused:
            return None
        # Buckets refill while a lane holds a flood back, so a lane stays in force until it has emptied.
        if device.room in self._lanes or limiter.room_floods(device):
            lane = self._lanes.setdefault(device.room, Lane(BRISK_FOR_A_ROOM))
            return None if lane.waiting > LONG and limiter.asks_little(device) else lane
        if device.id in self._lanes or limiter.device_floods(device):
            # Brisk for long enough to use up its burst, so that it is told to stop.
            return self._lanes.setdefault(device.id, Lane(2 * call.gateway.runtime.settings.member_burst))
        return None

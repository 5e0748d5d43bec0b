"""A room that floods the API waits in a lane of its own, so that other rooms never queue behind it.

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

REST_SECONDS = 0.002
# A class asks one thing each. A longer lane isn't fair on a child who asks for little, or on the teacher.
LONG = 64


@dataclass
class Lane:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0


class SlowLanes:
    """One request at a time for each such room, with a rest after each."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._lanes: WeakValueDictionary[str, Lane] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = Call(Request(scope)) if scope["type"] == "http" else None
        lane = self._lane_for(call) if call else None
        if call is None or lane is None:
            await self._app(scope, receive, send)
            return
        if lane.waiting >= call.gateway.runtime.settings.room_burst:
            await problem(Refusal(code="too_fast"))(scope, receive, send)
            return
        lane.waiting += 1
        try:
            async with lane.turn:
                await self._app(scope, receive, send)
                await asyncio.sleep(REST_SECONDS)
        finally:
            lane.waiting -= 1

    def _lane_for(self, call: Call) -> Lane | None:
        limiter = call.gateway.limiter
        if not limiter.somebody_floods():
            return None
        try:
            device = call.gateway.signer.device_of(call.token)
        except Refused:
            return None
        if not limiter.floods(device):
            return None
        lane = self._lanes.setdefault(device.room, Lane())
        return None if lane.waiting > LONG and limiter.asks_little(device) else lane

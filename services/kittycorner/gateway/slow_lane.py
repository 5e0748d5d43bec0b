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
        room = _flooded_room(call) if call else None
        if call is None or room is None:
            await self._app(scope, receive, send)
            return
        lane = self._lanes.setdefault(room, Lane())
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


def _flooded_room(call: Call) -> str | None:
    if not call.gateway.limiter.somebody_floods():
        return None
    try:
        device = call.gateway.signer.device_of(call.token)
    except Refused:
        return None
    return device.room if call.gateway.limiter.floods(device) else None

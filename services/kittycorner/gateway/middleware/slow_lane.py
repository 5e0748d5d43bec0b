"""Whoever floods the API waits in a lane of their own, so that other rooms never queue behind them.

Refusing isn't enough: a refusal costs nearly as much as an answer, and whoever floods asks again at once.

A crowd that floods together shares a second lane. Only the request at the front of a device's own lane goes on into it,
so one child holds one place there, however much they ask.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from kittycorner.domain.shared.ids import is_code
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.gateway.api.call import Call
from kittycorner.gateway.api.profile.owner import as_device
from kittycorner.gateway.auth.tokens import Device
from kittycorner.gateway.gateway import Gateway
from kittycorner.gateway.middleware.problems import problem

GAP_SECONDS = 0.005
GIVING_WAY_SECONDS = 0.025
# A class at play has emptied its lane long before this many.
BRISK_FOR_A_CROWD = 200


@dataclass
class Lane:
    """Starts one request after each gap. It doesn't wait for answers, so a slow one holds up nobody."""

    brisk: int
    """How many more it starts before it gives way to others."""
    others_have_asked: bool = False
    waiting: int = 0
    _front: asyncio.Lock = field(default_factory=asyncio.Lock)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        self.waiting += 1
        try:
            async with self._front:
                gives_way, self.others_have_asked = self.others_have_asked and self.brisk <= 0, False
                self.brisk -= 1
                await asyncio.sleep(GIVING_WAY_SECONDS if gives_way else GAP_SECONDS)
                yield
        finally:
            self.waiting -= 1


class SlowLanes:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        # Buckets refill while a lane holds a flood back, so a lane stays in force until it has emptied.
        self._lanes: WeakValueDictionary[Device | tuple[str, str], Lane] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = Call(Request(scope)) if scope["type"] == "http" else None
        admitted = call is None or await self._wait_turn(call)
        await (self._app if admitted else problem(Refusal(code="too_fast")))(scope, receive, send)

    async def _wait_turn(self, call: Call) -> bool:
        """False if the lane is full."""
        gateway = call.gateway
        if not self._lanes and not gateway.limiter.somebody_floods():
            return True
        device = _device_of(call)
        if device is None or not self._is_held_back(gateway, device):
            for lane in self._lanes.values():
                lane.others_have_asked = True
            return True
        burst = gateway.runtime.settings.member_burst
        # Brisk for long enough to use up its burst, so that it is told to stop.
        own = self._lanes.setdefault(device, Lane(2 * burst))
        if own.waiting >= burst:
            return False
        async with own.turn():
            if crowd := self._flooding_crowd(gateway, device):
                async with self._lanes.setdefault(crowd, Lane(BRISK_FOR_A_CROWD)).turn():
                    pass
        return True

    def _is_held_back(self, gateway: Gateway, device: Device) -> bool:
        alone = device in self._lanes or gateway.limiter.device_floods(device)
        return alone or self._flooding_crowd(gateway, device) is not None

    def _flooding_crowd(self, gateway: Gateway, device: Device) -> tuple[str, str] | None:
        """Children are one crowd and outsiders another, and a teacher is in neither, so removing a child works."""
        if not is_code(device.room) or (standing := gateway.members.standing_of(device)) == "teacher":
            return None
        floods = gateway.limiter.room_floods if standing == "child" else gateway.limiter.device_floods
        crowd = (device.room, standing)
        return crowd if crowd in self._lanes or floods(device) else None


def _device_of(call: Call) -> Device | None:
    with suppress(Refused):
        return call.gateway.signer.device_of(call.token)
    with suppress(Refused):
        return as_device(call.gateway.signer.profile_of(call.token))
    return None

"""Each device's and room's share of a gateway. Whoever floods waits in a lane, so that others never queue behind them.

Refusing isn't enough: a refusal costs nearly as much as an answer, and whoever floods asks again at once. Nor is one
fixed rate, since a class that polls asks faster than a flood can be allowed to.

A crowd that floods together shares a second lane. Only the request at the front of a device's own lane goes on into it,
so one child holds one place there, however much they ask.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from math import inf
from time import monotonic
from typing import TypeVar

from cachetools import TTLCache

from kittycorner.domain.shared.ids import is_code
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.auth.members import Members, Standing
from kittycorner.gateway.auth.tokens import Device
from kittycorner.gateway.middleware.token_buckets import MOST_BUCKETS, Buckets
from kittycorner.runtime.settings import Settings

# A class at play asks more slowly than its buckets refill, so they stay fuller than this.
DRAINING = 0.98
# More than a child's browser asks for in ten seconds.
LITTLE = 20
GAP_SECONDS = 0.005
GIVING_WAY_SECONDS = 0.025
# A class at play has emptied its lane long before this many.
BRISK_FOR_A_CROWD = 200
# A lane that is used again within this time isn't brisk again.
LANE_KEPT_SECONDS = 2
# For so long after anybody else's request, lanes give way.
OTHERS_SECONDS = 0.1
HELD_SECONDS = 1.0

Crowd = tuple[str, Standing, int]
"""A room's children, or the outsiders who have a token for it. A championship's children are several crowds."""
Caller = TypeVar("Caller", Device, Crowd)


@dataclass
class Lane:
    """Starts one request after each gap. It doesn't wait for answers, so a slow one holds up nobody."""

    brisk: int
    """How many more it starts before it gives way to others."""
    others_are_asking: Callable[[], bool]
    waiting: int = 0
    _front: asyncio.Lock = field(default_factory=asyncio.Lock)

    @asynccontextmanager
    async def turn(self, cost: int) -> AsyncIterator[None]:
        self.waiting += 1
        try:
            async with self._front:
                gives_way = self.brisk <= 0 and self.others_are_asking()
                self.brisk -= cost
                await asyncio.sleep(GIVING_WAY_SECONDS * cost if gives_way else GAP_SECONDS)
                yield
        finally:
            self.waiting -= 1


class SlowLanes:
    def __init__(self, settings: Settings, members: Members) -> None:
        self._members = members
        self._member_burst = settings.member_burst
        self._devices: Buckets[Device] = Buckets(settings.member_burst)
        self._little: Buckets[Device] = Buckets(LITTLE)
        self._crowds: Buckets[Crowd] = Buckets(settings.room_burst)
        self._addresses: Buckets[str] = Buckets(settings.room_burst)
        self._lanes: TTLCache[Device | Crowd, Lane] = TTLCache(MOST_BUCKETS, LANE_KEPT_SECONDS)
        self._doors: TTLCache[tuple[str, str], Lane] = TTLCache(MOST_BUCKETS, LANE_KEPT_SECONDS)
        self._others_asked_at = self._members_asked_at = -inf

    async def admit(self, device: Device, cost: int = 1) -> None:
        """Returns when it is this device's turn, or raises Refused. The cost is in ordinary requests."""
        crowd = self._crowd_of(device)
        if self._floods(self._devices, device) or (crowd and self._floods(self._crowds, crowd)):
            await self._wait_turn(device, crowd, cost)
        else:
            self._others_asked_at = self._members_asked_at = monotonic()
        now = monotonic()
        asks_little = self._little.take(device, now)
        if not self._devices.take(device, now, cost):
            raise Refused("too_fast")
        # A child who has asked for little gets through, however much of the room's share the others have used.
        if crowd and not self._crowds.take(crowd, now, cost) and not asks_little:
            raise Refused("too_fast")

    async def admit_without_token(self, address: str) -> None:
        """The rest of the school looks just like whoever floods, so nobody is refused, and nobody waits for long."""
        if self._addresses.take(address, monotonic()):
            self._others_asked_at = monotonic()
        else:
            await asyncio.sleep(HELD_SECONDS)

    @asynccontextmanager
    async def slowing_refusals(self, address: str, code: str) -> AsyncIterator[None]:
        """Whoever keeps trying a door that refuses them hears so slowly. Nobody who gets in waits."""
        try:
            yield
        except Refused:
            lane = self._doors.get((address, code)) or Lane(0, self._members_are_asking)
            self._doors[address, code] = lane
            if lane.waiting < self._member_burst:
                async with lane.turn(1):
                    pass
            else:
                await asyncio.sleep(HELD_SECONDS)
            raise

    async def _wait_turn(self, device: Device, crowd: Crowd | None, cost: int) -> None:
        # Brisk for long enough to use up its burst, so that it is told to stop.
        own = self._lane(device, brisk=2 * self._member_burst)
        if own.waiting >= self._member_burst:
            await asyncio.sleep(HELD_SECONDS)
            raise Refused("too_fast")
        async with own.turn(cost):
            if crowd and self._floods(self._crowds, crowd):
                async with self._lane(crowd, BRISK_FOR_A_CROWD).turn(cost):
                    pass

    def _lane(self, caller: Device | Crowd, brisk: int) -> Lane:
        lane = self._lanes[caller] = self._lanes.get(caller) or Lane(brisk, self._others_are_asking)
        return lane

    def _crowd_of(self, device: Device) -> Crowd | None:
        """A teacher is in no crowd, so that nobody can flood them out of removing a child. Nor is a solo profile."""
        standing = self._members.standing_of(device) if is_code(device.room) else None
        if standing == "child":
            return device.room, standing, self._members.classful_of(device)
        return (device.room, standing, 0) if standing == "outsider" else None

    def _floods(self, buckets: Buckets[Caller], caller: Caller) -> bool:
        # Buckets refill while a lane holds a flood back, so a lane stays in force until it has emptied.
        lane = self._lanes.get(caller) if caller in self._lanes else None  # A miss costs `get` five times as much.
        return bool(lane and lane.waiting) or buckets.share_left(caller, monotonic()) < DRAINING

    def _members_are_asking(self) -> bool:
        return monotonic() - self._members_asked_at < OTHERS_SECONDS

    def _others_are_asking(self) -> bool:
        return monotonic() - self._others_asked_at < OTHERS_SECONDS

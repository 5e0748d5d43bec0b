import asyncio
from types import SimpleNamespace

import pytest

from kittycorner.domain.room.commands import RemovePlayer
from kittycorner.gateway.api.profile.owner import as_device
from kittycorner.gateway.auth.members import Members
from kittycorner.gateway.auth.tokens import Device, Signer
from kittycorner.gateway.middleware import rate_limits as limiting
from kittycorner.gateway.middleware import slow_lane
from kittycorner.gateway.middleware.slow_lane import SlowLanes
from kittycorner.gateway.redis import Redis
from kittycorner.runtime.settings import Settings
from tests.services.story import CODE, Story

FLOODER, CLASSMATE, *OTHERS = (Device(CODE, f"a{number}") for number in range(1, 33))
TEACHER, NEXT_DOOR, PROFILE = Device(CODE, "f0"), Device("ZZZZZZ", "d1"), as_device("A" * 32)


class Door:
    """The lanes, in front of an app that notes who reaches it. The limiter's clock moves only when told."""

    def __init__(self, **settings):
        self.now, self.served, self.statuses = 1_000.0, [], []
        self.limiter, self._signer = limiting.Limiter(Settings(**settings), Redis(None)), Signer("secret")
        runtime = SimpleNamespace(settings=Settings(**settings))
        self.story = Story(children=32, start=False)
        rooms = SimpleNamespace(cached=lambda code: SimpleNamespace(state=self.story.states.get(code)))
        members = Members(self._signer, self.limiter, rooms, teachers=None)
        self._state = SimpleNamespace(
            gateway=SimpleNamespace(limiter=self.limiter, signer=self._signer, runtime=runtime, members=members)
        )
        self._lanes, self._has_served = SlowLanes(self._serve), asyncio.Event()

    def spend(self, *devices):
        for device in devices:
            self.limiter.admit_device(device)
            self.limiter.admit_to_room(device)

    async def ask(self, device):
        token = self._signer.profile_token(device.id) if device == PROFILE else self._signer.token_for(device)
        headers = [(b"authorization", f"Bearer {token}".encode())]
        scope = {"type": "http", "headers": headers, "app": SimpleNamespace(state=self._state), "device": device}
        await self._lanes(scope, None, self._send)

    async def queue(self, *devices):
        asking = asyncio.gather(*map(self.ask, devices))
        await asyncio.sleep(0)
        return asking

    async def until_served(self, count):
        while len(self.served) < count:
            self._has_served.clear()
            await self._has_served.wait()

    async def _serve(self, scope, _receive, _send):
        self.served.append(scope["device"])
        self._has_served.set()

    async def _send(self, message):
        self.statuses.append(message.get("status"))


@pytest.fixture
def new_door(monkeypatch):
    def new(**settings):
        door = Door(**settings)
        monkeypatch.setattr(limiting, "monotonic", lambda: door.now)
        return door

    return new


@pytest.mark.parametrize("flooder", [FLOODER, TEACHER, PROFILE])
async def test_one_who_floods_waits_alone(new_door, flooder):
    door = new_door()
    door.spend(*[flooder] * 20)
    await asyncio.gather(*map(door.ask, [flooder, flooder, CLASSMATE, NEXT_DOOR]))
    assert door.served == [CLASSMATE, NEXT_DOOR, flooder, flooder]


async def test_a_room_stays_in_its_lane_until_that_has_emptied_though_its_bucket_refills(new_door):
    door = new_door()
    door.spend(*OTHERS * 2)
    flood = await door.queue(*OTHERS)
    await door.until_served(1)
    door.now += 60
    await asyncio.gather(door.ask(CLASSMATE), door.ask(NEXT_DOOR), door.ask(TEACHER), flood)
    assert door.served.index(NEXT_DOOR) < door.served.index(TEACHER) < door.served.index(OTHERS[-1])
    assert door.served[-1] == CLASSMATE
    await asyncio.gather(door.ask(CLASSMATE), door.ask(NEXT_DOOR))
    assert door.served[-2:] == [CLASSMATE, NEXT_DOOR]


async def test_a_child_who_floods_holds_one_place_in_the_rooms_lane_and_does_not_keep_it_in_force(new_door):
    door = new_door()
    door.spend(*[FLOODER] * 20, *OTHERS * 2)
    flood = await door.queue(*[FLOODER] * 60)
    await door.ask(CLASSMATE)
    assert door.served.count(FLOODER) <= 1

    door.now += 60
    await door.until_served(4)
    door.served.clear()
    await asyncio.gather(door.ask(CLASSMATE), door.ask(NEXT_DOOR), flood)
    assert door.served.index(CLASSMATE) < door.served.index(NEXT_DOOR) < len(door.served) - 1


async def test_children_who_were_removed_wait_together_and_apart_from_the_class(new_door):
    door = new_door()
    door.spend(*OTHERS * 20)
    for child in OTHERS:
        door.story.order(RemovePlayer, player=child.id)
    flood = await door.queue(*OTHERS)
    await asyncio.gather(door.ask(CLASSMATE), flood)
    assert door.served.index(CLASSMATE) < 5


async def test_a_full_lane_refuses(new_door):
    door = new_door(member_burst=10)
    door.spend(FLOODER)
    await asyncio.gather(*map(door.ask, [FLOODER] * 11))
    assert (door.served, door.statuses[0]) == ([FLOODER] * 10, 429)


@pytest.mark.parametrize(("asker", "gaps_given_way"), [(NEXT_DOOR, 1), (CLASSMATE, 0)])
async def test_a_lane_that_has_gone_on_gives_way_only_after_another_room_asks(
    new_door, monkeypatch, asker, gaps_given_way
):
    door, gaps, sleep = new_door(), [], asyncio.sleep
    monkeypatch.setattr(slow_lane, "BRISK_FOR_A_CROWD", 3)
    monkeypatch.setattr(slow_lane, "asyncio", SimpleNamespace(sleep=lambda gap: gaps.append(gap) or sleep(0)))
    door.spend(*OTHERS * 2)
    flood = await door.queue(*OTHERS[:10])
    await door.until_served(4)
    assert slow_lane.GIVING_WAY_SECONDS not in gaps
    await asyncio.gather(door.ask(asker), flood)
    assert gaps.count(slow_lane.GIVING_WAY_SECONDS) == gaps_given_way

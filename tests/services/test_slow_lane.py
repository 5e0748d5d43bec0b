import asyncio
from types import SimpleNamespace

import pytest

from kittycorner.gateway import limiter as limiting
from kittycorner.gateway import slow_lane
from kittycorner.gateway.forgettable import Redis
from kittycorner.gateway.slow_lane import LONG, SlowLanes
from kittycorner.gateway.tokens import Device, Signer
from kittycorner.runtime.settings import Settings

FLOODER, CLASSMATE, NEXT_DOOR = Device("BCDFGH", "f1"), Device("BCDFGH", "c1"), Device("ZZZZZZ", "d1")


class Door:
    """The lanes, in front of an app that notes who reaches it. The limiter's clock moves only when told."""

    def __init__(self, **settings):
        self.now, self.served, self.statuses = 1_000.0, [], []
        self.limiter, self._signer = limiting.Limiter(Settings(**settings), Redis(None)), Signer("secret")
        runtime = SimpleNamespace(settings=Settings(**settings))
        self._state = SimpleNamespace(
            gateway=SimpleNamespace(limiter=self.limiter, signer=self._signer, runtime=runtime)
        )
        self._lanes = SlowLanes(self._serve)

    def spend(self, *devices):
        for device in devices:
            self.limiter.admit_device(device)
            self.limiter.admit_to_room(device)

    async def ask(self, device):
        headers = [(b"authorization", f"Bearer {self._signer.token_for(device)}".encode())]
        scope = {"type": "http", "headers": headers, "app": SimpleNamespace(state=self._state), "device": device}
        await self._lanes(scope, None, self._send)

    async def queue(self, *devices):
        asking = asyncio.gather(*map(self.ask, devices))
        await asyncio.sleep(0)
        return asking

    async def _serve(self, scope, _receive, _send):
        self.served.append(scope["device"])

    async def _send(self, message):
        self.statuses.append(message.get("status"))


@pytest.fixture
def new_door(monkeypatch):
    def new(**settings):
        door = Door(**settings)
        monkeypatch.setattr(limiting, "monotonic", lambda: door.now)
        return door

    return new


def a_class():
    return [Device("BCDFGH", f"a{number}") for number in range(30)]


async def test_one_child_who_floods_waits_alone(new_door):
    door = new_door()
    door.spend(*[FLOODER] * 20)
    await asyncio.gather(*map(door.ask, [FLOODER, FLOODER, CLASSMATE, NEXT_DOOR]))
    assert door.served == [CLASSMATE, NEXT_DOOR, FLOODER, FLOODER]


async def test_a_room_stays_in_its_lane_until_that_has_emptied_though_its_bucket_refills(new_door):
    door = new_door()
    door.spend(*a_class() * 2)
    flood = await door.queue(FLOODER, FLOODER)
    door.now += 60
    await asyncio.gather(door.ask(CLASSMATE), door.ask(NEXT_DOOR), flood)
    await asyncio.gather(door.ask(CLASSMATE), door.ask(NEXT_DOOR))
    assert door.served == [NEXT_DOOR, FLOODER, FLOODER, CLASSMATE, CLASSMATE, NEXT_DOOR]


async def test_a_long_lane_lets_a_quiet_child_by_and_a_full_one_refuses(new_door):
    door = new_door(room_burst=LONG + 1)
    door.spend(*[FLOODER] * 30)
    flood = await door.queue(*[FLOODER] * (LONG + 2))
    await door.ask(CLASSMATE)
    assert (door.served, door.statuses[0]) == ([CLASSMATE], 429)
    await flood
    assert door.served.count(FLOODER) == LONG + 1


@pytest.mark.parametrize(("asker", "gaps_given_way"), [(NEXT_DOOR, 1), (CLASSMATE, 0)])
async def test_a_lane_that_has_gone_on_gives_way_only_after_another_room_asks(
    new_door, monkeypatch, asker, gaps_given_way
):
    door, gaps, sleep = new_door(), [], asyncio.sleep
    monkeypatch.setattr(slow_lane, "BRISK_FOR_A_ROOM", 3)
    monkeypatch.setattr(slow_lane, "asyncio", SimpleNamespace(sleep=lambda gap: gaps.append(gap) or sleep(0)))
    door.spend(*a_class() * 2)
    flood = await door.queue(*[FLOODER] * 10)
    await door.ask(asker)
    await flood
    assert slow_lane.GIVING_WAY_SECONDS not in gaps[:3]
    gaps.clear()
    flood = await door.queue(*[FLOODER] * 10)
    while len(gaps) < 4:
        await sleep(0)
    await asyncio.gather(door.ask(asker), flood)
    assert gaps.count(slow_lane.GIVING_WAY_SECONDS) == gaps_given_way

import asyncio
from types import SimpleNamespace

import pytest

from kittycorner.domain.room.commands import RemovePlayer
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.profile.owner import as_device
from kittycorner.gateway.auth.members import Members
from kittycorner.gateway.auth.tokens import Device, Signer
from kittycorner.gateway.middleware import slow_lane
from kittycorner.gateway.middleware.slow_lane import SlowLanes
from kittycorner.runtime.settings import Settings
from tests.services.story import CODE, Story

FLOODER, CLASSMATE, *OTHERS = (Device(CODE, f"a{number}") for number in range(1, 33))
TEACHER, NEXT_DOOR, PROFILE = Device(CODE, "f0"), Device("ZZZZZZ", "d1"), as_device("A" * 32)


class Door:
    """The lanes, in front of an app that notes who reaches it. Their clock moves only when told."""

    def __init__(self, **settings):
        self.now, self.served, self.refused = 1_000.0, [], []
        self.story = Story(children=32, start=False)
        rooms = SimpleNamespace(cached=lambda code: SimpleNamespace(state=self.story.states.get(code)))
        self.lanes = SlowLanes(Settings(**settings), Members(Signer("secret"), rooms, teachers=None))
        self._has_served = asyncio.Event()

    async def spend(self, *devices):
        for device in devices:
            await self.lanes.admit(device)

    async def ask(self, device, cost=1):
        try:
            await self.lanes.admit(device, cost)
        except Refused:
            self.refused.append(device)
        else:
            self.served.append(device)
            self._has_served.set()

    async def queue(self, *devices):
        asking = asyncio.gather(*map(self.ask, devices))
        await asyncio.sleep(0)
        return asking

    async def until_served(self, count):
        while len(self.served) < count:
            self._has_served.clear()
            await self._has_served.wait()


@pytest.fixture
def waits(monkeypatch):
    """Each wait is noted, and takes a few turns of the loop instead of any time."""
    noted = []

    async def sleep(seconds):
        noted.append(seconds)
        for _ in range(3):
            await asyncio.sleep(0)

    monkeypatch.setattr(slow_lane, "asyncio", SimpleNamespace(sleep=sleep))
    return noted


@pytest.fixture
def new_door(monkeypatch, waits):
    def new(**settings):
        door = Door(**settings)
        monkeypatch.setattr(slow_lane, "monotonic", lambda: door.now)
        return door

    return new


@pytest.mark.parametrize("flooder", [FLOODER, TEACHER, PROFILE])
async def test_one_who_floods_waits_alone(new_door, flooder):
    door = new_door()
    await door.spend(*[flooder] * 20)
    await asyncio.gather(*map(door.ask, [flooder, flooder, CLASSMATE, NEXT_DOOR]))
    assert door.served == [CLASSMATE, NEXT_DOOR, flooder, flooder]


async def test_a_room_stays_in_its_lane_until_that_has_emptied_though_its_bucket_refills(new_door):
    door = new_door()
    await door.spend(*OTHERS * 2)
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
    await door.spend(*[FLOODER] * 20, *OTHERS * 2)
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
    for child in OTHERS:
        door.story.order(RemovePlayer, player=child.id)
    await door.spend(*OTHERS * 2)
    flood = await door.queue(*OTHERS)
    await asyncio.gather(door.ask(CLASSMATE), flood)
    assert door.served[0] == CLASSMATE


async def test_a_full_lane_refuses_but_not_at_once(new_door, waits):
    door = new_door(member_burst=10)
    await door.spend(FLOODER)
    await asyncio.gather(*map(door.ask, [FLOODER] * 11))
    assert (len(door.served), waits.count(slow_lane.HELD_SECONDS)) == (9, 1)


async def test_a_child_who_asks_for_little_gets_through_a_classmates_flood(new_door):
    door = new_door(room_burst=100)
    await asyncio.gather(*map(door.ask, [FLOODER] * 400))
    await door.ask(CLASSMATE)
    assert door.served == [*[FLOODER] * 100, CLASSMATE]


async def test_a_whole_class_that_floods_is_limited_though_no_child_has_used_their_burst(new_door):
    door = new_door(room_burst=100)
    await asyncio.gather(*map(door.ask, [*OTHERS * 40, NEXT_DOOR]))
    assert set(door.refused) == set(OTHERS)


@pytest.mark.parametrize("cost", [1, 4], ids=["request", "socket"])
@pytest.mark.parametrize(("asker", "gives_way"), [(NEXT_DOOR, True), (CLASSMATE, False)])
async def test_a_lane_that_has_gone_on_gives_way_only_after_another_room_asks(
    new_door, monkeypatch, waits, asker, gives_way, cost
):
    door = new_door()
    monkeypatch.setattr(slow_lane, "BRISK_FOR_A_CROWD", 3)
    await door.spend(*OTHERS * 4)
    door.now += 2 * slow_lane.OTHERS_SECONDS
    waits.clear()
    flood = asyncio.gather(*(door.ask(child, cost) for child in OTHERS[:10]))
    await door.until_served(4)
    assert set(waits) == {slow_lane.GAP_SECONDS}
    await asyncio.gather(door.ask(asker), flood)
    assert waits[-1] == (slow_lane.GIVING_WAY_SECONDS * cost if gives_way else slow_lane.GAP_SECONDS)


async def test_a_flood_of_one_request_at_a_time_gives_way_too(new_door, waits):
    door = new_door(member_burst=10)
    for _ in range(22):
        await door.ask(FLOODER)
    await door.ask(NEXT_DOOR)
    await door.ask(FLOODER)
    assert waits[-1] == slow_lane.GIVING_WAY_SECONDS


async def test_a_flood_without_a_token_slows_its_own_address_and_none_of_its_members(new_door, waits):
    door = new_door(room_burst=100)
    for _ in range(103):
        await door.lanes.admit_without_token("school")
    await door.lanes.admit_without_token("another school")
    await door.ask(CLASSMATE)
    assert waits == [slow_lane.HELD_SECONDS] * 3


async def test_a_doors_refusals_give_way_to_those_who_play_and_nobody_who_gets_in_waits(new_door, waits):
    door = new_door()

    async def knock(refusal):
        async with door.lanes.slowing_refusals("school", CODE):
            if refusal:
                raise Refused(refusal)

    await knock(None)
    for playing in ([], [NEXT_DOOR]):
        await door.spend(*playing)
        with pytest.raises(Refused, match="too_many_knocks"):
            await knock("too_many_knocks")
    assert waits == [slow_lane.GAP_SECONDS, slow_lane.GIVING_WAY_SECONDS]


async def test_a_championship_has_a_share_for_each_classful_so_that_all_of_it_can_poll():
    door = Door(room_burst=3_000)
    door.story = Story(children=256, start=False, format="championship", table_size=2)
    asking = await door.queue(*(Device(CODE, player) for player in door.story.room.players))
    assert len(door.served) == 256
    await asking

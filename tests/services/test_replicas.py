"""Deciding, appending and following, on both buses."""

import asyncio

import pytest

from kittycorner.domain.room.events import PlayerJoined, RoomClosed, RoomOpened, RoomSettings
from kittycorner.domain.room.evolve import ROOM_LOG
from kittycorner.eventsourcing.core.kind import CommandId
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.dead_letters import DEAD_LETTER_LOG
from kittycorner.eventsourcing.errors import Outage
from tests.integration.classroom import eventually

CODE = "BCDFGH"


def opening(code=CODE):
    settings = RoomSettings(table_size=4, turn_seconds=None, game="classic")
    return lambda room, _: [] if room else [RoomOpened(code=code, teacher="f0", settings=settings)]


def next_joins(room, _now):
    return [PlayerJoined(player=str(len(room.joined)))] if room else Refusal(code="wrong_code")


@pytest.fixture
async def runtime(open_runtime):
    opened = await open_runtime()
    await opened.repository(ROOM_LOG).execute(CODE, opening())
    return opened


async def test_copies_with_stale_caches_decide_again_after_losing_a_race(runtime):
    copies = [runtime.repository(ROOM_LOG) for _ in range(3)]
    await asyncio.gather(*(copy.execute(CODE, next_joins) for copy in copies * 5))
    assert (await copies[0].read(CODE)).state.joined == tuple(map(str, range(15)))


async def test_a_command_whose_answer_was_lost_is_not_done_twice(runtime):
    command = CommandId(key="k", body="b")
    stale = runtime.repository(ROOM_LOG)
    await stale.read(CODE)
    await runtime.repository(ROOM_LOG).execute(CODE, next_joins, command)
    assert (await stale.execute(CODE, next_joins, command)).state.joined == ("0",)


async def test_a_cache_notices_that_its_log_was_purged(runtime):
    writer, reader = runtime.repository(ROOM_LOG), runtime.repository(ROOM_LOG)
    await writer.read(CODE)
    await reader.execute(CODE, lambda room, _: [RoomClosed(because="idle")] if room else [])
    assert (await reader.read(CODE)).state.closed
    await runtime.store.purge(CODE)
    assert (await reader.read(CODE)).state is None
    with pytest.raises(Refused, match="wrong_code"):
        await writer.execute(CODE, next_joins)


async def test_a_follower_waits_out_an_outage_and_sets_aside_what_breaks_it(runtime):
    outages = [Outage("down"), Outage("still down")]
    handled = asyncio.Event()

    async def react(room, _version):
        if room.code == CODE:
            raise ZeroDivisionError("Sam's name could be in here")
        if outages:
            raise outages.pop()
        handled.set()

    await runtime.subscribe("tester", runtime.repository(ROOM_LOG), react, wakes=lambda _: True)
    await runtime.repository(ROOM_LOG).execute("ZZZZZZ", opening("ZZZZZZ"))
    await asyncio.wait_for(handled.wait(), 30)
    aside = await eventually(lambda: runtime.repository(DEAD_LETTER_LOG).read(CODE), lambda aggregate: aggregate.state)
    assert [(each.follower, each.log, each.error) for each in aside.state] == [("tester", CODE, "ZeroDivisionError")]
    assert [log.id for log in await runtime.store.logs("aside")] == [CODE]

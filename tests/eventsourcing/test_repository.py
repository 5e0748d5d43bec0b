"""Deciding, appending, upcasting and subscribing, on both stores."""

import asyncio
from dataclasses import replace

import pytest

from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.repository import Repository
from kittycorner.eventsourcing.store.interface import START
from tests.eventsourcing.tally import TALLY_LOG, Counted, count_on
from tests.integration.classroom import eventually


@pytest.fixture
def new_copy(runtime):
    """With a cache of its own, as another process has."""
    return lambda kind=TALLY_LOG: Repository(kind, runtime.store, runtime.now)


async def test_copies_with_stale_caches_decide_again_after_losing_a_race(new_copy):
    copies = [new_copy() for _ in range(3)]
    await asyncio.gather(*(copy.execute("T1", count_on) for copy in copies * 5))
    assert (await copies[0].read("T1")).state.numbers == tuple(range(15))


async def test_a_command_whose_answer_was_lost_is_not_done_twice(new_copy):
    command, stale = CommandId(key="k", body="b"), new_copy()
    await stale.execute("T1", count_on)
    await new_copy().execute("T1", count_on, command)
    assert (await stale.execute("T1", count_on, command)).state.numbers == (0, 1)
    with pytest.raises(Refused, match="idempotency_key_reused"):
        await stale.execute("T1", count_on, CommandId(key="k", body="something else"))


async def test_a_stale_copy_catches_up_before_it_refuses(new_copy):
    await new_copy().execute("T1", count_on)
    after = await new_copy().execute("T1", lambda tally, now: count_on(tally, now) if tally else Refusal(code="none"))
    assert after.state.numbers == (0, 1)


async def test_a_cache_notices_that_its_log_was_purged(runtime, new_copy):
    writer, reader = new_copy(), new_copy()
    await writer.execute("T1", count_on)
    await reader.read("T1")
    await runtime.store.purge("T1")
    assert (await reader.read("T1")).state is None
    with pytest.raises(Refused, match="none"):
        await writer.execute("T1", lambda tally, now: count_on(tally, now) if tally else Refusal(code="none"))


async def test_only_old_commits_are_upcast_and_their_keys_still_mark_repeats(store, new_copy):
    old = b'{"schema_version":1,"at":"2026-01-01T00:00:00Z","command":{"key":"k","body":"old"},"events":[{"number":7}]}'
    await store.append(TALLY_LOG.log("T1"), old, START)
    tallies = new_copy(replace(TALLY_LOG, upcasters={1: lambda _tally, event, _at: [event, Counted(number=-1)]}))
    await tallies.execute("T1", count_on, CommandId(key="k", body="hashed another way"))
    assert (await tallies.execute("T1", count_on)).state.numbers == (7, -1, 2)


async def test_a_subscription_waits_out_an_outage_and_makes_dead_letters_of_other_failures(runtime):
    tallies, outages, handled = runtime.repository(TALLY_LOG), [Outage("down"), Outage("still down")], asyncio.Event()

    async def reconcile(_id, tally, _version):
        if tally.numbers == (13,):
            raise ZeroDivisionError("Sam's name could be in here")
        if outages:
            raise outages.pop()
        handled.set()

    await runtime.subscribe("tester", tallies, reconcile, wakes=lambda _: True)
    await tallies.execute("T1", lambda *_: [Counted(number=13)])
    await tallies.execute("T2", count_on)
    await asyncio.wait_for(handled.wait(), 30)
    letters = await eventually(lambda: runtime.dead_letters.logs.read("T1"), lambda aggregate: aggregate.state)
    assert [(each.follower, each.log, each.error) for each in letters.state] == [("tester", "T1", "ZeroDivisionError")]
    assert [log.id for log in await runtime.store.logs("aside")] == ["T1"]

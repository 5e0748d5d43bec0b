"""A child gets back the time in which their move could not have been stored: no less, and no more."""

from datetime import timedelta

import pytest

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.shared.uptime import Beat, Downtime, Uptime
from kittycorner.domain.table.commands import ExpireTurn
from kittycorner.timer.store import SCHEMA
from kittycorner.timer.uptime_store import KEPT_FOR, UptimeStore
from tests.services.story import CODE, MORNING, Story


def at(seconds):
    return MORNING + timedelta(seconds=seconds)


def down(since, until, **fields):
    return Downtime(since=at(since), until=at(until), **fields)


def remind(story, second, *downtimes):
    story.now = at(second)
    return story.tell(ExpireTurn, turn=story.table.turn, due=story.table.remind_at, downtimes=downtimes)


@pytest.mark.parametrize(("lost", "left"), [(28, 80), (3, 80), (500, 80)])
def test_the_clock_goes_on_from_where_the_outage_stopped_it(lost, left):
    story = Story(turn_seconds=90)
    assert remind(story, 10 + lost, down(10, 10 + lost)) == ["clock_set"]
    assert story.seconds_left() == left
    assert remind(story, 11 + lost, down(10, 10 + lost)) == []
    assert story.run_out(downtimes=[down(10, 10 + lost)])[0] == "turn_missed"


def test_time_counts_once_and_only_within_the_turn():
    story = Story()
    remind(story, 20, down(-100, 2), down(10, 20))
    remind(story, 30, down(-100, 2), down(10, 20), down(5, 30, player="a1"), down(0, 30, player="a2"))
    assert story.seconds_left() == 57


def test_an_outage_during_a_pause_earns_nothing_and_one_before_it_still_does():
    story = Story()
    story.wait(20)
    story.order(lobby.PauseRoom, paused=True)
    story.wait(100)
    story.order(lobby.PauseRoom, paused=False)
    remind(story, 120, down(15, 90))
    assert story.seconds_left() == 45


def test_a_turn_does_not_run_out_until_a_beat_has_covered_its_end():
    story = Story()
    assert remind(story, 61, down(59.5, 61, is_over=False)) == []
    assert remind(story, 61, down(60.5, 61, is_over=False))[0] == "turn_missed"


def test_a_reminder_that_is_merely_late_earns_nothing():
    assert Story().run_out(late=60)[0] == "turn_missed"


def test_a_turn_that_began_in_the_future_starts_again():
    story = Story()
    assert remind(story, -3_600) == ["clock_set"]
    assert story.seconds_left() == 60


@pytest.fixture
async def gateways(database):
    await database.migrate(SCHEMA)
    store = UptimeStore(database)

    async def beat(gateway, *spans, **seats):
        uptimes = [Uptime(number=number, since=at(since), until=at(until)) for number, since, until in spans]
        seats = {name: [(CODE, player) for player in players] for name, players in seats.items()}
        return await store.record(Beat(gateway=gateway, uptimes=uptimes, **seats))

    async def downtimes(second):
        uptimes, links = await store.read([CODE], at(second))
        found = [*uptimes.for_everybody()[1:], *(one for link in links.get(CODE, ()) for one in uptimes.through(link))]
        return [(one.player, (one.since - MORNING).seconds, (one.until - MORNING).seconds) for one in found]

    beat.downtimes, beat.prune = downtimes, store.prune
    return beat


async def test_a_restart_is_an_outage_for_all_and_lasts_for_each_child_until_they_are_back(gateways):
    await gateways("old", (0, 0, 10), arrived=["ada", "sam"])
    assert await gateways("new", (0, 38, 38)) is None
    assert await gateways("new", (0, 38, 40), arrived=["ada"]) == {CODE}
    assert await gateways("new", (0, 38, 100)) == set()
    assert await gateways.downtimes(100) == [(None, 10, 38), ("ada", 10, 40), ("sam", 10, 53)]


async def test_a_gateway_that_hangs_is_an_outage_only_for_its_own_children(gateways):
    await gateways("hung", (0, 0, 10), arrived=["ada", "gone"])
    await gateways("hung", (0, 0, 10), left=["gone"])
    await gateways("well", (0, 0, 50), arrived=["sam"])
    assert await gateways.downtimes(50) == [("ada", 10, 50)]
    assert await gateways("hung", (1, 50, 50)) == {CODE}


async def test_a_timer_that_was_away_learns_that_there_was_no_outage_or_just_what_it_was(gateways):
    await gateways("one", (0, 0, 10))
    assert await gateways("one", (0, 0, 60)) == set()
    assert await gateways("one", (0, 0, 70), (1, 74, 100)) is None
    assert await gateways.downtimes(100) == [(None, 70, 74)]


async def test_a_timer_that_was_away_still_knows_the_children_of_a_gateway_that_it_hears_late(gateways):
    await gateways("late", (0, 0, 10), arrived=["ada"])
    await gateways("early", (0, 0, 300))
    await gateways.prune(at(300))
    await gateways("late", (0, 0, 301))
    await gateways("early", (0, 0, 330))
    assert await gateways.downtimes(330) == [("ada", 301, 330)]


async def test_a_gateway_and_its_children_are_forgotten_after_a_day(gateways, database):
    await gateways("old", (0, 0, 10), arrived=["ada"])
    await gateways.prune(at(10) + KEPT_FOR * 1.01)
    uptimes, links = await UptimeStore(database).read([CODE], MORNING)
    assert (uptimes.by_gateway, links) == ({}, {})

"""A clock for the whole game: minutes for each player, and seconds for each move."""

from datetime import timedelta
from random import Random

import pytest

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.shared.uptime import Downtime
from kittycorner.domain.table import commands as tables
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.view import view_table
from kittycorner.gateway.api.bodies import SettingsBody
from kittycorner.operations.verify.referee import judge
from tests.services.story import MORNING, Story

CLOCK = {"seconds": 100, "increment": 5}


def on_the_clock(children=2, **settings):
    return Story(children, turn_seconds=None, clock=CLOCK, **settings)


def clocks(story, viewer=None):
    return [seat.seconds_left for seat in view_table(story.table, 0, viewer).seats]


def think_and_move(story, *seconds):
    for each in seconds:
        story.wait(each)
        story.move()


def remind_of(story, since, until, **fields):
    outage = Downtime(since=MORNING + timedelta(seconds=since), until=MORNING + timedelta(seconds=until), **fields)
    return story.tell(tables.ExpireTurn, turn=story.table.turn, due=story.table.remind_at, downtimes=[outage])


def refereed(story):
    referee = None
    for commit in story.logs[story.table.id]:
        referee = judge(referee, TABLE_LOG.commit.model_validate_json(commit))
    return referee


def test_a_move_costs_its_own_player_the_time_that_it_took_and_earns_the_increment():
    story = on_the_clock()
    think_and_move(story, 30, 2)
    story.wait(10)
    assert clocks(story) == [75, 103]
    assert story.seconds_left() == 65


def test_a_seat_with_two_colours_has_one_clock():
    story = on_the_clock(two_colours_each=True)
    think_and_move(story, 10, 0, 20)
    assert clocks(story) == [80, 105]


@pytest.mark.parametrize(("more_pieces", "places"), [(0, [1, 2]), (3, [2, 1])])
def test_a_player_who_runs_out_places_no_more_and_their_squares_count(more_pieces, places):
    story = on_the_clock()
    think_and_move(story, 1, 1, 1, 1, 1)
    story.move(choice=0)
    assert story.run_out() == ["turn_missed", "ran_out_of_time", "turn_started"]
    assert [(seat.seconds_left == 0, seat.out_of_time) for seat in view_table(story.table, 0, None).seats] == [
        (True, True),
        (False, False),
    ]
    for _ in range(more_pieces):
        assert story.table.to_move.player == "a2"
        story.move()
    story.run_out()
    assert (story.table.ended_because, story.table.points[0], story.table.places) == ("played_out", 15, places)
    assert refereed(story).result == story.table.result


def test_the_computers_clock_never_runs_and_it_plays_on_when_the_child_runs_out():
    story = on_the_clock(children=1)
    think_and_move(story, 1, 500)
    assert clocks(story)[1] == CLOCK["seconds"]
    story.run_out()
    assert story.table.to_move.computer


def test_a_shared_colour_passes_over_a_player_who_is_out_of_time():
    story = on_the_clock(children=3, table_size=3, shared_colour=True)
    story.run_out()
    think_and_move(story, 1, 1)
    assert (story.table.colour, story.table.to_move.player) == (4, "a2")


def test_a_pause_stops_the_clock_and_a_skip_earns_no_increment():
    story = on_the_clock()
    story.wait(10)
    story.tell(tables.PauseTable, paused=True)
    story.wait(1000)
    story.tell(tables.SkipTurn, turn=1)
    story.wait(1000)
    story.tell(tables.PauseTable, paused=False)
    think_and_move(story, 20)
    assert clocks(story) == [90, 85]


def test_an_undo_winds_every_clock_back_even_one_that_ran_out():
    story = on_the_clock(children=3, table_size=3)
    think_and_move(story, 10, 20)
    story.run_out()
    story.wait(50)
    story.tell(tables.UndoMove, turn=story.table.turn)
    assert clocks(story) == [95, 100, 100]
    think_and_move(story, 1, 1)
    assert clocks(story) == [95, 104, 104]
    assert not refereed(story).finished


def test_an_outage_in_the_present_turn_is_not_charged():
    story = on_the_clock()
    story.wait(70)
    assert remind_of(story, 10, 70) == ["clock_set"]
    think_and_move(story, 5)
    assert clocks(story) == [90, 100]
    assert remind_of(story, 10, 70) == []


@pytest.mark.parametrize("moves_since", [0, 1])
def test_an_outage_that_is_reported_after_the_move_is_refunded_once(moves_since):
    story = on_the_clock()
    think_and_move(story, 400, *[0] * moves_since)
    assert remind_of(story, 10, 400, player="a2") == []
    assert remind_of(story, 10, 400, player="a1")[0] == "time_refunded"
    assert remind_of(story, 10, 400) == []
    assert clocks(story)[0] == 95
    assert story.seconds_left() == (95 if moves_since else 100)


@pytest.mark.parametrize(("allowance", "own"), [("extra", 127.5), ("double", 180), ("no_timer", None)])
def test_extra_time_stretches_the_clock_and_only_its_child_sees_that(allowance, own):
    plain, helped = on_the_clock(), on_the_clock()
    helped.order(lobby.SetAllowance, player="a1", allowance=allowance)
    for story in (plain, helped):
        think_and_move(story, 30, 0)
    assert clocks(helped, "a1") == [own, 105]
    for viewer in ("a2", None):
        assert view_table(helped.table, 0, viewer) == view_table(plain.table, 0, viewer)


def test_extra_time_runs_on_after_the_usual_clock_and_then_runs_out():
    story = on_the_clock()
    story.order(lobby.SetAllowance, player="a1", allowance="double")
    think_and_move(story, 150, 0)
    assert (clocks(story)[0], story.seconds_left()) == (5, 60)
    assert "ran_out_of_time" in story.run_out()


def test_a_turn_that_the_bell_cuts_short_is_only_missed():
    story = on_the_clock()
    story.order(lobby.ChooseBell, bell=MORNING + timedelta(seconds=160))
    assert "ran_out_of_time" not in story.run_out()
    assert clocks(story) == [49, 100]


@pytest.mark.parametrize("seed", range(6))
def test_the_referee_agrees_with_any_game_on_a_clock(seed):
    rng, story = Random(seed), on_the_clock(children=2 + seed % 3, table_size=2 + seed % 3, shared_colour=True)
    while not story.table.finished:
        story.wait(rng.random() * 8)
        undo = lambda: story.tell(tables.UndoMove, turn=story.table.turn)  # noqa: E731
        rng.choices([story.move, undo, story.run_out], [10, 2, 1])[0]()
    assert refereed(story).result == story.table.result


@pytest.mark.parametrize(
    ("given", "changes"),
    [
        ({"clock": CLOCK}, {"clock": CLOCK, "turn_seconds": None}),
        ({"turn_seconds": 30}, {"clock": None, "turn_seconds": 30}),
        ({"door": "open"}, {"door": "open"}),
    ],
)
def test_choosing_one_time_control_drops_the_other(given, changes):
    assert SettingsBody.model_validate(given).model_dump(exclude_unset=True) == changes

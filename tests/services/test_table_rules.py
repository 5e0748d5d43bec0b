"""The rules of a table, one story each."""

from collections import Counter
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.table import commands as tables
from kittycorner.domain.table.view import view_table
from tests.services.story import MORNING, Story


def test_a_late_reminder_does_not_cost_the_next_player_a_turn():
    story = Story()
    due = story.table.remind_at
    story.move()
    story.wait(62)
    assert story.tell(tables.ExpireTurn, turn=1, due=due) == []


def test_a_turn_has_a_second_of_grace():
    story = Story()
    assert story.run_out(late=-0.001) == []
    assert story.run_out() == ["turn_missed", "turn_started"]


def test_a_colour_with_no_move_is_skipped_and_its_squares_still_count():
    story = Story()
    while not story.table.history.stuck:
        story.move(choice=story.table.turn * 7)
    stuck = min(story.table.history.stuck)
    points = story.table.position.points(stuck)
    while not story.table.finished:
        assert story.table.colour != stuck
        story.move()
    assert (story.table.ended_because, story.table.position.points(stuck)) == ("played_out", points)
    assert points > 0


def test_a_pause_keeps_what_was_left_on_the_clock():
    story = Story()
    story.wait(20)
    story.order(lobby.PauseRoom, paused=True)
    story.wait(3_000)
    assert (story.table.remind_at, view_table(story.table, 0, None).seconds_left) == (None, 40)
    story.order(lobby.PauseRoom, paused=False)
    assert story.seconds_left() == 40


def test_a_turn_that_starts_during_a_pause_has_its_whole_time():
    story = Story()
    story.tell(tables.PauseTable, paused=True)
    story.wait(100)
    story.tell(tables.SkipTurn, turn=1)
    story.wait(100)
    story.tell(tables.PauseTable, paused=False)
    assert story.seconds_left() == 60


def test_after_two_timeouts_in_a_row_a_child_is_skipped_at_once_until_they_are_back():
    story = Story()
    for _ in range(2):
        story.run_out()
        story.move()
    assert (story.table.attendance.away, story.table.to_move.player) == ({"a1"}, "a2")
    story.tell(tables.GiveSignOfLife, player="a1")
    story.move()
    assert story.table.to_move.player == "a1"


@pytest.mark.parametrize("excuse", ["a tap", "switched off"])
def test_a_tap_or_the_teachers_switch_keeps_a_child_from_being_marked_away(excuse):
    story = Story(mark_away=excuse == "a tap")
    story.run_out()
    if excuse == "a tap":
        story.tell(tables.GiveSignOfLife, player="a1")
    story.move()
    story.run_out()
    assert not story.table.attendance.away


def test_when_only_away_children_could_move_the_table_waits_30_seconds_and_ends():
    story = Story()
    while story.table.to_move:
        story.run_out() if story.table.colour == 1 else story.move()
    assert (story.table.finished, story.seconds_left()) == (False, 30)
    assert story.run_out() == ["game_ended"]


def test_a_look_at_the_room_does_not_cut_short_the_wait_for_the_away():
    story = Story()
    story.order(lobby.ChooseBell, bell=story.now + timedelta(minutes=10))
    while not story.table.pace.pause:
        story.run_out()
    story.now = story.table.pace.finish_by - timedelta(seconds=1)
    assert story.follow() == []


def test_an_empty_table_pauses_but_does_not_hold_up_the_bell():
    story = Story()
    for _ in range(4):
        story.run_out()
    assert (story.table.pace.pause.because, story.table.remind_at) == ("everyone_away", None)
    story.order(lobby.ChooseBell, bell=story.now + timedelta(minutes=10))
    story.run_out()
    assert (story.table.ended_because, story.now < story.room.bell) == ("bell", True)


@pytest.mark.parametrize(("allowance", "seconds"), [("extra", 90), ("double", 120), ("no_timer", None)])
def test_extra_time_applies_at_once_and_shows_only_on_the_childs_own_clock(allowance, seconds):
    story = Story()
    usual = view_table(story.table, 0, None)
    story.order(lobby.SetAllowance, player="a1", allowance=allowance)
    own = seconds and MORNING + timedelta(seconds=seconds)
    assert (story.table.remind_at, view_table(story.table, 0, "a1").deadline) == (own, own)
    assert view_table(story.table, 0, "a2") == view_table(story.table, 0, None) == usual


@settings(deadline=None, max_examples=40, derandomize=True)
@given(
    children=some.integers(2, 4),
    timer=some.sampled_from([None, 30, 90]),
    minutes=some.floats(0.5, 6),
    thinking=some.lists(some.floats(0, 200), min_size=1, max_size=7),
)
def test_the_round_ends_before_the_bell_with_equal_turns(children, timer, minutes, thinking):
    story = Story(children, turn_seconds=timer, mark_away=False)
    bell = MORNING + timedelta(minutes=minutes)
    story.order(lobby.ChooseBell, bell=bell)
    turns = Counter()
    while not story.table.finished:
        turns[story.table.colour] += 1
        wanted = thinking[story.table.turn % len(thinking)]
        if wanted > story.seconds_left():
            story.run_out()
        else:
            story.wait(wanted)
            story.move()
    assert story.now < bell
    assert len({count for colour, count in turns.items() if colour not in story.table.history.stuck}) <= 1


def test_removing_a_child_frees_their_start_cell():
    story = Story()
    for cells in (("e10", "f10"), ("g9", "g8", "g7", "h7")):
        story.tell(tables.PlacePiece, turn=story.table.turn, player="a1", cells=cells)
        story.tell(tables.SkipTurn, turn=story.table.turn)
    onto_start = {"turn": story.table.turn, "player": "a1", "cells": ("i6", "j6", "j5")}
    assert story.tell(tables.PlacePiece, **onto_start) == "start_reserved"
    story.order(lobby.RemovePlayer, player="a2")
    assert story.tell(tables.PlacePiece, **onto_start)[0] == "piece_placed"


def test_timeouts_and_the_computers_moves_are_not_activity():
    story = Story(children=1)
    story.run_out()
    story.move()
    assert story.table.last_activity is None
    story.move()
    assert story.table.last_activity == story.now


def test_taking_extra_time_away_in_mid_turn_leaves_a_moment_to_move():
    story = Story()
    story.order(lobby.SetAllowance, player="a1", allowance="no_timer")
    story.wait(100)
    story.order(lobby.SetAllowance, player="a1", allowance="usual")
    assert story.seconds_left() == 15


def test_a_table_paused_past_the_bell_gets_real_last_turns():
    story = Story()
    story.order(lobby.ChooseBell, bell=MORNING + timedelta(minutes=10))
    story.order(lobby.PauseRoom, paused=True)
    story.wait(700)
    story.order(lobby.CallLastTurns, round=1)
    assert story.seconds_left() == 60


def test_an_undo_against_the_computer_takes_back_the_childs_move_too():
    story = Story(children=1)
    assert story.tell(tables.UndoMove, turn=1) == "nothing_to_undo"
    story.move()
    story.move()
    story.tell(tables.UndoMove, turn=3)
    assert (story.table.position.moves, story.table.to_move.player) == ((), "a1")

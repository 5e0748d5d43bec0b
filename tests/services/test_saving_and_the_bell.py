"""A save holds until its date, the bell is never dropped unasked, and children get their seats back."""

from datetime import timedelta

import pytest

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.decide.expiry import when_idle
from kittycorner.domain.room.events import PauseOrdered, RoomSaved
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.retention import RoomRetention
from kittycorner.domain.table import commands as tables
from tests.services.story import CODE, MORNING, Story

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
RETENTION = RoomRetention(idle=4 * HOUR, names=7 * DAY, logs=90 * DAY, practice=DAY, solo=35 * DAY)
BELL = MORNING + timedelta(minutes=10)


def left_until(story, time):
    story.now = time
    return story.store(ROOM_LOG, CODE, when_idle(RETENTION, story.room, time, None))


def with_a_bell(**options):
    story = Story(**options)
    story.order(lobby.ChooseBell, bell=BELL)
    return story


def test_a_save_holds_through_resuming_and_new_rounds_until_its_date():
    story = Story()
    story.order(lobby.SaveRoom)
    story.order(lobby.PauseRoom, paused=False)
    story.order(lobby.CutRoundShort, round=1)
    story.order(lobby.EndRound, round=1)
    story.order(lobby.StartRound, round=2)
    assert (story.room.saved_until, story.room.adjourned) == (MORNING + 35 * DAY, False)
    assert left_until(story, MORNING + 35 * DAY - HOUR) == []
    assert left_until(story, MORNING + 35 * DAY) == ["room_closed"]


@pytest.mark.parametrize("saved_before", [False, True])
def test_a_paused_lesson_is_saved_once_when_it_goes_idle(saved_before):
    story = Story()
    if saved_before:
        story.order(lobby.SaveRoom)
        story.order(lobby.PauseRoom, paused=False)
    story.order(lobby.PauseRoom, paused=True)
    closes = RETENTION.closes_at(story.room, None)
    assert left_until(story, MORNING + 3 * HOUR) == []
    assert left_until(story, MORNING + 4 * HOUR) == ["pause_ordered", "lesson_saved"]
    assert story.room.saved_until == closes == MORNING + 4 * HOUR + 35 * DAY
    assert left_until(story, closes) == ["room_closed"]


def test_any_other_room_closes_after_four_hours_and_closing_ends_a_save():
    assert left_until(Story(), MORNING + 4 * HOUR) == ["room_closed"]
    story = Story()
    story.order(lobby.SaveRoom)
    story.order(lobby.CloseRoom)
    assert (story.room.saved_until, story.room.adjourned) == (None, False)


def test_a_save_of_the_first_release_still_ends_on_resuming():
    story = Story()
    story.store(ROOM_LOG, CODE, [PauseOrdered(paused=True), RoomSaved(until=MORNING + 14 * DAY)])
    assert RETENTION.closes_at(story.room, None) == MORNING + 14 * DAY
    story.order(lobby.PauseRoom, paused=False)
    assert story.room.saved_until is None


def test_resuming_after_the_bell_plays_the_last_turns():
    story = with_a_bell()
    story.order(lobby.PauseRoom, paused=True)
    story.wait(700)
    story.order(lobby.PauseRoom, paused=True)
    story.order(lobby.PauseRoom, paused=False)
    assert (story.room.bell, story.seconds_left()) == (BELL, 60)
    story.move()
    story.move()
    assert story.table.ended_because == "last_turns"


@pytest.mark.parametrize("seconds", [-110, 0, 110])
def test_a_start_within_two_minutes_of_the_bell_waits_for_the_teacher_to_clear_it(seconds):
    story = with_a_bell(start=False)
    story.now = BELL + timedelta(seconds=seconds)
    assert story.order(lobby.StartRound, round=1) == "no_time_before_bell"
    story.order(lobby.ChooseBell, bell=None)
    assert story.order(lobby.StartRound, round=1) == ["round_started"]


def test_saving_keeps_the_bell_for_this_lesson():
    story = with_a_bell()
    story.order(lobby.SaveRoom)
    story.order(lobby.PauseRoom, paused=False)
    assert story.table.pace.bell == BELL
    story.order(lobby.SaveRoom)
    story.now = BELL + timedelta(minutes=5)
    assert story.order(lobby.PauseRoom, paused=False) == "no_time_before_bell"


@pytest.mark.parametrize("one_table", [False, True])
def test_last_weeks_bell_ends_no_game(one_table):
    story = with_a_bell()
    story.order(lobby.SaveRoom)
    story.now += 7 * DAY
    story.tell(tables.PauseTable, paused=False) if one_table else story.order(lobby.PauseRoom, paused=False)
    for _ in range(5):
        story.move()
    assert not story.table.finished


def test_a_name_asks_for_its_seat_until_that_child_is_back_for_this_lesson():
    story = Story()
    assert story.join(namesakes=["a1"]) == ["player_joined"]
    story.order(lobby.SaveRoom)
    assert story.join() == ["knocked"]
    story.order(lobby.PauseRoom, paused=False)
    assert story.join() == ["player_joined"]
    story.order(lobby.ChangeSettings, changes={"door": "locked"})
    assert story.join(namesakes=["a1"]) == ["knocked"]
    assert {knock.wants for knock in story.room.knocks.values()} == {"seat"}

    story.order(lobby.ChangeSettings, changes={"door": "open"})
    story.order(lobby.AnswerKnocks, answers=[lobby.Answer(knock=[*story.room.knocks][-1], let_in=True, player="a1")])
    assert story.join(namesakes=["a1"]) == ["player_joined"]
    story.now += 7 * DAY
    assert story.join(namesakes=["a1"]) == ["knocked"]

"""The class's task, in the room's rules."""

import pytest

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.events import QuestionPutUp
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.planning import usual_variant
from kittycorner.domain.shared.actor import SYSTEM
from tests.services.story import CODE, Story


def test_a_task_lasts_until_it_is_ended_or_a_round_starts():
    story = Story(start=False)
    assert story.order(lobby.SetTask, task="no-such") == "unknown_activity"
    assert story.order(lobby.SetTask, task="fill-cat") == ["task_set"]
    assert story.order(lobby.SetTask, task="fill-cat") == []
    assert story.order(lobby.SetTask, task=None) == ["task_set"]
    assert story.order(lobby.SetTask, task=None) == []
    story.order(lobby.SetTask, task="guided-game")
    story.order(lobby.StartRound, round=1)
    assert story.room.task is None
    assert story.order(lobby.SetTask, task="fill-cat") == "round_in_progress"


def test_setting_a_task_clears_the_screens_for_it_and_a_pause_keeps_it():
    story = Story(start=False)
    story.order(lobby.SetTask, task="fill-cat")
    story.order(lobby.PauseRoom, paused=True)
    assert story.room.task == "fill-cat"
    story.order(lobby.SetTask, task="fill-cat")
    assert not story.room.paused
    story.store(ROOM_LOG, CODE, [QuestionPutUp(question=f"{CODE}-q1", has_prompt=False)])
    story.order(lobby.SetTask, task="fill-cat")
    assert (story.room.task, story.room.question) == ("fill-cat", None)


def test_each_child_finishes_once():
    story = Story(start=False)
    child = story.room.players[0]
    notes = [story.order(lobby.NoteTaskDone, actor=SYSTEM, task="fill-cat", player=who) for who in (child, child, "x")]
    assert notes == [["task_done"], [], []]
    assert story.room.tasks_done == {"fill-cat": (child,)}


@pytest.mark.parametrize(
    ("settings", "variant"),
    [
        ({}, "classic"),
        ({"table_size": 2}, "duo"),
        ({"table_size": 2, "two_colours_each": True}, "classic_2"),
        ({"game": "junior"}, "junior"),
        ({"game": "nexos", "table_size": 3}, "nexos_2"),
        ({"game": "3d", "board": "steps", "table_size": 3}, "3d_steps_3"),
    ],
)
def test_children_learn_the_game_that_they_are_about_to_play(settings, variant):
    assert usual_variant(Story(start=False, **settings).room.settings).id == variant

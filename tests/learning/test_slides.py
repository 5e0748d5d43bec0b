"""The teacher's slides and her place in a lesson, in the room's rules."""

import pytest

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.teaching import PlanInHand, Slide
from kittycorner.domain.shared.actor import Actor
from tests.services.story import Story

RULE = Slide(topic="rules", page=2)


@pytest.mark.parametrize(
    ("command", "fields"), [(lobby.StartRound, {"round": 1}), (lobby.SetTask, {"task": "fill-cat"})]
)
def test_a_slide_lasts_through_a_pause_and_gives_way_to_what_the_class_does_next(command, fields):
    story = Story(start=False)
    story.order(lobby.SetTask, task="fill-cat")
    assert [story.order(lobby.ShowSlide, slide=RULE) for _ in range(2)] == [["slide_shown"], []]
    for paused in (True, False):
        story.order(lobby.PauseRoom, paused=paused)
    assert story.room.slide == RULE
    story.order(command, **fields)
    assert story.room.slide is None


def test_only_the_teacher_shows_one():
    story = Story(start=False)
    child = Actor(role="player", id=story.room.players[0])
    assert story.order(lobby.ShowSlide, actor=child, slide=RULE) == "teacher_only"


def test_a_lessons_steps_and_slides_go_with_it():
    story, homework = Story(start=False), Slide(topic="homework")
    assert story.order(lobby.ShowSlide, slide=homework) == story.order(lobby.NotePlanStep, step="game") == "bad_request"
    story.order(lobby.TakeUpPlan, plan="area")
    assert [story.order(lobby.NotePlanStep, step="game") for _ in range(2)] == [["plan_step_taken"], []]
    story.order(lobby.ShowSlide, slide=homework)
    assert story.order(lobby.TakeUpPlan, plan="area") == []
    assert (story.room.plan, story.room.slide) == (PlanInHand(plan="area", taken=("game",)), homework)
    story.order(lobby.TakeUpPlan, plan="turns")
    assert (story.room.plan, story.room.slide) == (PlanInHand(plan="turns"), None)

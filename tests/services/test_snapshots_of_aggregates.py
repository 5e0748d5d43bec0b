"""A snapshot is used only if it reads back as it was written, so a state that doesn't would silently get none."""

import pytest
from pydantic import TypeAdapter

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.solo_plan import FRIEND, PERSON
from tests.services.story import Story
from tests.services.test_profile_rules import CHALLENGE, Career
from tests.services.test_solo_rules import SoloStory


def saved_lesson():
    story = Story(children=5)
    story.order(lobby.SetAllowance, player="a1", allowance="extra")
    story.order(lobby.RemovePlayer, player="a2")
    story.order(lobby.SaveRoom)
    story.join()
    return story.room


def long_career():
    career = Career()
    career.play("won")
    career.tour("vancouver", "lost", "won")
    career.begin(stop="mexico_city")
    career.begin(challenge=CHALLENGE)
    return career.profile


@pytest.mark.parametrize("make", [saved_lesson, long_career, lambda: SoloStory("duo", PERSON, FRIEND).room])
def test_a_state_reads_back_as_it_was_written(make):
    state = make()
    adapter = TypeAdapter(type(state))
    assert adapter.validate_json(adapter.dump_json(state)) == state

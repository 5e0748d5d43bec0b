"""Getting into a room."""

import pytest

from kittycorner.domain.room.commands import Answer, AnswerKnocks
from kittycorner.domain.room.decide import door
from kittycorner.domain.room.events import KnockAnswered, Knocked, NamesErased
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.gateway.auth.tokens import Signer
from tests.services.story import CODE, Story


def knock(story, device, wants, namesakes=()):
    return story.store(ROOM_LOG, CODE, door.enter(story.room, device, wants, story.now, namesakes))


def flood(story, wants, namesakes=()):
    return [knock(story, f"b{number}", wants, namesakes) for number in range(5_000)]


@pytest.mark.parametrize("wants", ["joining", "seat", "teacher"])
def test_a_flood_of_knocks_pushes_nobody_out_and_leaves_nothing_behind(wants):
    story = Story(children=0, start=False, door="approve")
    opened = story.room.last_activity
    story.wait(60)
    knock(story, "ada", wants)
    assert flood(story, wants)[-1] == "too_many_knocks"
    first, *others = story.room.knocks
    assert first == "ada"
    assert len(story.logs[CODE]) == 1 + (door.MOST_TEACHERS_WAITING if wants == "teacher" else 60)
    assert story.room.last_activity == opened

    story.order(AnswerKnocks, answers=[Answer(knock=other, let_in=False) for other in others])
    assert knock(story, "5a", wants) == ["knocked"]


@pytest.mark.parametrize("flooded_name", [(), ("a1",)], ids=["a stranger's", "a classmate's"])
def test_a_child_can_ask_for_their_seat_during_a_flood_in_another_name(flooded_name):
    story = Story(start=False)
    flood(story, "seat", flooded_name)
    answers = [knock(story, device, "seat", ["a0"]) for device in ("c1", "c2", "c3")]
    assert answers == [["knocked"], ["knocked"], "too_many_knocks"]


def test_a_door_works_however_many_have_been_turned_away():
    story = Story(start=False)
    for number in range(5_000):
        device = f"b{number}"
        story.store(
            ROOM_LOG, CODE, [Knocked(knock=device, wants="seat", number=1), KnockAnswered(knock=device, let_in=False)]
        )
    assert knock(story, "ada", "seat") == ["knocked"]


def test_an_erased_recovery_key_never_comes_back():
    story, signer = Story(start=False), Signer("secret")
    before = signer.recovery_key(story.room)
    story.store(ROOM_LOG, CODE, [NamesErased()])
    story.join()
    assert signer.recovery_key(story.room) != before

"""Getting into a room."""

from kittycorner.domain.room.decide import door
from kittycorner.domain.room.events import NamesErased
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.gateway.auth.tokens import Signer
from tests.services.story import CODE, Story


def knock(story, device, wants):
    return story.store(ROOM_LOG, CODE, door.enter(story.room, device, wants, story.now))


def test_a_flood_of_knocks_jams_the_door_for_nobody_and_keeps_no_room_open():
    story = Story(start=False)
    opened = story.room.last_activity
    story.wait(60)
    knock(story, "5ea7", "seat")
    for number in range(200):
        assert knock(story, f"b{number}", "teacher")[-1] == "knocked"
    assert list(story.room.knocks) == ["5ea7", "b195", "b196", "b197", "b198", "b199"]
    assert story.room.last_activity == opened
    assert story.join() == ["player_joined"]


def test_an_erased_recovery_key_never_comes_back():
    story, signer = Story(start=False), Signer("secret")
    before = signer.recovery_key(story.room)
    story.store(ROOM_LOG, CODE, [NamesErased()])
    story.join()
    assert signer.recovery_key(story.room) != before

"""Who may do what. Each aggregate decides it, whatever the gateway lets through."""

import pytest

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.decide.permissions import forbids
from kittycorner.domain.room.solo_plan import FRIEND, PERSON
from kittycorner.domain.shared.actor import SYSTEM, TEACHER, VISITOR, Actor
from kittycorner.domain.table import commands as tables
from tests.services.story import CODE, Story
from tests.services.test_solo_rules import HOST, SoloStory

ROOM_COMMANDS = [*lobby.RoomCommand.__subclasses__(), *lobby.RosterCommand.__subclasses__()]
PLAYERS_ONLY = {lobby.AskForRematch, lobby.GetReady, lobby.StopWaiting}
OPERATORS_ONLY = {lobby.EndTokens, lobby.GiveBack, lobby.EraseChild}


def open_to(room, actor):
    return {one for one in ROOM_COMMANDS if not forbids(room, one.model_construct(actor=actor, code=CODE))}


def test_in_class_only_the_teacher_runs_the_room():
    room = Story().room
    # The rules go on to refuse a link, a rematch or Ready in a lesson.
    assert open_to(room, VISITOR) == {lobby.AcceptInvitation}
    assert open_to(room, Actor.playing_as(room.players[0])) == {lobby.AcceptInvitation, *PLAYERS_ONLY}
    assert open_to(room, SYSTEM) == {
        lobby.AcceptInvitation,
        lobby.EndRound,
        lobby.NoteTaskDone,
        lobby.CloseRoom,
        lobby.EraseNames,
    }
    not_the_teachers = {lobby.EndRound, lobby.InviteAgain, *PLAYERS_ONLY, *OPERATORS_ONLY}
    assert set(ROOM_COMMANDS) - open_to(room, TEACHER) == {*not_the_teachers, lobby.NoteTaskDone}


def test_an_operator_looks_after_a_classs_room_but_cant_run_it():
    operator, anybodys = Actor.operating_as("ops"), {lobby.AcceptInvitation}
    assert open_to(Story().room, operator) - anybodys == {lobby.CloseRoom, lobby.EraseNames, *OPERATORS_ONLY}
    assert open_to(SoloStory("duo", PERSON, FRIEND).room, operator) - anybodys == {lobby.EraseNames}


def test_only_the_host_invites_and_only_giant_is_ended_early():
    friends, giant = SoloStory("duo", PERSON, FRIEND).room, SoloStory("duo", PERSON, PERSON, purpose="giant").room
    host, guest = (open_to(friends, Actor.playing_as(seat.player)) for seat in friends.solo.seats)
    assert host - guest == {lobby.InviteAgain}
    assert open_to(giant, Actor.playing_as(HOST)) - host == {lobby.CutRoundShort}


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        (tables.SkipTurn, {"turn": 1}),
        (tables.UndoMove, {"turn": 1}),
        (tables.PauseTable, {"paused": True}),
        (tables.HandSeatOver, {"player": "a1", "to_computer": True}),
        (tables.Resign, {"player": "a1"}),
    ],
)
def test_a_child_in_class_can_do_nothing_that_is_the_teachers(command, fields):
    assert Story().tell(command, actor=Actor.playing_as("a1"), **fields) == "teacher_only"


@pytest.mark.parametrize("actor", [TEACHER, SYSTEM, VISITOR, Actor.playing_as("stranger")])
def test_only_those_at_a_table_move_there(actor):
    assert Story().tell(tables.PlacePiece, actor=actor, turn=1, cells=("a20",)) == "not_your_table"


def test_only_the_timer_ends_a_turn():
    story = Story()
    reminder = {"turn": 1, "due": story.table.remind_at}
    story.wait(62)
    assert story.tell(tables.ExpireTurn, actor=Actor.playing_as("a1"), **reminder) == "teacher_only"
    assert "turn_missed" in story.tell(tables.ExpireTurn, **reminder)


def test_nobody_resigns_for_a_seat_at_another_device():
    story = SoloStory("duo", PERSON, FRIEND)
    story.order(lobby.AcceptInvitation, invitation=next(iter(story.room.invitations.values())), device="b1")
    friend = story.table.players[1]
    assert story.tell(tables.Resign, actor=Actor.playing_as(HOST), player=friend) == "not_your_table"
    assert story.tell(tables.PauseTable, actor=Actor.playing_as(HOST), paused=True) == "teacher_only"
    assert "game_ended" in story.tell(tables.Resign, player=friend)

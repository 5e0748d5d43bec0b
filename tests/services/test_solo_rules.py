"""The rules of games outside class."""

from datetime import timedelta

import pytest

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.room.decide import solo
from kittycorner.domain.room.decide.expiry import when_idle
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.retention import RoomRetention
from kittycorner.domain.room.solo_plan import FRIEND, PERSON, SoloChoice, computer, plan_game
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.terms import SetUpPiece, Terms
from kittycorner.domain.table.commands import GiveSignOfLife, PlacePiece, Resign, UndoMove
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.view import view_table
from kittycorner.gateway.console.replay import replay_of
from kittycorner.operations.verify.referee import judge
from kittycorner.scoreboard.ranking import results_of
from kittycorner.scoreboard.store import seat_scores
from tests.services.story import CODE, MORNING, Story

HOST = "a0"
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
RETENTION = RoomRetention(idle=4 * HOUR, names=7 * DAY, logs=90 * DAY, practice=DAY, solo=7 * DAY)


class SoloStory(Story):
    def __init__(self, variant, *seats, purpose="quick", **terms):
        self.now, self.states, self.logs, self.apart = MORNING, {}, {}, []
        choice = SoloChoice(variant=variant, seats=seats, terms=Terms(purpose=purpose, **terms), turn_seconds=60)
        request = lobby.OpenSolo(actor=Actor.playing_as(HOST), code=CODE, choice=choice)
        self.store(ROOM_LOG, CODE, solo.open_game(None, request, plan_game(HOST, choice), self.now))
        self.follow()

    def moves(self, count):
        for _ in range(count):
            table, seat = self.table, self.table.to_move
            cells = max(sorted(table.position.legal_moves(table.colour)), key=len)
            played = self.tell(PlacePiece, turn=table.turn, player=seat.holder, by_computer=seat.computer, cells=cells)
            assert "piece_placed" in played

    def undo(self):
        return self.tell(UndoMove, turn=self.table.turn, player=HOST)

    def replay(self):
        """As the console shows it, once `verify` has agreed with every event."""
        commits = [TABLE_LOG.parse(line) for line in self.logs[self.table.id]]
        referee = None
        for commit in commits:
            referee = judge(referee, commit)
        assert referee.position.moves == self.table.position.moves
        return replay_of(commits, {})


def test_no_clock_runs_until_the_last_friend_is_in():
    story = SoloStory("trigon_3", FRIEND, PERSON, FRIEND, purpose="friends")
    first, second = story.room.invitations.values()
    assert story.order(lobby.AcceptInvitation, invitation=first, device="b1") == ["friend_joined"]
    assert story.order(lobby.AcceptInvitation, invitation=first, device="b2") == "invitation_used"
    story.wait(3_600)
    assert story.tables == []
    story.order(lobby.AcceptInvitation, invitation=second, device="b2")
    assert (story.seconds_left(), story.table.to_move.player) == (60, story.room.devices["b1"].player)


def test_undo_takes_back_the_computers_reply_but_never_the_set_up():
    story = SoloStory("duo", PERSON, computer(1), setup=[SetUpPiece(colour=1, cells=("B1", "a1"))], first_colour=2)
    story.moves(1)
    assert story.undo() == "nothing_to_undo"
    story.moves(2)
    assert story.undo() == ["move_undone", "move_undone", "turn_started"]
    replay = story.replay()
    assert (replay.moves[0].cells, replay.steps[0].board, replay.steps[-1].board) == (("a1", "b1"), [0], [0, 1])
    assert replay.steps[-2].who == "Player"


def test_undos_run_out_so_that_a_log_stays_quick_to_read(monkeypatch):
    monkeypatch.setattr("kittycorner.domain.table.decide.MOST_UNDOS", 2)
    story = SoloStory("duo", PERSON, PERSON)
    story.moves(3)
    assert [story.undo() for _ in range(3)] == [["move_undone", "turn_started"]] * 2 + ["nothing_to_undo"]


@pytest.mark.parametrize("purpose", ["rated", "tour", "friends"])
def test_there_is_no_undo_where_it_would_be_unfair(purpose):
    story = SoloStory("duo", PERSON, computer(1), purpose=purpose)
    story.moves(2)
    assert story.undo() == "no_undo_here"


def test_who_resigns_is_last_whatever_the_score():
    story = SoloStory("classic", PERSON, computer(1), PERSON, computer(1))
    story.moves(1)
    assert story.tell(Resign, player=HOST) == ["seat_resigned"]
    assert story.undo() == "nothing_to_undo"
    story.moves(4)
    resigned = story.tell(Resign, actor=Actor.playing_as(HOST), player=story.table.to_move.player)
    assert resigned == ["seat_resigned", "turn_missed", "game_ended"]
    assert story.tell(Resign, player=HOST) == []

    table = story.table
    points = [table.position.seat_points(seat) for seat in range(4)]
    results = results_of(story.room.round, story.room.tables[0], seat_scores(table))
    assert (points[2] == points[3], table.places) == (True, [3, 1, 3, 2])
    assert {result.player_id: result.place for result in results} == dict(zip(table.players, table.places, strict=True))
    assert (story.replay().steps[-3].who, story.replay().steps[-3].what) == ("Red", "Resigned")


def test_the_next_seat_moves_the_shared_colour_for_one_who_has_gone():
    story = SoloStory("classic_3", PERSON, PERSON, PERSON)
    story.tell(Resign, player=HOST)
    story.moves(2)
    assert (story.table.colour, story.table.to_move) == (4, story.table.seats[1])
    story.moves(7)
    story.replay()


@pytest.mark.parametrize("gone", ["removed", "away"])
def test_in_class_too_the_shared_colour_passes_on(gone):
    story = Story(children=3, shared_colour=True)
    first, second, _ = story.table.seats
    if gone == "removed":
        story.order(lobby.RemovePlayer, player=first.player)
    while not (story.table.colour == 4 and first.player in story.table.attendance.gone | story.table.attendance.away):
        story.run_out() if story.table.to_move == first else story.move()
    assert story.table.to_move == second
    story.order(lobby.RestorePlayer, player=first.player)
    story.tell(GiveSignOfLife, player=first.player)
    assert story.table.to_move == second


def test_one_tap_brings_back_everybody_at_a_device():
    story = SoloStory("duo", PERSON, PERSON)
    for _ in range(4):
        story.run_out()
    assert view_table(story.table, 0, HOST).you_are_away
    assert story.tell(GiveSignOfLife, player=HOST) == ["seat_back", "seat_back", "resumed", "turn_started"]


def test_a_rematch_passes_the_first_move_on():
    story = SoloStory("duo", PERSON, computer(3))
    assert story.order(lobby.AskForRematch, player=HOST, round=1) == "round_in_progress"
    story.tell(Resign, player=HOST)
    story.order(lobby.EndRound, round=1)
    assert story.order(lobby.AskForRematch, player=HOST, round=1) == ["rematch_asked", "round_started"]
    assert story.order(lobby.AskForRematch, player=HOST, round=1) == []
    assert (story.table.round, story.table.to_move.level) == (2, 3)


@pytest.mark.parametrize(("purpose", "kept"), [("practice", 4 * HOUR), ("quick", 7 * DAY), ("tour", 7 * DAY)])
def test_a_game_waits_for_days_but_practice_for_hours(purpose, kept):
    story = SoloStory("duo", PERSON, computer(1), purpose=purpose)
    assert RETENTION.next_step(story.room, MORNING + HOUR) == ("close", MORNING + HOUR + kept)


def test_an_idle_rated_game_is_lost_and_kept_until_that_is_recorded():
    story = SoloStory("duo", PERSON, computer(1), purpose="rated")
    story.moves(1)
    story.now += 7 * DAY
    story.store(ROOM_LOG, CODE, when_idle(RETENTION, story.room, story.now, MORNING))
    assert story.follow() == ["seat_resigned", "game_ended"]
    assert story.table.places == [2, 1]
    story.replay()
    assert RETENTION.next_step(story.room, story.table.last_activity)[1] > story.now + DAY
    story.order(lobby.EndRound, round=1)
    step, due = RETENTION.next_step(story.room, story.table.last_activity)
    assert (step, due < story.now + HOUR) == ("delete", True)

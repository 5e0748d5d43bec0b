"""A game's result is a stored fact, and it is true of what was played."""

import csv
import io
from datetime import timedelta

import pytest

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.shared.podium import Results
from kittycorner.domain.table import commands as tables
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.view import view_table
from kittycorner.gateway.api.rooms.results_csv import results_csv
from kittycorner.gateway.api.tables.game_file import game_file
from kittycorner.scoreboard.ranking import podium_of, results_of, standings_of
from kittycorner.scoreboard.store import seat_scores
from kittycorner_engine import Position
from kittycorner_engine.rules.scoring import Scoring
from kittycorner_engine.sgf import read_games
from tests.operators.test_verify import differences
from tests.services.story import Story
from tests.services.test_solo_rules import HOST, PERSON, SoloStory, computer


def results_at(story, number=1):
    table = story.tables[number - 1]
    return results_of(story.room.round, story.room.tables[number - 1], seat_scores(table))


def notes(story):
    results = results_at(story)
    file = results_csv(Results(results=results, standings=standings_of(results)), {}).decode("utf-8-sig")
    return [(row["place"], row["note"]) for row in csv.DictReader(io.StringIO(file))]


def play(story, moves=1_000):
    for _ in range(moves):
        if not story.table.finished:
            story.move()
    return story


def end_now(story):
    story.order(lobby.CutRoundShort, round=1)
    return story


def replayed(story):
    table = None
    for stored in story.logs[story.table.id]:
        table = TABLE_LOG.apply(table, TABLE_LOG.commit.model_validate_json(stored))
    return table


def test_a_table_where_nobody_placed_has_no_places_and_no_standing():
    story = end_now(play(Story(children=4, table_size=2), moves=1))
    played, idle = results_at(story, 1), results_at(story, 2)
    assert podium_of(idle).places == []
    assert [seat.place for seat in view_table(story.tables[1], 0, None).seats] == [None, None]
    assert [standing.player_id for standing in standings_of([*played, *idle])] == story.table.players
    assert differences(story) == []


def against_the_computer(story):
    story.tell(tables.SkipTurn, turn=1)
    story.move()


def by_a_stand_in(story):
    story.tell(tables.HandSeatOver, player="a1", to_computer=True)
    story.move()


def taken_back(story):
    story.move()
    story.tell(tables.UndoMove, turn=2)


def by_a_child_who_was_removed(story):
    story.move()
    story.order(lobby.RemovePlayer, player="a1")


@pytest.mark.parametrize(
    ("children", "placing"),
    [(1, against_the_computer), (2, by_a_stand_in), (2, taken_back), (3, by_a_child_who_was_removed)],
)
def test_only_a_piece_that_a_child_placed_and_left_there_makes_a_game(children, placing):
    story = Story(children=children)
    placing(story)
    assert podium_of(results_at(end_now(story))).places == []
    assert notes(story)[-1] == ("", "not played")
    assert differences(story) == []


@pytest.mark.parametrize(("purpose", "places"), [("quick", [2, 1]), ("tour", [2, 1]), ("rated", [])])
def test_resigning_before_the_first_move_concedes_any_game_but_a_rated_one(purpose, places):
    story = SoloStory("duo", PERSON, computer(1), purpose=purpose)
    story.tell(tables.Resign, player=HOST)
    assert story.replay().finished
    assert story.table.places == places


@pytest.mark.parametrize(
    ("because", "note", "order"),
    [
        ("played_out", "", lambda story: None),
        ("cut_short", "ended early: by the teacher", end_now),
        ("last_turns", "ended early: last turns", lambda story: story.order(lobby.CallLastTurns, round=1)),
        ("room_closed", "ended early: room closed", lambda story: story.order(lobby.CloseRoom)),
    ],
)
def test_the_podium_and_the_csv_say_how_a_game_ended(because, note, order):
    story = play(Story(), moves=3)
    order(story)
    assert podium_of(results_at(play(story))).ended_because == because
    assert {noted for _, noted in notes(story)} == {note}


def test_the_csv_says_that_the_bell_ended_a_game():
    story = play(Story(), moves=1)
    story.order(lobby.ChooseBell, bell=story.now + timedelta(minutes=5))
    story.wait(230)
    assert {noted for _, noted in notes(play(story))} == {"ended early: bell"}


def test_last_turns_that_leave_no_move_cut_nothing_short():
    story = play(Story(), moves=len(play(Story()).table.position.moves) - 1)
    story.order(lobby.CallLastTurns, round=1)
    assert play(story).table.ended_because == "played_out"


def test_a_finished_games_result_stands_when_its_winner_is_removed():
    story = play(Story(children=4, table_size=2))
    podium = podium_of(results_at(story))
    story.order(lobby.RemovePlayer, player=podium.places[0].player_id)
    assert podium_of(results_at(end_now(story))) == podium


def test_a_child_removed_during_the_game_has_no_place_and_is_nobodys_opponent():
    story = play(Story(children=3), moves=2)
    story.order(lobby.RemovePlayer, player="a1")
    ranked = [(result.player_id, result.place, result.score) for result in results_at(end_now(story))]
    assert ranked == [("a2", 1, 1), ("a3", 2, 0), ("a1", None, None)]
    assert notes(story)[-1] == ("", "removed")


def test_a_change_to_scoring_rewrites_no_finished_game(monkeypatch):
    story = play(Story())
    view = view_table(story.table, 0, None)
    monkeypatch.setattr(Scoring, "count", lambda _self, _board, _pieces, own, _taken: -own.cells.bit_count())
    table = replayed(story)
    assert table.position.seat_points(0) != view.seats[0].points
    assert (view_table(table, 0, None), table.result) == (view, story.table.result)
    assert "the stored result is" in differences(story)[0]


def test_replaying_looks_for_no_moves(monkeypatch):
    story = Story(children=4)
    while not story.table.history.stuck:
        story.move()
    undone = []
    while story.table.history.stuck:
        undone += story.tell(tables.UndoMove, turn=story.table.turn)
    assert ("colour_freed" in undone, differences(play(story))) == (True, [])
    monkeypatch.delattr(Position, "can_move")
    assert replayed(story) == story.table


@pytest.mark.parametrize(
    ("after_the_call", "undos", "colours"),
    [(0, 0, [3, 1, 2]), (0, 1, [2, 3, 1, 2]), (0, 2, [1, 2, 3, 1, 2]), (1, 1, [3, 1, 2]), (1, 2, [2, 3, 1, 2])],
)
def test_an_undo_during_last_turns_costs_nobody_a_turn(after_the_call, undos, colours):
    story = play(Story(children=3), moves=2)
    story.order(lobby.CallLastTurns, round=1)
    play(story, after_the_call)
    for _ in range(undos):
        story.tell(tables.UndoMove, turn=story.table.turn)
    before = len(story.table.position.moves)
    assert [move.colour for move in play(story).table.position.moves[before:]] == colours
    assert differences(story) == []


def info(story):
    (game,) = read_games(game_file(story.table, {}))
    return game.root.value("DT"), game.root.value("RE")


@pytest.mark.parametrize(
    ("settings", "moves", "result"),
    [
        ({}, 0, "Void"),
        ({}, 1, "B+5"),
        ({}, 2, "0"),
        ({"two_colours_each": True}, 3, "B+5"),
        ({"game": "callisto"}, 2, "W+"),
        ({"children": 4}, 5, "1+5"),
        ({"children": 3}, 2, "0"),
    ],
)
def test_a_games_file_has_its_date_and_then_its_result(settings, moves, result):
    story = play(Story(**settings), moves)
    assert info(story) == ("2026-09-01", None)
    story.wait(86_400)
    assert info(end_now(story)) == ("2026-09-01", result)


def test_the_file_names_the_winner_when_the_leader_resigned_or_was_removed():
    resigning = SoloStory("duo", PERSON, computer(1))
    resigning.moves(1)
    resigning.tell(tables.Resign, player=HOST)
    removing = play(Story(), moves=3)
    removing.order(lobby.RemovePlayer, player="a1")
    assert (info(resigning)[1], info(end_now(removing))[1]) == ("W+R", "W+F")

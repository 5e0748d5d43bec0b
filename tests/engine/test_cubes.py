import pickle
from collections import Counter
from itertools import cycle
from random import Random
from xml.etree import ElementTree

import pytest

from kittycorner_engine import VARIANTS, Fault, Position, board_text, position_svg
from kittycorner_engine.geometry.cubes import cubes_of
from kittycorner_engine.sgf import GameFileError, read_games
from tests.engine import naive_cubes as naive
from tests.engine.games import CUBE_VARIANTS, given, random_position


def names(cubes):
    return frozenset(map(naive.name_of, cubes))


def test_the_pieces_turn_in_104_ways_and_are_never_mirrored():
    pieces = VARIANTS["3d_tower_2"].pieces
    ways = [(naive.normalised(cubes_of(way.cells)), piece.name) for piece in pieces for way in piece.orientations]
    assert (len(pieces), sum(piece.size for piece in pieces), len(ways)) == (11, 40, 104)
    assert dict(ways) == naive.PIECE_WITH_SHAPE


@pytest.mark.parametrize(
    ("board", "columns", "cubes"),
    [
        ("tower", 20, [80, 120, 160]),
        ("wall", 39, [78, 117, 156]),
        ("steps", 40, [114, 126, 140]),
        ("pyramid", 64, [120] * 3),
    ],
)
def test_the_boards_have_their_columns_and_heights(board, columns, cubes):
    boards = [VARIANTS[f"3d_{board}_{players}"].board for players in (2, 3, 4)]
    assert [(len(each.columns), len(each.cells)) for each in boards] == [(columns, count) for count in cubes]
    assert [each.columns for each in boards] == [naive.limits(board, players) for players in (2, 3, 4)]


@pytest.mark.parametrize("variant_id", CUBE_VARIANTS)
def test_a_whole_game_with_missed_turns_agrees_with_the_naive_rules(variant_id):
    game, position, rng = naive.Game(variant_id), Position.start(VARIANTS[variant_id]), Random(variant_id)
    for colour in cycle(game.used):
        anywhere = list(game.dropped())
        moves = [cubes for cubes in anywhere if game.fault(colour, cubes) is None]
        assert Counter(map(frozenset, position.legal_moves(colour))) == Counter(map(names, moves))
        assert position.points(colour) == game.points(colour)
        for cubes in rng.choices(anywhere, k=20):
            lowered = frozenset((x, y, z - (rng.random() < 0.1)) for x, y, z in cubes)
            for attempt in (cubes, lowered):
                fault = position.fault(colour, names(attempt))
                assert (fault and fault.code) == game.fault(colour, attempt) or (colour in game.out and fault)
        if not moves:
            game.out.add(colour)
            if game.out == game.used.keys():
                break
        elif game.out or len(position.moves) > 6 or rng.random() > 0.3:
            cubes = rng.choice(moves)
            game.play(colour, cubes)
            position = position.play(colour, names(cubes))
    assert position.finished


@pytest.mark.parametrize(
    ("colour", "cells", "fault"),
    [
        (1, "c1.1 c1.2 d1.2", Fault("leaves_a_hollow", ("d1.2",))),
        (1, "e4.1 e4.2 e4.3", Fault("no_own_face", ("e4.1", "e4.2", "e4.3"))),
        (1, "a1.2 a1.3 a1.4 a1.5", Fault("off_board", ("a1.2", "a1.3", "a1.4"))),
        (2, "a1.2 b1.2", Fault("misses_base", ("a1.2", "b1.2"))),
        (2, "c2.1 c3.1", Fault("touches_nothing", ("c2.1", "c3.1"))),
        (2, "a10.1 b10.1", Fault("off_board", ())),
        (2, "a2 b2", Fault("off_board", ())),
        (2, "C01.01 c1.2 B1.2", None),
    ],
)
def test_a_refusal_marks_the_cubes_at_fault(colour, cells, fault):
    assert given("3d_tower_2", (1, "a1.1 b1.1")).fault(colour, cells.split()) == fault


def test_the_first_piece_goes_anywhere_whoever_plays_it():
    assert len(given("3d_tower_3").touch_points(2)) == 20
    position = given("3d_tower_3").play(3, ["a1.1", "a1.2"])
    assert position.touch_points(1) == ("b1.1", "a2.1", "b1.2", "a2.2", "a1.3")
    assert [position.points(colour) for colour in (1, 2, 3)] == [-11, -11, -9]


def test_a_colour_with_no_move_stays_out_when_room_opens_up_again():
    ends = (random_position(VARIANTS["3d_tower_4"], seed) for seed in range(50))
    for end in ends:
        position = Position.start(end.variant)
        for move in end.moves:
            position = position.place(move.colour, move.cells)
            for colour in position.out:
                if moves := Position(position.variant, position.moves, position.layout).legal_moves(colour):
                    assert position.fault(colour, moves[0]).code == "colour_out"
                    assert (position.legal_moves(colour), position.touch_points(colour)) == ([], ())
                    assert pickle.loads(pickle.dumps(position)) == position
                    return
    pytest.fail("no game reopened a move for a colour that was out")


def test_set_up_pieces_may_come_in_any_order():
    (game,) = read_games("(;GM[Blokus 3D Tower Two-Player]AB[a1.2,b1.2]AW[A1.1 b1.1];B[a1.3,a1.4,b1.3])")
    assert [game.main_line()[-1].points(colour) for colour in (1, 2)] == [2 - 9, -10]


@pytest.mark.parametrize("nodes", ["AB[a1.2,b1.2]", ";B[a1.1,b1.1];W[c1.1,b1.2,c1.2];AE[a1.1,b1.1]"])
def test_set_up_cannot_leave_a_cube_in_the_air(nodes):
    with pytest.raises(GameFileError, match=r"line 1: set-up leaves nothing under the cube [ab]1\.2"):
        read_games(f"(;GM[Blokus 3D Tower Two-Player]{nodes})")[0].main_line()


def test_a_set_up_differs_from_the_same_board_in_play_since_no_turn_has_passed():
    played = given("3d_tower_2", (1, "a1.1 b1.1"))
    assert played.as_set_up(played.next_in_cycle) != played


def test_text_shows_each_level_and_the_view_from_above():
    lines = board_text(given("3d_tower_2", (1, "a1.1 b1.1"), (2, "c1.1 b1.2 c1.2"))).splitlines()
    assert lines[0].split() == ["level", "1", "level", "2", "level", "3", "level", "4"]
    assert lines[4].startswith("1 B B G . .   1 . G G . .   1 . . . . .")
    assert (lines[7], lines[-2]) == ("  from above", "1 B G G . .")


@pytest.mark.parametrize("variant_id", CUBE_VARIANTS)
def test_svg_shows_every_cube(variant_id):
    position = random_position(VARIANTS[variant_id], seed=1, length=7)
    cubes = [part for part in ElementTree.fromstring(position_svg(position)) if part.get("class") == "cube"]
    assert len(cubes) == sum(len(move.cells) for move in position.moves)

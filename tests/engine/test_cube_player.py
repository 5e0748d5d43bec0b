from random import Random

import pytest

from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.search.cubes.player import LEVELS, think
from tests.benchmarks.cube_levels import BOARDS, share_beaten
from tests.engine.games import given, random_position


@pytest.mark.parametrize("variant_id", ["3d_tower_4", "3d_wall_3", "3d_steps_2", "3d_pyramid_3"])
def test_every_level_plays_a_legal_move_in_or_out_of_turn(variant_id):
    variant = VARIANTS[variant_id]
    position, rng = Position.start(variant), Random(variant.id)
    while not position.finished:
        colour = rng.randint(1, len(variant.colours))
        move = think(position, colour, rng.choice(list(LEVELS)), seed=1, effort=0.02).best
        assert move in (position.legal_moves(colour) or [None])
        position = position.play(colour, move) if move else position
        if len(position.moves) == 9:
            position = position.withdraw(2)


@pytest.mark.parametrize("level", [1, 2])
def test_a_level_beats_the_one_below(level):
    shares = [
        share_beaten(VARIANTS[f"3d_{BOARDS[game % 4]}_2"], level, game // 4 % 2, Random(game), []) for game in range(24)
    ]
    assert sum(shares) >= 16


def test_the_seed_decides_the_move():
    start = given("3d_steps_2")
    assert think(start, 1, 3, seed=5, effort=0.1) == think(start, 1, 3, seed=5, effort=0.1)
    assert len({think(start, 1, 1, seed).best for seed in range(5)}) > 1


def test_a_finished_game_is_valued_by_its_places():
    end = random_position(VARIANTS["3d_wall_3"], seed=2)
    places = end.variant.places([end.seat_points(seat) for seat in range(3)])
    beaten = [(sum((own < other) + (own == other) / 2 for other in places) - 0.5) / 2 for own in places]
    assert think(end, 1, 1, seed=0, whim=False) == (None, tuple(beaten))


def test_a_player_who_has_the_board_to_themselves_is_expected_to_win():
    thought = think(given("3d_pyramid_2", (1, "a1.1 b1.1")).withdraw(2), 2, 3, seed=0, effort=0.1)
    assert thought.best is None
    assert thought.values[0] > 0.95

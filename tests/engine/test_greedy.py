from random import Random

import pytest

from kittycorner_engine import Position
from kittycorner_engine.search.greedy import choose_move
from tests.engine.games import FLAT_VARIANTS, given


def greedy_wins(variant, seat, rng):
    position = Position.start(variant, reserve_starts=True)
    while colour := position.to_play:
        is_greedy = position.seat_of(colour) == seat
        cells = choose_move(position, colour, rng) if is_greedy else rng.choice(position.legal_moves(colour))
        position = position.play(colour, cells)
    points = [position.seat_points(other) for other in range(len(variant.colours_by_seat))]
    return points.pop(seat) > max(points)


@pytest.mark.parametrize("name", ["duo", "classic_2", "classic_3", "trigon_3", "nexos", "gembloq_2", "callisto"])
def test_it_clearly_beats_random_players(name):
    variant = FLAT_VARIANTS[name]
    wins = sum(greedy_wins(variant, game % len(variant.colours_by_seat), Random(game)) for game in range(12))
    assert wins >= 10


def test_it_has_no_move_for_a_colour_that_is_stuck_or_gone():
    assert choose_move(given("duo", (1, "j5")), 2, Random(1)) is None
    assert choose_move(given("duo").withdraw(2), 2, Random(1)) is None


def test_the_seed_decides_between_equal_moves():
    assert choose_move(given("trigon"), 1, Random(1)) == choose_move(given("trigon"), 1, Random(1))
    assert len({choose_move(given("trigon"), 1, Random(seed)) for seed in range(5)}) > 1

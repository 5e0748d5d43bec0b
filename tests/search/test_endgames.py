"""The search merges positions and reorders turns. Plain minimax does neither, and has to agree with it."""

from functools import cache

import pytest

from kittycorner_engine import VARIANTS
from kittycorner_engine.search.player import judge
from tests.search.games import at_level, game_between, lead


@cache
def perfect_lead(position):
    if (colour := position.to_play) is None:
        return lead(position)
    leads = [perfect_lead(position.play(colour, move)) for move in position.legal_moves(colour)]
    return max(leads) if position.seat_of(colour) == 0 else min(leads)


def moves_left(position):
    return sum(len(position.legal_moves(colour)) for colour in range(1, len(position.variant.colours) + 1))


OTHER_GAMES = ("junior", "classic_2", "trigon_2", "nexos_2", "callisto_2", "gembloq_2")


@pytest.mark.parametrize(
    ("game", "seed"), [*(("duo", seed) for seed in range(8)), *((game, 0) for game in OTHER_GAMES)]
)
def test_the_last_moves_are_played_perfectly(game, seed):
    positions = game_between(VARIANTS[game], [at_level(4)] * 2, seed)
    position = next((late for late in positions[:-1] if moves_left(late) <= 10), positions[-2])

    judgement = judge(position, position.to_play, level=9)

    best = perfect_lead(position)
    assert perfect_lead(position.play(position.to_play, judgement.best)) == best
    assert judgement.values[0] == pytest.approx((best > 0) + (best == 0) / 2, abs=0.02)

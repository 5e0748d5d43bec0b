from functools import cache

import pytest

from kittycorner_engine import VARIANTS
from kittycorner_engine.search.player import STYLES, choose_move
from tests.engine.games import random_position
from tests.search.habits import habits


@cache
def measured(style):
    return habits(VARIANTS["duo"], 4, style, seeds=range(8))


@pytest.mark.parametrize(
    ("style", "extreme", "measure"),
    [
        ("blocker", max, "corners covered"),
        ("sprinter", max, "from its start"),
        ("builder", min, "from its other pieces"),
        ("trickster", max, "from its last piece"),
    ],
)
def test_each_style_has_a_habit_that_sets_it_apart(style, extreme, measure):
    assert extreme((None, *STYLES), key=lambda each: measured(each)[measure]) == style


@pytest.mark.parametrize("game", ["classic_3", "trigon_2", "nexos_2", "callisto_2"])
@pytest.mark.parametrize("length", [0, 9])
def test_every_style_plays_a_legal_move(game, length):
    position = random_position(VARIANTS[game], seed=1, length=length)
    legal = position.legal_moves(position.to_play)
    for style, level in zip(STYLES, (1, 3, 5, 5), strict=True):
        assert choose_move(position, position.to_play, level=level, seed=0, style=style) in legal

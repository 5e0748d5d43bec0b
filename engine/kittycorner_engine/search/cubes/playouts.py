"""Plays a game out quickly, to see how it may end."""

from math import tanh
from random import Random
from typing import NamedTuple

from kittycorner_engine.layout import Layout
from kittycorner_engine.move_generation import legal_placements
from kittycorner_engine.search.cubes.heuristic import move_scorer

_SAMPLE_SIZE = 8
_UNCERTAINTY = 1.5
"""In points. Times the square root of a playout's length, it is the lead that could be mere luck."""


class PlayoutResult(NamedTuple):
    values: list[float]
    """By colour, from 0 to 1: the share of the others that it beats, with a narrow lead counting for less."""
    moves: int


def play_out(layout: Layout, order: list[int], rng: Random) -> PlayoutResult:
    """`order` is the colours that are still in the game, starting with the one to move."""
    waiting, moves = list(order), 0
    while waiting:
        colour = waiting.pop(0)
        if placements := list(legal_placements(layout, colour)):
            sample = rng.sample(placements, min(len(placements), _SAMPLE_SIZE))
            layout = layout.with_piece(colour, *max(sample, key=move_scorer(layout, colour)))
            waiting.append(colour)
            moves += 1
    return PlayoutResult(_values(layout, uncertainty=_UNCERTAINTY * moves**0.5), moves)


def _values(layout: Layout, uncertainty: float) -> list[float]:
    variant = layout.variant
    points = [variant.scoring.count(variant.board, variant.pieces, own, layout.taken) for own in layout.territories]

    def chance(lead: float) -> float:
        return (1 + (tanh(lead / uncertainty) if uncertainty else (lead > 0) - (lead < 0))) / 2

    # Each colour ties with itself, and that half is taken off again.
    return [(sum(chance(own - other) for other in points) - 0.5) / (len(points) - 1) for own in points]

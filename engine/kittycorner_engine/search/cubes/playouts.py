"""Plays a game out quickly, to see how it may end."""

from math import tanh
from random import Random
from typing import NamedTuple

from kittycorner_engine.layout import Layout
from kittycorner_engine.legal import legal_placements
from kittycorner_engine.search.cubes.appraisal import appraiser

_MOVES_GLANCED_AT = 8
_POINTS_OF_DOUBT = 1.5
"""For each square root of the moves played out: a lead this large might as well be luck."""


class Ending(NamedTuple):
    values: list[float]
    """By colour, from 0 to 1: the share of the others that it beats, with a narrow lead counting for less."""
    moves: int


def play_out(layout: Layout, order: list[int], rng: Random) -> Ending:
    """`order` is the colours that are still in the game, starting with the one to move."""
    waiting, moves = list(order), 0
    while waiting:
        colour = waiting.pop(0)
        if placements := list(legal_placements(layout, colour)):
            glanced_at = rng.sample(placements, min(len(placements), _MOVES_GLANCED_AT))
            layout = layout.with_piece(colour, *max(glanced_at, key=appraiser(layout, colour)))
            waiting.append(colour)
            moves += 1
    return Ending(_values(layout, doubt=_POINTS_OF_DOUBT * moves**0.5), moves)


def _values(layout: Layout, doubt: float) -> list[float]:
    variant = layout.variant
    points = [variant.scoring.count(variant.board, variant.pieces, own, layout.taken) for own in layout.territories]

    def chance(lead: float) -> float:
        return (1 + (tanh(lead / doubt) if doubt else (lead > 0) - (lead < 0))) / 2

    # Each colour ties with itself, and that half is taken off again.
    return [(sum(chance(own - other) for other in points) - 0.5) / (len(points) - 1) for own in points]

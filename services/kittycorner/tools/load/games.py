"""Games worked out beforehand, so that choosing moves takes no processor time from the services."""

from random import Random
from typing import NamedTuple

from kittycorner_engine import VARIANTS, Cells, Position
from kittycorner_engine.search.greedy import choose_move

CLASSIC = VARIANTS["classic"]
SEATS = len(CLASSIC.colours_by_seat)


class PreparedMove(NamedTuple):
    seat: int
    cells: Cells


PreparedGame = tuple[PreparedMove, ...]


def prepare_game(seed: int) -> PreparedGame:
    rng = Random(seed)
    position = Position.start(CLASSIC, reserve_starts=True)
    turns = []
    while (colour := position.to_play) and (cells := choose_move(position, colour, rng)):
        turns.append(PreparedMove(position.seat_of(colour), cells))
        position = position.play(colour, cells)
    return tuple(turns)

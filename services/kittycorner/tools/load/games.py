"""Games worked out beforehand, so that choosing moves takes no processor time from the services."""

from random import Random
from typing import NamedTuple

from kittycorner_engine import VARIANTS, Cells, Position
from kittycorner_engine.search.greedy import choose_move
from kittycorner_engine.validation import identify

CLASSIC = VARIANTS["classic"]
SEATS = len(CLASSIC.colours_by_seat)


class PreparedMove(NamedTuple):
    seat: int
    cells: Cells
    piece: str
    orientation: int
    handle: int

    def is_among(self, handles: list[list[int]]) -> bool:
        """Those of its piece, by orientation."""
        return bool(handles) and self.handle in handles[self.orientation]


PreparedGame = tuple[PreparedMove, ...]


def prepare_game(seed: int) -> PreparedGame:
    rng = Random(seed)
    position = Position.start(CLASSIC, reserve_starts=True)
    turns = []
    while (colour := position.to_play) and (cells := choose_move(position, colour, rng)):
        stamp, handle = identify(position.layout, colour, cells)
        piece, index = CLASSIC.pieces[stamp.piece].name, CLASSIC.board.indexes[handle]
        turns.append(PreparedMove(position.seat_of(colour), cells, piece, stamp.orientation, index))
        position = position.play(colour, cells)
    return tuple(turns)

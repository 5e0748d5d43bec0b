"""A variant as arrays: all that the kernel knows of the rules."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

NOBODY = -1


class RuleTables(NamedTuple):
    """A move is a placement's number, and a set of moves has one bit for each.

    Points are numbered too: the cells, then any points between cells that pieces claim, then a sentinel (`nowhere`).
    Short lists of points are padded with that last one.
    """

    cell_count: int
    # By move.
    piece: NDArray[np.uint8]
    footprint: NDArray[np.uint16]
    """The points that it takes from everybody."""
    barred: NDArray[np.uint16]
    """The cells that it takes from its own colour alone."""
    contacts: NDArray[np.uint16]
    """The cells from which its colour can then grow."""
    # By point.
    covering: NDArray[np.uint64]
    """The set of moves over it."""
    span: NDArray[np.uint64]
    """The range of words outside which that set is empty."""
    neighbours: NDArray[np.uint16]
    """The first `side_count` share a side with it, and the rest only a corner."""
    ring: NDArray[np.uint8]
    """How far it is from the centre."""
    # By piece.
    moves_of_piece: NDArray[np.uint64]
    value: NDArray[np.float32]
    bonus: NDArray[np.float32]
    """For placing every piece, and this one last."""
    size_class: NDArray[np.uint8]
    """Its size, where the largest piece's is 5."""
    # By colour.
    opening_moves: NDArray[np.uint64]
    """Its moves that count as touching, while it has placed fewer pieces than `opening_length`."""
    seat: NDArray[np.int64]
    """NOBODY for a shared colour."""
    others: NDArray[np.uint8]
    """The other colours. The first `rival_count` are its rivals, and any more share its seat."""
    side_count: int
    rival_count: int
    opening_length: int
    seat_count: int
    later_seat_wins_ties: bool
    cell_weight: float
    """1 where the largest piece has five cells, and less where cells are smaller."""
    point_unit: float
    """A fifth of the largest piece's value."""

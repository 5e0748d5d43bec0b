"""Encodes the features as the networks' inputs: each cell, from one colour's point of view."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled, inlined
from kittycorner_engine.search.kernel.features import GRADE_BITS, INFLUENCE_BITS, NEARNESS, Features
from kittycorner_engine.search.kernel.tables import RuleTables

# A cell's inputs are grades in one integer: the colour's own influence, the strongest rival's, and then these.
_RIVAL_MOVES_FIRST = 2 * INFLUENCE_BITS  # That rival's nearness, if its turn comes sooner.
_SECOND_RIVAL = _RIVAL_MOVES_FIRST + GRADE_BITS  # The nearness of the next rival.
_PARTNER = _SECOND_RIVAL + GRADE_BITS  # The nearness of the same seat's other colour.
_RING = _PARTNER + GRADE_BITS
INPUT_FIELDS = _RING // GRADE_BITS + 1

MOBILITIES = 9
_MOBILITY_BY_MOVES = np.array([0, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4], np.uint8)


class Encoding(NamedTuple):
    # By colour: the cells that it could still cover.
    cell_count: NDArray[np.int64]
    cells: NDArray[np.uint16]
    inputs: NDArray[np.int64]
    # Working space, by cell.
    rival: NDArray[np.int64]
    second_rival: NDArray[np.int64]
    partner: NDArray[np.int64]


def new_encoding(tables: RuleTables) -> Encoding:
    colours, cells = len(tables.seat), tables.cell_count
    return Encoding(
        cell_count=np.zeros(colours, np.int64),
        cells=np.zeros((colours, cells), np.uint16),
        inputs=np.zeros((colours, cells), np.int64),
        rival=np.zeros(cells, np.int64),
        second_rival=np.zeros(cells, np.int64),
        partner=np.zeros(cells, np.int64),
    )


@compiled
def encode(tables: RuleTables, features: Features, encoding: Encoding, colour: int, to_move: int) -> None:
    _weigh_other_colours(tables, features, encoding, colour, to_move)
    influence, cells, inputs = features.influence[colour], encoding.cells[colour], encoding.inputs[colour]
    for cell in range(tables.cell_count):
        rival, moves_first = encoding.rival[cell] >> 1, encoding.rival[cell] & 1
        inputs[cell] = (
            np.int64(influence[cell])
            | rival << INFLUENCE_BITS
            | moves_first * (rival >> NEARNESS) << _RIVAL_MOVES_FIRST
            | encoding.second_rival[cell] >> 1 >> NEARNESS << _SECOND_RIVAL
            | encoding.partner[cell] >> NEARNESS << _PARTNER
            | np.int64(tables.ring[cell]) << _RING
        )
    count = 0
    for cell in range(tables.cell_count):
        cells[count], inputs[count] = cell, inputs[cell]
        count += influence[cell] != 0
    encoding.cell_count[colour] = count


@compiled
def _weigh_other_colours(tables: RuleTables, features: Features, encoding: Encoding, colour: int, to_move: int) -> None:
    """A rival's influence gets one more bit at the bottom, for moving sooner."""
    encoding.rival.fill(0)
    encoding.second_rival.fill(0)
    encoding.partner.fill(0)
    colours = len(tables.seat)
    for other in range(colours):
        influence = features.influence[other]
        if tables.seat[other] != tables.seat[colour]:
            moves_first = wait(other, to_move, colours) < wait(colour, to_move, colours)
            for cell in range(tables.cell_count):
                strength = np.int64(influence[cell]) << 1 | moves_first
                encoding.second_rival[cell] = max(encoding.second_rival[cell], min(encoding.rival[cell], strength))
                encoding.rival[cell] = max(encoding.rival[cell], strength)
        elif other != colour:
            for cell in range(tables.cell_count):
                encoding.partner[cell] = influence[cell]


@inlined
def wait(colour: int, to_move: int, colour_count: int) -> int:
    """The turns before this colour's."""
    return colour - to_move + colour_count * (colour < to_move)


@inlined
def mobility(features: Features, colour: int, piece: int) -> int:
    """Grades a piece in hand: 0 if it has no move, to 4 if it has many, and 4 more if one of them is safe."""
    moves = min(features.moves_by_piece[colour, piece], len(_MOBILITY_BY_MOVES) - 1)
    grade: int = _MOBILITY_BY_MOVES[moves] + 4 * features.has_safe_move[colour, piece]
    return grade

"""A defence against mirror play: answering every move with its half-turn image, which forces a tie.

Only a move that overlaps its own image (a breaker) can't be mirrored. While the position is symmetrical, the search
is restricted to moves that are breakers, or that leave one to play.
"""

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.kernel.tables import RuleTables


def is_symmetrical(tables: RuleTables, state: State) -> bool:
    """Cells are numbered row by row, so reversing their order turns the board by half a turn."""
    cells = tables.cell_count
    return (
        len(state.hand) == 2
        and np.array_equal(state.hand[0], state.hand[1])
        and np.array_equal(state.usable[0, :cells], state.usable[1, :cells][::-1])
        and np.array_equal(state.contact[0, :cells], state.contact[1, :cells][::-1])
    )


def symmetry_breaking_moves(
    tables: RuleTables, state: State, colour: int, moves: NDArray[np.int64]
) -> NDArray[np.bool_]:
    """A mask of the moves to search. It is never empty."""
    cells = tables.cell_count
    over_their_image = np.bitwise_or.reduce(tables.covering[:cells] & tables.covering[:cells][::-1])
    breakers = np.flatnonzero(_members(over_their_image & state.fitting[colour]))
    # By point and breaker.
    covers = np.zeros((len(tables.covering), len(breakers)), np.bool_)
    covers[tables.footprint[breakers].T, np.arange(len(breakers))] = True
    covers[-1] = False
    image_covers = np.concatenate([covers[:cells][::-1], covers[cells:]])

    # By move and breaker.
    blocked = (covers | image_covers)[tables.footprint[moves]].any(axis=1) | covers[tables.barred[moves]].any(axis=1)
    pieces = tables.piece[moves, None]
    spent = (pieces == tables.piece[breakers]) & (state.hand[colour, pieces] == 1)
    in_reach = _members(state.touching[colour])[breakers] | covers[tables.contacts[moves]].any(axis=1)

    for left_open in (~blocked & ~spent & in_reach, ~blocked & ~spent):
        chosen: NDArray[np.bool_] = np.isin(moves, breakers) | left_open.any(axis=1)
        if chosen.any():
            return chosen
    return np.ones(len(moves), np.bool_)


def _members(moves: NDArray[np.uint64]) -> NDArray[np.bool_]:
    return np.unpackbits(moves.view(np.uint8), bitorder="little").view(np.bool_)

"""A position as sets of moves, which each piece placed narrows or widens."""

from copy import deepcopy
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled, entry_point
from kittycorner_engine.search.kernel.tables import NOBODY, RuleTables

MOST_MOVES = 96
"""In the longest game of any variant."""


class State(NamedTuple):
    """Every array is by colour. A move is legal when it both fits and touches."""

    fitting: NDArray[np.uint64]
    touching: NDArray[np.uint64]
    usable: NDArray[np.uint8]
    """By point: whether the colour may still cover it."""
    contact: NDArray[np.uint8]
    """By point: whether covering it makes contact."""
    hand: NDArray[np.uint8]
    """By piece: the copies left."""
    placed: NDArray[np.int64]
    points: NDArray[np.float32]

    def copy(self) -> "State":
        return deepcopy(self)


@entry_point
def play(tables: RuleTables, state: State, colour: int, move: int) -> None:
    for point in tables.footprint[move]:
        for anyone in range(len(state.placed)):
            bar(tables, state, anyone, point)
    for cell in tables.barred[move]:
        bar(tables, state, colour, cell)
    if state.placed[colour] == 0:
        # Until now, its contacts were its start cells.
        state.contact[colour].fill(0)
    for cell in tables.contacts[move]:
        _add_contact(tables, state, colour, cell)
    _spend(tables, state, colour, tables.piece[move])


@compiled
def bar(tables: RuleTables, state: State, colour: int, point: int) -> None:
    if state.usable[colour, point]:
        state.usable[colour, point] = False
        fitting, covering = state.fitting[colour], tables.covering[point]
        for word in range(tables.span[point, 0], tables.span[point, 1]):
            fitting[word] &= ~covering[word]


@compiled
def _add_contact(tables: RuleTables, state: State, colour: int, cell: int) -> None:
    if state.usable[colour, cell] and not state.contact[colour, cell]:
        state.contact[colour, cell] = True
        touching, covering = state.touching[colour], tables.covering[cell]
        for word in range(tables.span[cell, 0], tables.span[cell, 1]):
            touching[word] |= covering[word]


@compiled
def _spend(tables: RuleTables, state: State, colour: int, piece: int) -> None:
    state.placed[colour] += 1
    state.points[colour] += tables.value[piece]
    state.hand[colour, piece] -= 1
    if state.hand[colour, piece] == 0:
        fitting, spent = state.fitting[colour], tables.moves_of_piece[piece]
        for word in range(len(fitting)):
            fitting[word] &= ~spent[word]
        if not state.hand[colour].any():
            state.points[colour] += tables.bonus[piece]


@compiled
def seat_to_move(tables: RuleTables, state: State, colour: int) -> int:
    seat: int = tables.seat[colour]
    return state.placed[colour] % tables.seat_count if seat == NOBODY else seat


@compiled
def restore(state: State, original: State) -> None:
    copy(state.fitting, original.fitting)
    copy(state.touching, original.touching)
    copy(state.usable, original.usable)
    copy(state.contact, original.contact)
    copy(state.hand, original.hand)
    copy(state.placed, original.placed)
    copy(state.points, original.points)


@compiled
def copy(target: NDArray[Any], source: NDArray[Any]) -> None:
    """Assigning to a slice would allocate, in case the two overlap."""
    for index in range(source.size):
        target.flat[index] = source.flat[index]

"""Puts a variant and its positions into the kernel's terms, by asking the engine's own rules."""

from dataclasses import replace
from functools import cache
from itertools import count
from math import hypot

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.position import Position
from kittycorner_engine.rules.conditions import Avoid, Condition, Cover, Territory
from kittycorner_engine.search.kernel.features import GRADES
from kittycorner_engine.search.kernel.state import State, play
from kittycorner_engine.search.kernel.tables import NOBODY, RuleTables
from kittycorner_engine.search.move_index import move_index_of
from kittycorner_engine.variant import Variant


class Rulebook:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.move_index = move_index_of(variant.board, variant.contact, variant.pieces)
        self._colours = range(1, len(variant.colours) + 1)
        self._under_way = Territory(placed=(0,) * len(variant.pieces))
        self._opening_moves = {
            start: self._moves(start, Territory(), Avoid, Cover) for start in Position.start(variant).layout.starts
        }
        self.tables = self._tables()
        self.start = self._start()

    def tables_of(self, position: Position) -> RuleTables:
        """They differ from `tables` only where colours have traded starts."""
        starts = map(position.layout.start_of, self._colours)
        return self.tables._replace(opening_moves=np.array([self._opening_moves[start] for start in starts]))

    def state_of(self, position: Position) -> State:
        state = self.start.copy()
        self._mark_starts(state, position)
        for move in position.moves:
            play(self.tables, state, move.colour - 1, self.move_index.move_of(move.cells))
        for colour in position.withdrawn:
            state.fitting[colour - 1] = 0
        for colour in self._colours:
            # A reserved start stays closed all through a search, since its owner is about to cover it.
            if closed := position.layout.reserved & ~position.layout.start_of(colour):
                state.fitting[colour - 1] &= ~self.move_index.moves_over(closed)
        return state

    def _tables(self) -> RuleTables:
        variant, move_index, scoring = self.variant, self.move_index, self.variant.scoring
        largest = max(variant.pieces, key=lambda piece: piece.size)
        sides, corners = map(
            move_index.neighbours, (variant.board.grid.edge_neighbours, variant.board.grid.corner_neighbours)
        )
        seats = [self._owner(colour) for colour in self._colours]
        return RuleTables(
            cell_count=len(variant.board.cells),
            piece=move_index.piece,
            footprint=move_index.footprint,
            barred=move_index.sides if self._bars_own_sides() else np.empty((len(move_index.piece), 0), np.uint16),
            contacts=move_index.contacts,
            covering=move_index.covering,
            span=move_index.span,
            neighbours=np.hstack([sides, corners]),
            ring=self._rings(),
            moves_of_piece=np.array([move_index.as_set(move_index.piece == at) for at in range(len(variant.pieces))]),
            value=np.array([scoring.value(piece) for piece in variant.pieces], np.float32),
            bonus=np.array([scoring.bonus(piece) for piece in variant.pieces], np.float32),
            size_class=np.array([round(5 * piece.size / largest.size) for piece in variant.pieces], np.uint8),
            opening_moves=np.array([self._opening_moves[self._start_mask(colour)] for colour in self._colours]),
            seat=np.array(seats, np.int64),
            others=np.array([_rivals_first(seats, colour) for colour in range(len(seats))], np.uint8),
            side_count=sides.shape[1],
            rival_count=len(seats) - seats.count(seats[0]),
            opening_length=self._opening_length(),
            seat_count=len(variant.colours_by_seat),
            later_seat_wins_ties=scoring.later_seat_wins_ties,
            cell_weight=5 / largest.size,
            point_unit=scoring.value(largest) / 5,
        )

    def _start(self) -> State:
        colours, points = len(self._colours), self.move_index.nowhere + 1
        starts = list(map(self._start_mask, self._colours))
        state = State(
            fitting=np.array([self._moves(start, self._under_way, Avoid) for start in starts]),
            touching=np.array([self._moves(start, self._under_way, Cover) for start in starts]),
            usable=np.ones((colours, points), np.uint8),
            contact=np.zeros((colours, points), np.uint8),
            hand=np.array([[piece.count for piece in self.variant.pieces]] * colours, np.uint8),
            placed=np.zeros(colours, np.int64),
            points=np.zeros(colours, np.float32),
        )
        state.usable[:, self.move_index.nowhere] = False
        self._mark_starts(state, Position.start(self.variant))
        return state

    def _mark_starts(self, state: State, position: Position) -> None:
        """Before a colour's first piece, its start cells are its contacts."""
        state.contact.fill(False)
        for colour in self._colours:
            state.contact[colour - 1, self.move_index.points_in(position.layout.start_of(colour))] = True

    def _moves(self, start: int, own: Territory, *kinds: type[Condition]) -> NDArray[np.uint64]:
        """The moves on an empty board that meet these kinds of condition."""
        variant, move_index = self.variant, self.move_index
        is_free = np.array([variant.contact.is_free(piece) for piece in variant.pieces])[move_index.piece]
        moves = np.zeros(move_index.words, np.uint64)
        for free in (False, True):
            conditions = [found for found in self._conditions(start, own, free) if isinstance(found, kinds)]
            moves |= move_index.satisfying(conditions) & move_index.as_set(is_free == free)
        return moves

    def _conditions(self, start: int, own: Territory, free: bool = False) -> list[Condition]:
        return self.variant.contact.conditions(self.variant.board, 0, own, start, free)

    def _opening_length(self) -> int:
        start = self._start_mask(1)
        later = self._conditions(start, self._under_way)
        return next(length for length in count() if self._conditions(start, Territory(placed=(0,) * length)) == later)

    def _bars_own_sides(self) -> bool:
        conditions = self._conditions(self._start_mask(1), replace(self._under_way, sides=self.variant.board.mask))
        return any(isinstance(condition, Avoid) and condition.points for condition in conditions)

    def _start_mask(self, colour: int) -> int:
        return self.variant.board.mask_of(self.variant.starts(colour))

    def _owner(self, colour: int) -> int:
        return next((seat for seat, owned in enumerate(self.variant.colours_by_seat) if colour in owned), NOBODY)

    def _rings(self) -> NDArray[np.uint8]:
        board = self.variant.board
        cells = map(board.point_at, board.names)
        distances = np.array([hypot(x / (board.width - 1) - 0.5, y / (board.height - 1) - 0.5) for x, y in cells])
        # Rounded first, so that cells which mirror each other land in the same ring.
        return np.array(np.round(distances / distances.max(), 6) * (GRADES - 0.5), np.uint8)


def _rivals_first(seats: list[int], colour: int) -> list[int]:
    others = [other for other in range(len(seats)) if other != colour]
    return sorted(others, key=lambda other: seats[other] == seats[colour])


@cache
def rulebook_of(variant: Variant) -> Rulebook:
    return Rulebook(variant)

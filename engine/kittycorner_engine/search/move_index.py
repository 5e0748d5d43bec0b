"""Gives each point and each placement of a board a number, and lists them as arrays for the kernel."""

from collections.abc import Callable, Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.geometry.board import Board, bits_in
from kittycorner_engine.geometry.names import Cells, Point
from kittycorner_engine.pieces import Piece
from kittycorner_engine.placements import placements_of
from kittycorner_engine.rules.conditions import Avoid, Condition, ContactRule
from kittycorner_engine.stamps import Stamp

# Sets of moves are handled in whole blocks of words, which suits vector instructions.
_BLOCK = 8


class MoveIndex:
    """Moves are numbered from the bottom of the board up, so the moves over any one cell lie close together."""

    def __init__(self, board: Board, contact: ContactRule, pieces: tuple[Piece, ...]) -> None:
        self._board = board
        self._placements = placements_of(board, contact, pieces)
        stamps = self._placements.stamps
        self._bits = [*board.names, *bits_in(self._placements.space & ~board.mask)]
        self.nowhere = len(self._bits)
        # Neighbours can lie off the board on any side, so bits are looked up with a margin.
        self._margin = board.stride * board.height
        self._point_by_bit = np.full(3 * self._margin, self.nowhere, np.uint16)
        self._point_by_bit[np.array(self._bits) + self._margin] = range(self.nowhere)

        moves = [(handle, index) for index, stamp in enumerate(stamps) for handle in self._handles(stamp)]
        self._handle, self._stamp = np.array(sorted(moves), np.int32).T
        self.piece = np.array([stamp.piece for stamp in stamps], np.uint8)[self._stamp]
        self.words = -(-len(moves) // (64 * _BLOCK)) * _BLOCK

        shapes = [(stamp.cells << self._margin, stamp) for stamp in stamps]
        sides = [stamp.sides_at(self._margin) & ~cells for cells, stamp in shapes]
        corners = [stamp.corners_at(self._margin) & ~cells for cells, stamp in shapes]
        self.footprint = self._points_by_move(stamp.footprint << self._margin for stamp in stamps)
        self.sides = self._points_by_move(sides)
        self.contacts = self._points_by_move(map(contact.contacts, sides, corners))
        self.covering = self._covering()
        self.span = np.array([_span(moves) for moves in self.covering], np.uint64)

    def cells_of(self, move: int) -> Cells:
        handle, stamp = int(self._handle[move]), self._placements.stamps[self._stamp[move]]
        return tuple(self._board.names[handle + offset] for offset in stamp.offsets)

    def move_of(self, cells: Cells) -> int:
        found = self._placements.find(self._board.mask_of(cells))
        if found is None:
            raise ValueError(f"{','.join(cells)} is not a piece")
        stamp, handle = found
        moves = range(*np.searchsorted(self._handle, np.array([handle, handle + 1], np.int32)))
        return next(move for move in moves if self._placements.stamps[self._stamp[move]] is stamp)

    def points_in(self, mask: int) -> NDArray[np.uint16]:
        return self._point_by_bit[[bit + self._margin for bit in bits_in(mask & self._placements.space)]]

    def as_set(self, chosen: NDArray[np.bool_]) -> NDArray[np.uint64]:
        padded = np.pad(chosen, (0, 64 * self.words - len(chosen)))
        return np.packbits(padded, bitorder="little").view(np.uint64)

    def moves_over(self, mask: int) -> NDArray[np.uint64]:
        moves: NDArray[np.uint64] = np.bitwise_or.reduce(self.covering[self.points_in(mask)])
        return moves

    def satisfying(self, conditions: Iterable[Condition]) -> NDArray[np.uint64]:
        moves = self.as_set(np.ones(len(self.piece), np.bool_))
        for condition in conditions:
            over = self.moves_over(condition.points)
            moves &= ~over if isinstance(condition, Avoid) else over
        return moves

    def neighbours(self, of: Callable[[Point], Iterable[Point]]) -> NDArray[np.uint16]:
        """By cell: the cells at the places that `of` gives."""
        around = [list(map(self._board.bit_at, of(self._board.point_at(bit)))) for bit in self._board.names]
        return self._point_by_bit[_padded(around, -self._margin) + self._margin]

    def _handles(self, stamp: Stamp) -> Iterable[int]:
        handles = stamp.handles
        for offset in stamp.offsets:
            handles &= self._board.mask >> offset
        return bits_in(handles)

    def _points_by_move(self, masks_by_stamp: Iterable[int]) -> NDArray[np.uint16]:
        """The masks have their handle at the margin's bit. Padding lands in the margin, wherever the handle is."""
        bits = _padded([list(bits_in(mask)) for mask in masks_by_stamp], 0)
        return np.ascontiguousarray(self._point_by_bit[bits[self._stamp] + self._handle[:, None]])

    def _covering(self) -> NDArray[np.uint64]:
        covering = np.zeros((self.nowhere + 1, self.words), np.uint64)
        word, bit = np.divmod(np.arange(len(self.piece), dtype=np.uint64), np.uint64(64))
        for points in self.footprint.T:
            np.add.at(covering, (points, word), np.uint64(1) << bit)
        covering[self.nowhere] = 0
        return covering


@cache
def move_index_of(board: Board, contact: ContactRule, pieces: tuple[Piece, ...]) -> MoveIndex:
    return MoveIndex(board, contact, pieces)


def _padded(lists: list[list[int]], padding: int) -> NDArray[np.int32]:
    longest = max(map(len, lists))
    return np.array([items + [padding] * (longest - len(items)) for items in lists], np.int32)


def _span(moves: NDArray[np.uint64]) -> tuple[int, int]:
    blocks = np.flatnonzero(moves) // _BLOCK
    return (blocks[0] * _BLOCK, (blocks[-1] + 1) * _BLOCK) if len(blocks) else (0, 0)

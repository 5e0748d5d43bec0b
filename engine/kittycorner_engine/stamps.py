"""A stamp is one orientation of a piece as bit masks, and its handle is its first cell.

A placement is a stamp, and the bit of the board that its handle lands on.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property

from kittycorner_engine.geometry.board import Board, bits_in
from kittycorner_engine.geometry.names import Cells, Point
from kittycorner_engine.pieces import Piece
from kittycorner_engine.rules.conditions import ContactRule


class Stamp:
    """One orientation of one piece. Its masks have the handle at bit 0."""

    def __init__(
        self, board: Board, contact: ContactRule, piece: Piece, index: int, orientation: int, number: int
    ) -> None:
        shape = piece.orientations[orientation].cells
        self.piece = index
        self.orientation = orientation
        self.number = number
        """Its place among all the variant's stamps."""
        self.is_free = contact.is_free(piece)
        self.handles = cells_by_kind(board)[shape[0][2]]
        """Every cell of the same kind as the handle."""
        self._board = board
        # Any handle of the right kind shows the same neighbours, even if they lie off the board.
        self._origin = x, y = board.point_at(next(bits_in(self.handles)))
        cells = [(x + dx, y + dy) for dx, dy, _ in shape]
        self.cells = self._mask(cells)
        self.footprint = self.cells | self._mask(contact.claims(cells))
        self.offsets = tuple(bits_in(self.cells))
        self.kinds = tuple(kind for _, _, kind in shape)
        # Neighbours can lie below the handle, and an int has no negative bits.
        self._lift = board.grid.reach * (board.stride + 1)
        self._sides = self._mask((near for cell in cells for near in board.grid.edge_neighbours(cell)), self._lift)
        self._corners = self._mask((near for cell in cells for near in board.grid.corner_neighbours(cell)), self._lift)

    def sides_at(self, handle: int) -> int:
        return self._sides << handle >> self._lift

    def corners_at(self, handle: int) -> int:
        return self._corners << handle >> self._lift

    @cached_property
    def placements(self) -> dict[int, Cells]:
        """The cells covered from each handle that keeps the whole piece on the board."""
        offsets, names = self.offsets, self._board.names
        handles = self.handles
        for offset in offsets:
            handles &= self._board.mask >> offset
        return {handle: tuple([names[handle + offset] for offset in offsets]) for handle in bits_in(handles)}

    def _mask(self, points: Iterable[Point], lift: int = 0) -> int:
        zero = self._board.bit_at(self._origin) - lift
        return sum(1 << self._board.bit_at(point) - zero for point in set(points))


@cache
def cells_by_kind(board: Board) -> dict[int, int]:
    masks: defaultdict[int, int] = defaultdict(int)
    for bit in board.names:
        masks[board.grid.kind(board.point_at(bit)) or 0] |= 1 << bit
    return masks

"""The tables of a variant's placements, built on first use and shared by all its positions."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property
from itertools import count

from kittycorner_engine.anchors import AnchorTable
from kittycorner_engine.geometry.board import Board
from kittycorner_engine.pieces import Piece
from kittycorner_engine.rules.conditions import ContactRule
from kittycorner_engine.stamps import Stamp, cells_by_kind


class Placements:
    """One set of pieces on one board."""

    def __init__(self, board: Board, contact: ContactRule, pieces: tuple[Piece, ...]) -> None:
        self._board, self._contact, self._pieces = board, contact, pieces
        numbers = count()
        self.stamps = [
            Stamp(board, contact, piece, index, orientation, next(numbers))
            for index, piece in enumerate(pieces)
            for orientation in range(len(piece.orientations))
        ]
        self.space = sum(1 << board.bit_at(point) for point in board.points)
        self._by_cells: defaultdict[int, list[Stamp]] = defaultdict(list)
        for stamp in self.stamps:
            self._by_cells[stamp.cells].append(stamp)

    @cached_property
    def anchor_tables(self) -> dict[bool, list[AnchorTable]]:
        """A table for each kind of cell, grouped by whether the pieces may be placed without contact."""
        groups: defaultdict[bool, list[Stamp]] = defaultdict(list)
        for stamp in self.stamps:
            groups[stamp.is_free].append(stamp)
        kinds = cells_by_kind(self._board).items()
        return {
            free: [AnchorTable(stamps, kind, anchors) for kind, anchors in kinds] for free, stamps in groups.items()
        }

    def find(self, mask: int) -> tuple[Stamp, int] | None:
        """The stamp and handle that cover exactly these cells."""
        if mask:
            handle = (mask & -mask).bit_length() - 1
            for stamp in self._by_cells.get(mask >> handle, ()):
                if stamp.handles >> handle & 1:
                    return stamp, handle
        return None

    def __reduce__(self) -> tuple[Callable[..., "Placements"], tuple[object, ...]]:
        # A position that is sent to a worker process uses that process's tables.
        return placements_of, (self._board, self._contact, self._pieces)


@cache
def placements_of(board: Board, contact: ContactRule, pieces: tuple[Piece, ...]) -> Placements:
    return Placements(board, contact, pieces)

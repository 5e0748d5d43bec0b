"""The tables of a variant's placements, built on first use and shared by all its positions."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache, cached_property

from kittycorner_engine.bit_selection import BitSelector, Chunks, in_chunks
from kittycorner_engine.geometry.board import Board, bits_in
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.pieces import Piece
from kittycorner_engine.rules.conditions import ContactRule
from kittycorner_engine.stamps import Stamp, cells_by_kind
from kittycorner_engine.subset_filter import SubsetFilter

_NEARBY = 9


class AnchorTable:
    """Every way to lay some stamps over one cell, the anchor. It is the same for all anchors of one kind."""

    def __init__(self, stamps: list[Stamp], kind: int, anchors: int) -> None:
        self.anchors = anchors
        self.ways = ways = [
            (stamp, offset)
            for stamp in stamps
            for offset, cell_kind in zip(stamp.offsets, stamp.kinds, strict=True)
            if cell_kind == kind
        ]
        """Each way is a stamp, and the anchor's bit offset from the stamp's handle."""
        # With the anchor in the middle of a byte, most rows around it cost the filter one look-up and not two.
        self.lift = max(offset for _, offset in ways) // 8 * 8 + 12
        needs = [stamp.footprint << self.lift - offset for stamp, offset in ways]
        self._order = order = _alike_together(needs)
        self.indexes = in_chunks(order)
        """For each bit of a mask of ways, its index in `ways`."""
        self.by_space = SubsetFilter([needs[way] for way in order])
        """Takes the open points, shifted so that the anchor is at bit `lift`."""
        self.by_hand = SubsetFilter([1 << ways[way][0].piece for way in order])
        self.selector = BitSelector(len(ways))
        self._cells: dict[int, Chunks[Cells]] = {}

    def cells_at(self, anchor: int) -> Chunks[Cells]:
        """The cells that each way covers. Empty for a way that leaves the board."""
        if anchor not in self._cells:
            cells = [stamp.placements.get(anchor - offset, ()) for stamp, offset in self.ways]
            self._cells[anchor] = in_chunks([cells[way] for way in self._order])
        return self._cells[anchor]


def _alike_together(needs: list[int]) -> list[int]:
    """An order in which ways that need the same nearby points are neighbours, since they mostly fit or fail as one."""
    nearby = [bit for bit, _ in Counter(bit for need in needs for bit in bits_in(need)).most_common(_NEARBY)]
    return sorted(range(len(needs)), key=lambda way: [needs[way] >> bit & 1 for bit in nearby])


class Placements:
    """One set of pieces on one board."""

    def __init__(self, board: Board, contact: ContactRule, pieces: tuple[Piece, ...]) -> None:
        self._board, self._contact, self._pieces = board, contact, pieces
        self.stamps = [
            Stamp(board, contact, piece, index, orientation)
            for index, piece in enumerate(pieces)
            for orientation in range(len(piece.orientations))
        ]
        self.space = sum(1 << board.bit_at(point) for point in board.points)
        self._by_cells: defaultdict[int, list[Stamp]] = defaultdict(list)
        for stamp in self.stamps:
            self._by_cells[stamp.cells].append(stamp)

    @cached_property
    def anchor_tables(self) -> list[tuple[bool, list[AnchorTable]]]:
        """A table for each kind of cell, grouped by whether the pieces may be placed without contact."""
        groups: defaultdict[bool, list[Stamp]] = defaultdict(list)
        for stamp in self.stamps:
            groups[self._contact.is_free(self._pieces[stamp.piece])].append(stamp)
        kinds = cells_by_kind(self._board).items()
        return [
            (free, [AnchorTable(stamps, kind, anchors) for kind, anchors in kinds]) for free, stamps in groups.items()
        ]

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

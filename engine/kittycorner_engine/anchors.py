"""The ways to lay a piece over one cell, the anchor. They are the same for all anchors of one kind.

A *window* is what decides which ways fit: the hand in its lowest bits, and above them the open points, shifted so that
the anchor is at bit `AnchorTable.lift`.
"""

from collections import Counter
from functools import reduce
from operator import or_

from kittycorner_engine.geometry.board import bits_in
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.stamps import Stamp
from kittycorner_engine.subset_filter import SubsetFilter

Way = tuple[Stamp, int]
"""A stamp, and the anchor's bit offset from the stamp's handle."""

_NEAREST = 4


class Fan:
    """The ways that are left once the anchor's nearest points are known. At a corner in Classic, 127 of 414."""

    def __init__(self, table: "AnchorTable", ways: list[Way], pieces: int) -> None:
        self.table = table
        self.ways = ways
        self.numbered = [(stamp.number, offset) for stamp, offset in ways]
        footprints = [table.footprint(way) for way in ways]
        self.reach = reduce(or_, footprints, 0)
        """The points of a window that any of these ways needs."""
        needs = [footprint | 1 << stamp.piece for footprint, (stamp, _) in zip(footprints, ways, strict=True)]
        self.fitting = SubsetFilter(needs, max(self.reach.bit_length(), pieces)).passing
        """From a window to a mask of `ways`."""
        self.cells: dict[int, list[Cells]] = {}
        """What `cells_at` has given so far."""

    def cells_at(self, anchor: int) -> list[Cells]:
        """The cells that each way covers. Empty for a way that leaves the board."""
        cells = self.cells[anchor] = [stamp.placements.get(anchor - offset, ()) for stamp, offset in self.ways]
        return cells


class AnchorTable:
    def __init__(self, stamps: list[Stamp], kind: int, anchors: int, pieces: int) -> None:
        self.anchors = anchors
        self._pieces = pieces
        self._ways = [
            (stamp, offset)
            for stamp in stamps
            for offset, cell_kind in zip(stamp.offsets, stamp.kinds, strict=True)
            if cell_kind == kind
        ]
        # With the anchor in the middle of a byte, most rows around it cost the filter one look-up and not two.
        self.lift = (max(offset for _, offset in self._ways) + pieces) // 8 * 8 + 12
        needed = Counter(bit for way in self._ways for bit in bits_in(self.footprint(way)) if bit != self.lift)
        self.nearest = sum(1 << bit for bit, _ in needed.most_common(_NEAREST))
        self.fans: dict[int, Fan] = {}
        """What `fan_for` has given so far."""

    def fan_for(self, open_points: int) -> Fan:
        """Given which of a window's `nearest` points are open."""
        ways = [way for way in self._ways if not self.footprint(way) & self.nearest & ~open_points]
        fan = self.fans[open_points] = Fan(self, ways, self._pieces)
        return fan

    def footprint(self, way: Way) -> int:
        stamp, offset = way
        return stamp.footprint << self.lift - offset

"""The ways to lay a piece over one cell, the anchor. They are the same for all anchors of one kind.

A *window* is the board's points, shifted so that the anchor is at bit `AnchorTable.lift`.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache

from kittycorner_engine.geometry.board import bits_in
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.needs import MOST_CANDIDATES, Needs
from kittycorner_engine.stamps import Stamp

Way = tuple[Stamp, int]
"""A stamp, and the anchor's bit offset from the stamp's handle."""
Ways = bytes
"""Indexes into a fan's ways, in order."""

_NEAREST = 4
# In Classic, six windows in seven have been seen before. This many take about 10 MB.
_MOST_WINDOWS = 60_000


class Fan:
    """The ways that are left once the anchor's nearest points are known. At a corner in Classic, 127 of 414."""

    def __init__(self, table: "AnchorTable", ways: list[Way]) -> None:
        self.table = table
        self.ways = ways
        self.numbered = [(stamp.number, offset) for stamp, offset in ways]
        footprints = Needs([table.footprint(way) for way in ways])
        self.reach = footprints.bits
        """The points of a window that any of these ways needs."""
        self.covering = footprints.any_of
        """From points of a window to the ways that cover any of them."""
        self.of_pieces = _ways_of_pieces(tuple(stamp.piece for stamp, _ in ways))
        """From a mask of pieces to their ways."""
        self.fitting: dict[int, Ways] = {}
        self.cells: dict[int, list[Cells]] = {}
        """What `sift` and `cells_at` have given so far."""
        self._all = bytes(range(len(ways)))

    def sift(self, near: int) -> Ways:
        """The ways that fit, whatever the hand, given which points of its reach are open."""
        if (ways := self.fitting.get(near)) is None:
            _make_room_in(self.fitting)
            ways = self.fitting[near] = self._all.translate(None, self.covering(self.reach ^ near))
        return ways

    def cells_at(self, anchor: int) -> list[Cells]:
        """The cells that each way covers. Empty for a way that leaves the board."""
        cells = self.cells[anchor] = [stamp.placements.get(anchor - offset, ()) for stamp, offset in self.ways]
        return cells


class AnchorTable:
    def __init__(self, stamps: list[Stamp], kind: int, anchors: int) -> None:
        self.anchors = anchors
        self._ways = [
            (stamp, offset)
            for stamp in stamps
            for offset, cell_kind in zip(stamp.offsets, stamp.kinds, strict=True)
            if cell_kind == kind
        ]
        # With the anchor in the middle of a byte, most rows around it cost one look-up and not two.
        self.lift = (max(offset for _, offset in self._ways) + 3) // 8 * 8 + 4
        needed = Counter(bit for way in self._ways for bit in bits_in(self.footprint(way)) if bit != self.lift)
        self.nearest = sum(1 << bit for bit, _ in needed.most_common(_NEAREST))
        self.fans: dict[int, list[Fan]] = {}
        """What `fans_for` has given so far."""

    def fans_for(self, open_points: int) -> list[Fan]:
        """Given which of a window's `nearest` points are open. There are several if one can't hold all the ways."""
        if (fans := self.fans.get(open_points)) is None:
            ways = [way for way in self._ways if not self.footprint(way) & self.nearest & ~open_points]
            starts = range(0, len(ways), MOST_CANDIDATES)
            fans = self.fans[open_points] = [Fan(self, ways[start : start + MOST_CANDIDATES]) for start in starts]
        return fans

    def footprint(self, way: Way) -> int:
        stamp, offset = way
        return stamp.footprint << self.lift - offset


@cache
def _ways_of_pieces(pieces: tuple[int, ...]) -> Callable[[int], bytes]:
    """Fans that are turns of each other share this, since a search asks each of them about the same hand."""
    return lru_cache(maxsize=8)(Needs([1 << piece for piece in pieces]).any_of)


_remembering: list[dict[int, Ways]] = []
"""Each fan's `fitting`, once for each window in it."""


def _make_room_in(fitting: dict[int, Ways]) -> None:
    if len(_remembering) >= _MOST_WINDOWS:
        for each in _remembering:
            each.clear()
        _remembering.clear()
    _remembering.append(fitting)

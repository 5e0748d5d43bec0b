"""Lists legal moves: for each cell where a piece could make contact (an anchor), filters the ways to cover it."""

from collections.abc import Iterator

from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.layout import Layout
from kittycorner_engine.placements import AnchorTable
from kittycorner_engine.rules.conditions import Avoid, Cover
from kittycorner_engine.stamps import Stamp


def can_move(layout: Layout, colour: int) -> bool:
    return any(_legal_ways(layout, colour))


def legal_placements(layout: Layout, colour: int) -> Iterator[tuple[Stamp, int]]:
    """The stamp and handle of each legal move. What a seed makes the computer play depends on their order."""
    for table, anchor, ways in _legal_ways(layout, colour):
        indexes: list[int] = []
        table.selector.add(indexes, table.indexes, ways)
        for way in sorted(indexes):
            stamp, offset = table.ways[way]
            yield stamp, anchor - offset


def legal_moves(layout: Layout, colour: int) -> list[Cells]:
    moves: list[Cells] = []
    for table, anchor, ways in _legal_ways(layout, colour):
        table.selector.add(moves, table.cells_at(anchor), ways)
    return moves


def legal_handles(layout: Layout, colour: int) -> dict[str, list[list[int]]]:
    pieces = layout.variant.pieces
    indexes = {bit: index for index, bit in enumerate(layout.variant.board.names)}
    by_piece: list[list[list[int]]] = [[[] for _ in piece.orientations] for piece in pieces]
    for stamp, handle in legal_placements(layout, colour):
        by_piece[stamp.piece][stamp.orientation].append(indexes[handle])
    return {piece.name: list(map(sorted, found)) for piece, found in zip(pieces, by_piece, strict=True) if any(found)}


def touch_points(layout: Layout, colour: int) -> int:
    """The cells through which some legal placement makes its contact."""
    covered = {free: 0 for free, _ in layout.placements.anchor_tables}
    variant = layout.variant
    for stamp, handle in legal_placements(layout, colour):
        covered[variant.contact.is_free(variant.pieces[stamp.piece])] |= stamp.cells << handle
    points = 0
    for free, cells in covered.items():
        for condition in layout.conditions(colour, free):
            if isinstance(condition, Cover) and condition.is_contact:
                points |= condition.points & cells
    return points


def _demands(layout: Layout, colour: int, free: bool) -> tuple[int, list[int]]:
    """The points that a piece may use, and the masks that it has to cover a point of."""
    space = layout.placements.space & ~layout.taken
    covers = []
    for condition in layout.conditions(colour, free):
        if isinstance(condition, Avoid):
            space &= ~condition.points
        else:
            covers.append(condition.points)
    return space, covers


def _legal_ways(layout: Layout, colour: int) -> Iterator[tuple[AnchorTable, int, int]]:
    """Yields an anchor's table, the anchor, and a mask of the table's legal ways. No placement comes twice."""
    hand = ~layout.territory(colour).used_up
    for free, anchor_tables in layout.placements.anchor_tables:
        space, covers = _demands(layout, colour, free)
        contacts = covers.pop() & space if covers else space
        for table in anchor_tables:
            in_hand, lift, fitting = table.by_hand.passing(hand), table.lift, table.by_space.passing
            anchors = contacts & table.anchors if in_hand else 0
            while anchors:
                anchor = anchors.bit_length() - 1
                ways = fitting(space << lift >> anchor, in_hand)
                for cover in covers:
                    ways &= ~fitting((space & ~cover) << lift >> anchor, ways)
                if ways:
                    yield table, anchor, ways
                # Every placement over this anchor has now been seen, so later anchors must keep off it.
                anchor_mask = 1 << anchor
                anchors ^= anchor_mask
                space ^= anchor_mask

"""Finds legal moves: for each cell where a piece could make contact (an anchor), sifts the ways to cover it.

A layout remembers each colour's moves, and hands them on to the next. Another colour's piece can then only take some
away, so only the anchors that it has come near are sifted again.
"""

from kittycorner_engine.anchors import AnchorTable, Fan
from kittycorner_engine.geometry.board import bits_in
from kittycorner_engine.layout import Layout
from kittycorner_engine.move_set import Demands, Found, MoveSet
from kittycorner_engine.rules.conditions import Avoid
from kittycorner_engine.stamps import Stamp


def move_set(layout: Layout, colour: int) -> MoveSet:
    earlier, taken = layout.move_sets.get(colour), layout.taken
    if earlier is not None and earlier.taken == taken:
        return earlier
    own, reserved = layout.territory(colour), layout.reserved
    if earlier and earlier.own is own and earlier.reserved == reserved and layout.variant.contact.others_only_block:
        found = _narrow(earlier.found, taken ^ earlier.taken, earlier.hand)
        moves = MoveSet(taken, reserved, own, earlier.hand, earlier.demands, found)
    else:
        moves = MoveSet(taken, reserved, own, layout.placements.full_hand ^ own.used_up, {}, [])
        for free, tables in layout.placements.anchor_tables.items():
            demands = moves.demands[free] = _demands(layout, colour, free)
            _search(tables, demands, moves)
    layout.move_sets[colour] = moves
    return moves


def can_move(layout: Layout, colour: int) -> bool:
    """Unless the colour's moves are being followed, this stops at the first that it finds."""
    if (known := layout.move_sets.get(colour)) and known.own is layout.territory(colour):
        return bool(move_set(layout, colour).found)
    hand = layout.placements.full_hand ^ layout.territory(colour).used_up
    for free, tables in layout.placements.anchor_tables.items():
        demands = _demands(layout, colour, free)
        space = demands.allowed & ~layout.taken
        for table in tables:
            for anchor in bits_in(table.anchors & space & (demands.covers[-1] if demands.covers else -1)):
                if _can_cover(table, anchor, space, demands.covers, hand):
                    return True
    return False


def legal_placements(layout: Layout, colour: int) -> list[tuple[Stamp, int]]:
    return move_set(layout, colour).stamps()


def touch_points(layout: Layout, colour: int) -> list[int]:
    """The bits of the cells through which some legal placement makes its contact, in order."""
    moves, points = move_set(layout, colour), set()
    for free, tables in layout.placements.anchor_tables.items():
        demands = moves.demands[free]
        space = demands.allowed & ~layout.taken
        for table in tables:
            with_ways = {anchor for anchor, fan, _, _ in moves.found if fan.table is table}
            for anchor in bits_in(demands.contacts & space & table.anchors):
                # An anchor may have no ways only because they were all counted at other anchors.
                if anchor in with_ways or _can_cover(table, anchor, space, demands.covers, moves.hand):
                    points.add(anchor)
    return sorted(points)


def _demands(layout: Layout, colour: int, free: bool) -> Demands:
    allowed, covers, contacts = layout.placements.space, [], 0
    for condition in layout.conditions(colour, free):
        if isinstance(condition, Avoid):
            allowed ^= allowed & condition.points
        else:
            covers.append(condition.points)
            if condition.is_contact:
                contacts |= condition.points
    return Demands(allowed, covers, contacts)


def _search(tables: list[AnchorTable], demands: Demands, moves: MoveSet) -> None:
    space, covers, hand = demands.allowed & ~moves.taken, demands.covers[:-1], moves.hand
    contacts = demands.covers[-1] & space if demands.covers else space
    for table in tables:
        anchors, lift, nearest, fans = contacts & table.anchors, table.lift, table.nearest, table.fans
        while anchors:
            anchor = anchors.bit_length() - 1
            around = space << lift >> anchor
            fan = fans.get(around & nearest) or table.fan_for(around & nearest)
            near = around & fan.reach
            ways = fan.fitting(near | hand)
            for cover in covers:
                ways &= ~_missing(cover, fan, anchor, near, hand)
            if ways:
                moves.found.append((anchor, fan, near, ways))
            # Every placement over this anchor has now been seen, so later anchors must keep off it.
            anchor_mask = 1 << anchor
            anchors ^= anchor_mask
            space ^= anchor_mask


def _narrow(known: list[Found], lost: int, hand: int) -> list[Found]:
    """The very same list, if no move is lost."""
    found, has_changed = [], False
    for entry in known:
        anchor, fan, near, ways = entry
        closed = lost << fan.table.lift >> anchor & near
        if not closed or (left := ways & fan.fitting(near ^ closed | hand)) == ways:
            found.append(entry)
            continue
        has_changed = True
        if left:
            found.append((anchor, fan, near ^ closed, left))
    return found if has_changed else known


def _can_cover(table: AnchorTable, anchor: int, space: int, covers: list[int], hand: int) -> bool:
    around = space << table.lift >> anchor
    fan = table.fans.get(around & table.nearest) or table.fan_for(around & table.nearest)
    near = around & fan.reach
    ways = fan.fitting(near | hand)
    for cover in covers:
        if not cover >> anchor & 1:
            ways &= ~_missing(cover, fan, anchor, near, hand)
    return bool(ways)


def _missing(cover: int, fan: Fan, anchor: int, near: int, hand: int) -> int:
    """The ways that fit without any of these points."""
    return fan.fitting(near & ~(cover << fan.table.lift >> anchor) | hand)

"""Finds legal moves: for each cell where a piece could make contact (an anchor), sifts the ways to cover it.

A layout remembers each colour's moves, and hands them on to the next. Another colour's piece can then only take some
away, so only the anchors that it has come near are sifted again.
"""

from kittycorner_engine.anchors import AnchorTable, Fan, Ways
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
        moves = MoveSet(taken, reserved, own, earlier.demands, _narrow(earlier.found, taken ^ earlier.taken))
    else:
        moves = MoveSet(taken, reserved, own, {}, [])
        for free, tables in layout.placements.anchor_tables.items():
            demands = moves.demands[free] = _demands(layout, colour, free)
            _search(tables, demands, moves)
    layout.move_sets[colour] = moves
    return moves


def can_move(layout: Layout, colour: int) -> bool:
    """Unless the colour's moves are being followed, this stops at the first that it finds."""
    own = layout.territory(colour)
    if (known := layout.move_sets.get(colour)) and known.own is own:
        return bool(move_set(layout, colour).found)
    for free, tables in layout.placements.anchor_tables.items():
        demands = _demands(layout, colour, free)
        space = demands.allowed & ~layout.taken
        for table in tables:
            anchors = table.anchors & space & (demands.covers[-1] if demands.covers else -1)
            while anchors:
                anchor = anchors.bit_length() - 1
                if _can_cover(table, anchor, space, demands.covers, own.used_up):
                    return True
                anchors ^= 1 << anchor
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
            anchors = demands.contacts & space & table.anchors
            while anchors:
                anchor = anchors.bit_length() - 1
                # An anchor may have no ways only because they were all counted at other anchors.
                if anchor in with_ways or _can_cover(table, anchor, space, demands.covers, moves.own.used_up):
                    points.add(anchor)
                anchors ^= 1 << anchor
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
    space, covers = demands.allowed & ~moves.taken, demands.covers[:-1]
    contacts = demands.covers[-1] & space if demands.covers else space
    used_up, found = moves.own.used_up, moves.found
    for table in tables:
        anchors, lift, nearest, fans = contacts & table.anchors, table.lift, table.nearest, table.fans
        while anchors:
            anchor = anchors.bit_length() - 1
            around = space << lift >> anchor
            for fan in fans.get(around & nearest) or table.fans_for(around & nearest):
                near = around & fan.reach
                ways = (fan.fitting.get(near) or fan.sift(near)).translate(None, fan.of_pieces(used_up))
                if covers:
                    ways = _covering_all(covers, fan, anchor, near, ways)
                if ways:
                    found.append((anchor, fan, near, ways))
            # Every placement over this anchor has now been seen, so later anchors must keep off it.
            anchor_mask = 1 << anchor
            anchors ^= anchor_mask
            space ^= anchor_mask


def _narrow(known: list[Found], lost: int) -> list[Found]:
    """The very same list, if no move is lost."""
    found, has_changed = [], False
    for entry in known:
        anchor, fan, near, ways = entry
        closed = lost << fan.table.lift >> anchor & near
        if not closed or (left := ways.translate(None, fan.covering(closed))) == ways:
            found.append(entry)
            continue
        has_changed = True
        if left:
            found.append((anchor, fan, near ^ closed, left))
    return found if has_changed else known


def _can_cover(table: AnchorTable, anchor: int, space: int, covers: list[int], used_up: int) -> bool:
    around = space << table.lift >> anchor
    for fan in table.fans_for(around & table.nearest):
        near = around & fan.reach
        ways = fan.sift(near).translate(None, fan.of_pieces(used_up))
        if ways and _covering_all(covers, fan, anchor, near, ways):
            return True
    return False


def _covering_all(covers: list[int], fan: Fan, anchor: int, near: int, ways: Ways) -> Ways:
    """Those of the ways that wouldn't fit without a point of each mask."""
    for cover in covers:
        if not cover >> anchor & 1:
            ways = ways.translate(None, fan.sift(near & ~(cover << fan.table.lift >> anchor)))
    return ways

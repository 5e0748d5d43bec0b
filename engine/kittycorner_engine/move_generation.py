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
    earlier = layout.move_sets.get(colour)
    if earlier is not None and earlier.taken == layout.taken:
        return earlier
    groups, hand = layout.placements.anchor_tables, layout.placements.full_hand ^ layout.territory(colour).used_up
    moves = MoveSet(layout.taken, hand, {}, [])
    for free in groups:
        moves.demands[free] = _demands(layout, colour, free)
    if earlier is not None and earlier.hand == hand and (lost := _only_loss(earlier, moves)) is not None:
        moves.found = _narrow(earlier.found, lost, hand)
    else:
        for free in groups:
            _search(groups[free], moves.demands[free], hand, moves.found)
    layout.move_sets[colour] = moves
    return moves


def can_move(layout: Layout, colour: int) -> bool:
    """Unless the moves are known already, this stops at the first that it finds."""
    if (known := layout.move_sets.get(colour)) is not None and known.taken == layout.taken:
        return bool(known.found)
    hand = layout.placements.full_hand ^ layout.territory(colour).used_up
    for free, tables in layout.placements.anchor_tables.items():
        demands = _demands(layout, colour, free)
        for table in tables:
            for anchor in bits_in(table.anchors & demands.space & (demands.covers[-1] if demands.covers else -1)):
                if _can_cover(table, anchor, demands, hand):
                    return True
    return False


def legal_placements(layout: Layout, colour: int) -> list[tuple[Stamp, int]]:
    return move_set(layout, colour).stamps()


def touch_points(layout: Layout, colour: int) -> list[int]:
    """The bits of the cells through which some legal placement makes its contact, in order."""
    moves, points = move_set(layout, colour), set()
    for free, tables in layout.placements.anchor_tables.items():
        demands = moves.demands[free]
        for table in tables:
            unproved = demands.contacts & demands.space & table.anchors
            for anchor, fan, _, _ in moves.found:
                if fan.table is table and unproved >> anchor & 1:
                    points.add(anchor)
                    unproved ^= 1 << anchor
            # An anchor may have no ways only because they were all counted at other anchors.
            points.update(anchor for anchor in bits_in(unproved) if _can_cover(table, anchor, demands, moves.hand))
    return sorted(points)


def _demands(layout: Layout, colour: int, free: bool) -> Demands:
    closed, covers, contacts = layout.taken, [], 0
    for condition in layout.conditions(colour, free):
        if isinstance(condition, Avoid):
            closed |= condition.points
        else:
            covers.append(condition.points)
            if condition.is_contact:
                contacts |= condition.points
    space = layout.placements.space
    return Demands(space ^ space & closed, covers, contacts)


def _search(tables: list[AnchorTable], demands: Demands, hand: int, found: list[Found]) -> None:
    space, covers = demands.space, demands.covers[:-1]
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
                found.append((anchor, fan, near, ways))
            # Every placement over this anchor has now been seen, so later anchors must keep off it.
            anchor_mask = 1 << anchor
            anchors ^= anchor_mask
            space ^= anchor_mask


def _only_loss(before: MoveSet, after: MoveSet) -> int | None:
    """The points that have closed, if nothing else has changed. It is so after another colour's flat piece."""
    losses = set()
    for free, now in after.demands.items():
        then = before.demands[free]
        if now.covers != then.covers or len(now.covers) > 1 or now.space | then.space != then.space:
            return None
        losses.add(now.space ^ then.space)
    return losses.pop() if len(losses) == 1 else None


def _narrow(known: list[Found], lost: int, hand: int) -> list[Found]:
    """The very same list, if no move is lost."""
    found, has_changed = [], False
    for entry in known:
        anchor, fan, near, ways = entry
        closed = lost << fan.table.lift >> anchor & near
        if not closed or (left := fan.fitting(near ^ closed | hand)) == ways:
            found.append(entry)
            continue
        has_changed = True
        if left:
            found.append((anchor, fan, near ^ closed, left))
    return found if has_changed else known


def _can_cover(table: AnchorTable, anchor: int, demands: Demands, hand: int) -> bool:
    around = demands.space << table.lift >> anchor
    fan = table.fans.get(around & table.nearest) or table.fan_for(around & table.nearest)
    near = around & fan.reach
    ways = fan.fitting(near | hand)
    for cover in demands.covers:
        if not cover >> anchor & 1:
            ways &= ~_missing(cover, fan, anchor, near, hand)
    return bool(ways)


def _missing(cover: int, fan: Fan, anchor: int, near: int, hand: int) -> int:
    """The ways that fit without any of these points."""
    return fan.fitting(near & ~(cover << fan.table.lift >> anchor) | hand)

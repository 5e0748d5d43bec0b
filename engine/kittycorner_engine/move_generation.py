"""Finds legal moves: for each cell where a piece could make contact (an anchor), filters the ways to cover it.

A layout remembers each colour's moves, and hands them on to the next. Only the anchors that a new piece has come near
are filtered again.
"""

from kittycorner_engine.anchors import AnchorTable
from kittycorner_engine.geometry.board import bits_in
from kittycorner_engine.layout import Layout
from kittycorner_engine.move_set import Found, Group, MoveSet
from kittycorner_engine.rules.conditions import Avoid
from kittycorner_engine.stamps import Stamp

_NEVER_REUSED = -1


def move_set(layout: Layout, colour: int) -> MoveSet:
    earlier = layout.move_sets.get(colour)
    if earlier is not None and earlier.taken == layout.taken:
        return earlier
    hand = layout.placements.full_hand ^ layout.territory(colour).used_up
    played = 0 if earlier is None else earlier.hand ^ hand
    groups: list[Group] = []
    for free, tables in layout.placements.anchor_tables:
        group = _demands(layout, colour, free)
        known = None if earlier is None or played.bit_count() > 1 else earlier.groups[len(groups)]
        if known and not played and _has_only_lost_space(known, group):
            group.found = _narrow(known.found, known.space ^ group.space, hand)
        else:
            _search(group, tables, hand, known.found if known else {}, played.bit_length())
        groups.append(group)
    moves = layout.move_sets[colour] = MoveSet(layout.taken, hand, groups)
    return moves


def can_move(layout: Layout, colour: int) -> bool:
    """Unless the moves are known already, this stops at the first that it finds."""
    if (known := layout.move_sets.get(colour)) is not None and known.taken == layout.taken:
        return bool(known)
    hand = layout.placements.full_hand ^ layout.territory(colour).used_up
    for free, tables in layout.placements.anchor_tables:
        group = _demands(layout, colour, free)
        for table in tables:
            for anchor in bits_in(table.anchors & group.space & (group.covers[-1] if group.covers else -1)):
                if _ways_over(table, anchor, group.space, group.covers[:-1], hand):
                    return True
    return False


def legal_placements(layout: Layout, colour: int) -> list[tuple[Stamp, int]]:
    return move_set(layout, colour).stamps()


def touch_points(layout: Layout, colour: int) -> list[int]:
    """The bits of the cells through which some legal placement makes its contact, in order."""
    moves, points = move_set(layout, colour), []
    for group, (_, tables) in zip(moves.groups, layout.placements.anchor_tables, strict=True):
        for table in tables:
            for anchor in bits_in(group.contacts & group.space & table.anchors):
                found = group.found.get(anchor)
                # An anchor may have no ways only because they were all counted at other anchors.
                if (found and found[2]) or _ways_over(table, anchor, group.space, group.covers, moves.hand):
                    points.append(anchor)
    return sorted(set(points))


def _demands(layout: Layout, colour: int, free: bool) -> Group:
    """With nothing found yet."""
    closed, covers, contacts = layout.taken, [], 0
    for condition in layout.conditions(colour, free):
        if isinstance(condition, Avoid):
            closed |= condition.points
        else:
            covers.append(condition.points)
            if condition.is_contact:
                contacts |= condition.points
    space = layout.placements.space
    return Group(space ^ space & closed, covers, contacts, {})


def _has_only_lost_space(before: Group, after: Group) -> bool:
    """It is so after another colour's move, in a flat game."""
    return after.covers == before.covers and len(after.covers) < 2 and after.space | before.space == before.space


def _narrow(known: dict[int, Found], lost: int, hand: int) -> dict[int, Found]:
    """The very same dict, if no anchor is near what was lost."""
    changes = {
        anchor: (around ^ near, fan, fan.fitting(around ^ near | hand))
        for anchor, (around, fan, ways) in known.items()
        if ways and (near := lost << fan.lift >> anchor & around)
    }
    return known | changes if changes else known


def _search(group: Group, tables: list[AnchorTable], hand: int, known: dict[int, Found], played: int) -> None:
    """`known` is from an earlier layout, when the hand also held the piece `played`. That counts from 1."""
    space, covers, found = group.space, group.covers[:-1], group.found
    contacts = group.covers[-1] & space if group.covers else space
    for table in tables:
        anchors, lift, nearest, fans = contacts & table.anchors, table.lift, table.nearest, table.fans
        while anchors:
            anchor = anchors.bit_length() - 1
            around = space << lift >> anchor
            fan = fans.get(around & nearest) or table.fan_for(around & nearest)
            around &= fan.reach
            if covers:
                found[anchor] = _NEVER_REUSED, fan, _ways_over(table, anchor, space, covers, hand)
            elif (earlier := known.get(anchor)) and earlier[0] == around and earlier[1] is fan:
                found[anchor] = around, fan, earlier[2] & fan.not_of_piece[played]
            else:
                found[anchor] = around, fan, fan.fitting(around | hand)
            # Every placement over this anchor has now been seen, so later anchors must keep off it.
            anchor_mask = 1 << anchor
            anchors ^= anchor_mask
            space ^= anchor_mask


def _ways_over(table: AnchorTable, anchor: int, space: int, covers: list[int], hand: int) -> int:
    around = space << table.lift >> anchor
    fan = table.fans.get(around & table.nearest) or table.fan_for(around & table.nearest)
    around &= fan.reach
    ways = fan.fitting(around | hand)
    for cover in covers:
        if not cover >> anchor & 1:
            ways &= ~fan.fitting(around & ~(cover << table.lift >> anchor) | hand)
    return ways

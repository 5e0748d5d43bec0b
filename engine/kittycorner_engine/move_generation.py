"""Finds legal moves: for each cell where a piece could make contact (an anchor), filters the ways to cover it.

A layout remembers each colour's moves, and hands them on to the next. Only the anchors that a new piece has come near
are filtered again.
"""

from kittycorner_engine.anchors import AnchorTable
from kittycorner_engine.geometry.board import bits_in
from kittycorner_engine.layout import Layout
from kittycorner_engine.move_set import Found, MoveSet
from kittycorner_engine.rules.conditions import Avoid, Cover
from kittycorner_engine.stamps import Stamp

_NEVER_REUSED = -1


def move_set(layout: Layout, colour: int) -> MoveSet:
    earlier = layout.move_sets.get(colour)
    if earlier is not None and earlier.taken == layout.taken:
        return earlier
    placements = layout.placements
    hand = placements.full_hand ^ layout.territory(colour).used_up
    played = 0 if earlier is None else earlier.hand ^ hand
    found = []
    for group, (free, tables) in enumerate(placements.anchor_tables):
        known = {} if earlier is None or played.bit_count() > 1 else earlier.found[group]
        found.append(_search(tables, *_demands(layout, colour, free), hand, known, played.bit_length()))
    moves = layout.move_sets[colour] = MoveSet(placements, layout.taken, hand, found)
    return moves


def can_move(layout: Layout, colour: int) -> bool:
    """Unless the moves are known already, this stops at the first that it finds."""
    if (known := layout.move_sets.get(colour)) is not None and known.taken == layout.taken:
        return bool(known)
    hand = layout.placements.full_hand ^ layout.territory(colour).used_up
    for free, tables in layout.placements.anchor_tables:
        space, covers = _demands(layout, colour, free)
        contacts = covers.pop() & space if covers else space
        for table in tables:
            for anchor in bits_in(contacts & table.anchors):
                if _ways_over(table, anchor, space, covers, hand):
                    return True
    return False


def legal_placements(layout: Layout, colour: int) -> list[tuple[Stamp, int]]:
    return move_set(layout, colour).stamps()


def touch_points(layout: Layout, colour: int) -> int:
    """The cells through which some legal placement makes its contact."""
    moves, points = move_set(layout, colour), 0
    for found, (free, tables) in zip(moves.found, layout.placements.anchor_tables, strict=True):
        space, covers = _demands(layout, colour, free)
        contacts = 0
        for condition in layout.conditions(colour, free):
            if isinstance(condition, Cover) and condition.is_contact:
                contacts |= condition.points & space
        for table in tables:
            for anchor in bits_in(contacts & table.anchors):
                # An anchor may have no ways only because they were all counted at other anchors.
                if (anchor in found and found[anchor][2]) or _ways_over(table, anchor, space, covers, moves.hand):
                    points |= 1 << anchor
    return points


def _demands(layout: Layout, colour: int, free: bool) -> tuple[int, list[int]]:
    """The points that a piece may use, and the masks that it has to cover a point of."""
    closed, covers = layout.taken, []
    for condition in layout.conditions(colour, free):
        if isinstance(condition, Avoid):
            closed |= condition.points
        else:
            covers.append(condition.points)
    space = layout.placements.space
    return space ^ space & closed, covers


def _search(
    tables: list[AnchorTable], space: int, covers: list[int], hand: int, known: dict[int, Found], played: int
) -> dict[int, Found]:
    """`known` is from an earlier layout, when the hand also held the piece `played`. That counts from 1."""
    contacts = covers.pop() & space if covers else space
    found: dict[int, Found] = {}
    for table in tables:
        anchors, lift, nearest = contacts & table.anchors, table.lift, table.nearest
        while anchors:
            anchor = anchors.bit_length() - 1
            around = space << lift >> anchor
            fan = table[around & nearest]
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
    return found


def _ways_over(table: AnchorTable, anchor: int, space: int, covers: list[int], hand: int) -> int:
    around = space << table.lift >> anchor
    fan = table[around & table.nearest]
    around &= fan.reach
    ways = fan.fitting(around | hand)
    for cover in covers:
        ways &= ~fan.fitting(around & ~(cover << table.lift >> anchor) | hand)
    return ways

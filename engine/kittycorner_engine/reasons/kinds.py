"""The kinds of reason. Each takes a good move and another, and gives a reason only if what it says is so."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.reasons.distances import beside, from_middle, middle_of, within_a_walk
from kittycorner_engine.reasons.effect import Effect

ReasonCode = Literal[
    "left_stuck",
    "shuts_out",
    "last_place",
    "bigger_piece",
    "slips_through",
    "blocks",
    "walls_off",
    "closed_own_corners",
    "take_it_first",
    "towards_centre",
    "more_room",
    "more_corners",
]

_OPENING_PIECES = 4
_CLEARLY_NEARER = 0.075
"""Of the board's width: a square and a half in Classic."""
_FEW_MOVES = 60


@dataclass(frozen=True)
class Reason:
    code: ReasonCode
    cells: Cells
    """The cells to mark. Each kind says which they are."""
    colour: int
    """Whose corners, space or piece it is about."""
    weight: float = field(default=0, compare=False)
    """How much it matters beside other reasons: roughly, the squares of room that are at stake."""


Kind = Callable[[Effect, Effect], Reason | None]


def left_stuck(good: Effect, other: Effect) -> Reason | None:
    """The other move leaves pieces in hand and nowhere to play. Marks the largest piece that fits after this one."""
    colour = good.colour
    if other.after.moves(colour) or not other.after.position.pieces_left(colour) or not good.after.moves(colour):
        return None
    largest = max(sorted(good.after.moves(colour)), key=len)
    return _reason("left_stuck", good, largest, weight=100)


def shuts_out(good: Effect, other: Effect) -> Reason | None:
    """It leaves a rival with no move at all. Marks the cells that it takes from that rival."""
    for rival in good.rivals:
        if other.after.moves(rival) and not good.after.moves(rival):
            taken = set(good.cells) & set().union(*other.after.moves(rival))
            return _reason("shuts_out", good, taken or good.cells, weight=90, about=rival)
    return None


def last_place(good: Effect, other: Effect) -> Reason | None:
    """A larger piece goes in the only place where it fits, and the other move makes no new one. Marks that place."""
    if len(good.cells) <= len(other.cells) or good.in_squares(len(good.cells)) < 4:
        return None
    colour, place, position = good.colour, set(good.cells), good.before.position
    # At the start a piece has one place only because the colour has few corners yet.
    if 3 * len(position.pieces_left(colour)) > 2 * sum(piece.count for piece in position.variant.pieces):
        return None
    piece = good.before.piece_of(colour, good.cells)
    for prospects in (good.before, other.after):
        elsewhere = (move for move in prospects.moves(colour) if len(move) == len(place) and place.isdisjoint(move))
        if any(prospects.piece_of(colour, move) == piece for move in elsewhere):
            return None
    return _reason("last_place", good, place, weight=40)


def bigger_piece(good: Effect, other: Effect) -> Reason | None:
    """It is larger by two points, or by any if the other move is the colour's last. Marks the piece."""
    more = (len(good.cells) - len(other.cells)) * good.before.position.variant.scoring.per_cell
    if more >= 2 or (more > 0 and not other.after.moves(good.colour)):
        return _reason("bigger_piece", good, good.cells, weight=8 * more)
    return None


def slips_through(good: Effect, other: Effect) -> Reason | None:
    """It leads past a wall of pieces, into space that only a long way round led to, or none. Marks that space."""
    position, colour = good.before.position, good.colour
    if not good.before.corners(colour):
        return None
    board, taken = position.variant.board, {cell for move in position.moves for cell in move.cells}
    two_pieces = 2 * max(piece.size for piece in position.variant.pieces) + 2
    this_side = within_a_walk(board, good.before.corners(colour), taken, two_pieces)
    beyond = within_a_walk(board, good.corners - this_side - other.corners, taken | set(good.cells), two_pieces)
    space = (good.reach & beyond) - other.reach
    squares = good.in_squares(len(space))
    return _reason("slips_through", good, space, weight=20 + squares) if squares >= 7 else None


def blocks(good: Effect, other: Effect) -> Reason | None:
    """It takes corners from a rival, and much room with them. Marks those corners."""
    for rival in _by_room_lost(good, other):
        corners, lost = other.after.corners(rival) - good.after.corners(rival), _room_lost(good, other, rival)
        if corners and lost >= 6 and len(good.after.corners(rival)) < len(other.after.corners(rival)):
            return _reason("blocks", good, corners, weight=lost, about=rival)
    return None


def walls_off(good: Effect, other: Effect) -> Reason | None:
    """It keeps a rival's next piece out of much empty space. Marks that space."""
    for rival in _by_room_lost(good, other):
        space = other.after.reach(rival) - good.after.reach(rival) - set(good.cells)
        if good.in_squares(len(space)) >= 7 and (lost := _room_lost(good, other, rival)) >= 7:
            return _reason("walls_off", good, space, weight=0.8 * lost, about=rival)
    return None


def closed_own_corners(good: Effect, other: Effect) -> Reason | None:
    """The other move lies against some of the colour's own corners, and spoils them. Marks those that this keeps."""
    against = beside(good.before.position.variant.board, other.cells) - set(other.cells)
    closed = (good.before.corners(good.colour) & good.corners & against) - other.corners
    if len(closed) >= 2 and (squares := good.in_squares(len(closed))) >= 2 and len(other.corners) < len(good.corners):
        return _reason("closed_own_corners", good, closed, weight=8 * squares)
    return None


def take_it_first(good: Effect, other: Effect) -> Reason | None:
    """Late in a game, a rival can reach this place, while the other move could wait. Marks what the rival can reach."""
    before, colour = good.before, good.colour
    if len(before.moves(colour)) > _FEW_MOVES or other.cells not in good.after.moves(colour):
        return None
    covered = {rival: set().union(*before.moves(rival)) for rival in good.rivals}
    if not covered or any(cells.intersection(other.cells) for cells in covered.values()):
        return None
    rival = max(covered, key=lambda rival: len(covered[rival].intersection(good.cells)))
    contested = covered[rival].intersection(good.cells)
    return _reason("take_it_first", good, contested, weight=18, about=rival) if contested else None


def towards_centre(good: Effect, other: Effect) -> Reason | None:
    """In the opening, it brings the colour clearly nearer to the middle of the board. Marks the middle."""
    position = good.before.position
    own = [move.cells for move in position.moves if move.colour == good.colour]
    behind = [*other.cells, *(cell for cells in own for cell in cells)]
    if len(own) >= _OPENING_PIECES or not behind or _gap(good, behind) - _gap(good, good.cells) < _CLEARLY_NEARER:
        return None
    return _reason("towards_centre", good, middle_of(position.variant.board), weight=22)


def more_room(good: Effect, other: Effect) -> Reason | None:
    """The colour's next piece can reach much more of the board. Marks the cells that only this move brings in reach."""
    more = good.in_squares(len(good.reach) - len(other.reach))
    space = good.reach - other.reach - set(other.cells)
    if more >= 8 and len(good.reach) >= 1.2 * len(other.reach) and space:
        return _reason("more_room", good, space, weight=min(0.5 * more, 15))
    return None


def more_corners(good: Effect, other: Effect) -> Reason | None:
    """It makes clearly more new corners, and leaves more in all. Marks the new ones."""
    before = good.before.corners(good.colour)
    new, others_new = good.corners - before, other.corners - before
    more = good.in_squares(min(len(new) - len(others_new), len(good.corners) - len(other.corners)))
    return _reason("more_corners", good, new, weight=min(3 * more, 14)) if more >= 3 else None


def _straight_for_the_centre(good: Effect, passing: Effect) -> Reason | None:
    """Nearly any early move is nearer than none, so by itself it has to be about as near as a move can get."""
    reason = towards_centre(good, passing)
    reach = good.before.reach(good.colour)
    return reason if reason and reach and _gap(good, good.cells) - _gap(good, reach) < _CLEARLY_NEARER / 2 else None


def _found_the_last_place(good: Effect, passing: Effect) -> Reason | None:
    """Missing such a place costs much, but late in a game most pieces have only one, so finding it is no great feat."""
    reason = last_place(good, passing)
    return replace(reason, weight=14) if reason else None


def _biggest_that_fits(good: Effect, _passing: Effect) -> Reason | None:
    sizes = {len(move) for move in good.before.moves(good.colour)}
    is_biggest = len(good.cells) == max(sizes) > min(sizes)
    return (
        _reason("bigger_piece", good, good.cells, weight=len(good.before.position.moves) / 20) if is_biggest else None
    )


COMPARISONS: tuple[Kind, ...] = (
    left_stuck,
    shuts_out,
    last_place,
    bigger_piece,
    slips_through,
    blocks,
    walls_off,
    closed_own_corners,
    take_it_first,
    towards_centre,
    more_room,
    more_corners,
)
MERITS: tuple[Kind, ...] = (
    shuts_out,
    _found_the_last_place,
    slips_through,
    blocks,
    walls_off,
    more_room,
    more_corners,
    _straight_for_the_centre,
    _biggest_that_fits,
)
"""The kinds that still say something when the other move is to pass."""


def _reason(code: ReasonCode, good: Effect, cells: Iterable[str], weight: float, about: int | None = None) -> Reason:
    return Reason(code, good.before.position.variant.board.normalise(cells), about or good.colour, weight)


def _room_lost(good: Effect, other: Effect, rival: int) -> float:
    return good.in_squares(len(other.after.reach(rival)) - len(good.after.reach(rival)))


def _by_room_lost(good: Effect, other: Effect) -> list[int]:
    return sorted(good.rivals, key=lambda rival: -_room_lost(good, other, rival))


def _gap(good: Effect, cells: Iterable[str]) -> float:
    """From the middle of the board to the nearest of these cells."""
    return min(map(from_middle(good.before.position.variant.board).__getitem__, cells))

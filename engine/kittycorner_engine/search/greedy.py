"""A quick player that looks one move ahead, in any variant."""

from functools import cache
from math import hypot
from random import Random

from kittycorner_engine.geometry.board import Board
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.move_generation import legal_placements
from kittycorner_engine.position import Position
from kittycorner_engine.search.cubes import player as cubes
from kittycorner_engine.stamps import Stamp

# A move's worth, where playing the largest piece is worth `_SIZE`.
_SIZE = 10.0
_CONTACT_GAINED = 0.7
_CONTACT_COVERED = 1.0
_CENTRE = 12.0
_WHIM = 0.6
_OPENING_PIECES = 6
_CUBES_LEVEL = 2
"""The level of the 3D player that looks one move ahead."""


def choose_move(position: Position, colour: int, rng: Random) -> Cells | None:
    """Prefers big pieces, room to grow, blocking opponents and, early on, the centre. None if the colour is stuck."""
    if not position.can_move(colour):
        return None
    if not position.variant.flat:
        return cubes.think(position, colour, _CUBES_LEVEL, rng.getrandbits(64)).best
    variant, layout = position.variant, position.layout
    board, contacts = variant.board, variant.contact.contacts
    own = layout.territory(colour)
    empty = board.mask & ~layout.taken
    rivals = [contacts(rival.sides, rival.corners) for rival in map(layout.territory, _rivals(position, colour))]
    largest = max(piece.size for piece in variant.pieces)
    # A triangle has more neighbours than a square, so each of them is worth less.
    single = layout.placements.stamps[0]
    somewhere = board.bit_at((0, board.height))
    per_contact = 4 / contacts(single.sides_at(somewhere), single.corners_at(somewhere)).bit_count()
    pull = _CENTRE * max(0.0, 1 - len(own.placed) / _OPENING_PIECES)
    distances = _distances_from_centre(board)

    def worth(placement: tuple[Stamp, int]) -> float:
        stamp, handle = placement
        cells = stamp.cells << handle
        room = contacts(own.sides | stamp.sides_at(handle), own.corners | stamp.corners_at(handle)) & empty & ~cells
        covered = sum([(cells & rival).bit_count() for rival in rivals])
        distance = min([distances[handle + offset] for offset in stamp.offsets]) if pull else 0.0
        return (
            _SIZE * variant.pieces[stamp.piece].size / largest
            + per_contact * (_CONTACT_GAINED * room.bit_count() + _CONTACT_COVERED * covered)
            - pull * distance
            + _WHIM * rng.random()
        )

    stamp, handle = max(legal_placements(layout, colour), key=worth)
    return stamp.placements[handle]


def _rivals(position: Position, colour: int) -> list[int]:
    friends = {colour, *position.variant.colours_by_seat[position.seat_of(colour)], *position.withdrawn}
    return [other for other in range(1, len(position.variant.colours) + 1) if other not in friends]


@cache
def _distances_from_centre(board: Board) -> dict[int, float]:
    """By bit: 0 in the centre, and 1 in the middle of an edge."""
    half_width, half_height = (board.width - 1) / 2, (board.height - 1) / 2
    return {board.bit_at((x, y)): hypot(x / half_width - 1, y / half_height - 1) for x, y in board.points}

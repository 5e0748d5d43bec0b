"""A static score for a move: what it leaves on top, how safely, and who keeps room to build."""

from collections.abc import Callable
from functools import cache
from math import sqrt

from kittycorner_engine.geometry.cube_board import CubeBoard
from kittycorner_engine.layout import Layout
from kittycorner_engine.stamps import Stamp

Placement = tuple[Stamp, int]

# In points. A cube at its column's limit can never be covered, so it is worth a whole one.
_ON_TOP = 0.4
_AT_THE_LIMIT = 1 - _ON_TOP
_ROOM_TO_BUILD = 2.0
_PER_CUBE_PLAYED = 0.6
"""Small pieces are the last to fit, so they are worth keeping."""


def move_scorer(layout: Layout, colour: int) -> Callable[[Placement], float]:
    """Rates a colour's moves by its prospects after them, less the mean of its rivals'."""
    board = layout.variant.board
    assert isinstance(board, CubeBoard)
    own, built, roof, up = layout.territory(colour), layout.taken & board.mask, _roof(board), board.level_bits
    rivals = [rival for other, rival in enumerate(layout.territories, 1) if other != colour]

    def score(placement: Placement) -> float:
        stamp, handle = placement
        piece = stamp.cells << handle
        cubes = built | piece
        tops, landings = cubes & ~(cubes >> up), board.supported(cubes) & ~cubes

        def prospects(cells: int, sides: int) -> float:
            seen = cells & tops
            room = sqrt((sides & landings).bit_count())
            return _ON_TOP * seen.bit_count() + _AT_THE_LIMIT * (seen & roof).bit_count() + _ROOM_TO_BUILD * room

        theirs = sum([prospects(rival.cells, rival.sides) for rival in rivals]) / len(rivals)
        ours = prospects(own.cells | piece, own.sides | stamp.sides_at(handle))
        return ours - theirs + _PER_CUBE_PLAYED * len(stamp.offsets)

    return score


@cache
def _roof(board: CubeBoard) -> int:
    return board.seen_from_above(board.mask)

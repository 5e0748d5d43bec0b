"""Work that solves an activity, as the tests' own solver finds it."""

from functools import cache

from kittycorner.domain.activities import ACTIVITIES
from kittycorner.domain.activities.work import Work
from tests.learning import solver

GROUP_OF = {
    "mirror_or_not": lambda shape: int(shape in solver.mirrored(shape)),
    "mirror_lines": lambda shape: solver.mirrored(shape).count(shape),
    "turning_order": lambda shape: solver.turns(shape).count(shape),
}


@cache
def solution_to(activity_id: str) -> Work:
    activity = ACTIVITIES[activity_id]
    pieces = {piece.name: solver.at_origin(piece.cells) for piece in activity.puzzle.pieces}
    if activity.kind == "sort":
        return Work(groups={name: GROUP_OF[activity.by](shape) for name, shape in pieces.items()})
    if activity.kind == "find":
        shapes = solver.every_shape(activity.squares)
    elif activity.kind == "fill":
        shapes = next(solver.packings(pieces.values(), frozenset(activity.puzzle.board.points)))
    else:
        _, shapes = solver.tightest(pieces.values())
    return Work(shapes=tuple(map(solver.named, shapes)))

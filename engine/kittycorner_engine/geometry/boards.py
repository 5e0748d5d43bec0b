"""The shapes that boards come in."""

from kittycorner_engine.geometry.board import Board
from kittycorner_engine.geometry.grids import QuarterSquares, Segments, Squares, Triangles
from kittycorner_engine.geometry.names import Cells, name_of, points_in


def square_board(side: int, starts: str) -> Board:
    return Board(Squares(), side, side, starts=_by_colour(starts))


def hexagon_board(side: int, starts: str) -> Board:
    grid = Triangles(first_kind=side % 2)
    return Board(grid, 4 * side - 1, 2 * side, indent=side - 1, taper=1, starts=_by_colour(starts))


def line_board(side: int, starts: str) -> Board:
    return Board(Segments(), 2 * side + 1, 2 * side + 1, starts=_by_colour(starts))


def gem_board(side: int, indent: int, starts: str) -> Board:
    return Board(QuarterSquares(), 2 * side, side, indent=indent, taper=2, starts=_by_colour(starts))


def octagon_board(side: int, indent: int) -> Board:
    centre = tuple(
        name_of((x, y)) for y in range(side) for x in range(side) if abs(2 * x - side + 1) + abs(2 * y - side + 1) <= 6
    )
    return Board(Squares(), side, side, indent=indent, taper=1, centre=centre)


def _by_colour(starts: str) -> tuple[Cells, ...]:
    """Reads each colour's cells, separated by slashes: "e10 / j5"."""
    return tuple(
        tuple(map(name_of, sorted(points_in(sketch), key=lambda point: point[::-1]))) for sketch in starts.split("/")
    )

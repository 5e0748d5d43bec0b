"""A piece, and the ways that it can be turned and flipped."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from kittycorner_engine.geometry.grid import Grid
from kittycorner_engine.geometry.names import Point

Shape = tuple[tuple[int, int, int], ...]
"""(dx, dy, kind) for each cell, sorted by y and then x, and measured from the first: the handle."""


@dataclass(frozen=True)
class Orientation:
    """One way for a piece to lie. `turn` (clockwise) and `flip` (left to right) index the piece's orientations."""

    cells: Shape
    turn: int
    flip: int


@dataclass(frozen=True)
class Piece:
    name: str
    grid: Grid
    cells: tuple[Point, ...]
    count: int = 1
    """How many copies each colour has."""

    @property
    def size(self) -> int:
        return len(self.cells)

    @property
    def orientations(self) -> tuple[Orientation, ...]:
        """Each distinct orientation, the lowest and widest first."""
        return _orientations(self.grid, self.cells)


@cache
def _orientations(grid: Grid, cells: tuple[Point, ...]) -> tuple[Orientation, ...]:
    found: dict[Shape, list[Point]] = {}
    sides = [list(cells)]
    while sides:
        turned = sides.pop(0)
        while (shape := _shape(grid, turned)) not in found:
            found[shape] = turned
            sides.append(grid.flip(turned))
            turned = grid.turn(turned)
    shapes = sorted(found, key=lambda shape: _tallness(grid, found[shape]))
    return tuple(
        Orientation(
            cells=shape,
            turn=shapes.index(_shape(grid, grid.turn(found[shape]))),
            flip=shapes.index(_shape(grid, grid.flip(found[shape]))),
        )
        for shape in shapes
    )


def _shape(grid: Grid, cells: Iterable[Point]) -> Shape:
    ordered = sorted(cells, key=lambda cell: cell[::-1])
    handle_x, handle_y = ordered[0]
    return tuple((x - handle_x, y - handle_y, grid.kind((x, y)) or 0) for x, y in ordered)


def _tallness(grid: Grid, cells: list[Point]) -> tuple[int, int, int]:
    """Orders orientations by height, then width, then how top-heavy they are."""
    us, vs = zip(*(vertex for cell in cells for vertex in grid.vertices(cell)), strict=True)
    return max(vs) - min(vs), min(us) - max(us), sum(vs) - len(vs) * min(vs)

"""Space for Blokus 3D, unfolded onto the plane so that the flat games' masks and tables serve it too.

The levels lie one after another like floor plans, with an empty row between them. Beside each cube is a point that
stands for its underside, as a junction lies between two of Nexos's segments.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from kittycorner_engine.geometry import names
from kittycorner_engine.geometry.grid import Grid, Vertex
from kittycorner_engine.geometry.names import Point

Cube = tuple[int, int, int]
"""(x, y, z), counted from 0, with z going up from the base."""

ROWS_PER_LEVEL = 9

_NAME = re.compile(r"([^.]*)\.\s*0*([1-9][0-9]?)\s*")


def unfolded(cube: Cube) -> Point:
    x, y, z = cube
    return 2 * x, y + z * ROWS_PER_LEVEL


def folded(point: Point) -> Cube:
    z, y = divmod(point[1], ROWS_PER_LEVEL)
    return point[0] // 2, y, z


def underside(cell: Point) -> Point:
    return cell[0] + 1, cell[1]


def cubes_of(shape: Iterable[tuple[int, int, int]]) -> list[Cube]:
    """An orientation's cells in space, measured from its handle."""
    # A cube on a higher level can lie in front of the handle, so the rows are folded about the middle of a level.
    middle = ROWS_PER_LEVEL // 2
    return [(x, y - middle, z) for x, y, z in (folded((dx, dy + middle)) for dx, dy, _ in shape)]


@dataclass(frozen=True)
class Cubes(Grid):
    """Edge neighbours share a face. A cube's name is its column and its level from 1, such as "c2.3"."""

    glyphs = "."
    step = (0.5, 1.0)
    reach = ROWS_PER_LEVEL

    def kind(self, point: Point) -> int | None:
        return None if point[0] % 2 else 0

    def vertices(self, cell: Point) -> tuple[Vertex, ...]:
        x, y = cell[0] // 2, cell[1]
        return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)

    def name_of(self, cell: Point) -> str:
        x, y, z = folded(cell)
        return f"{names.name_of((x, y))}.{z + 1}"

    def point_of(self, name: str) -> Point | None:
        match = _NAME.fullmatch(name)
        column = names.point_of(match[1]) if match else None
        if match is None or column is None or column[1] >= ROWS_PER_LEVEL:
            return None
        return unfolded((*column, int(match[2]) - 1))

    def turn(self, cells: Iterable[Point]) -> list[Point]:
        """A quarter turn, clockwise from above."""
        return _moved(cells, lambda x, y, z: (y, -x, z))

    def flip(self, cells: Iterable[Point]) -> list[Point]:
        """A quarter turn that tips the top towards the back. A solid piece has no mirror image to turn into."""
        return _moved(cells, lambda x, y, z: (x, z, -y))

    def edge_neighbours(self, cell: Point) -> tuple[Point, ...]:
        x, y = cell
        return (x - 2, y), (x + 2, y), (x, y - 1), (x, y + 1), (x, y - ROWS_PER_LEVEL), (x, y + ROWS_PER_LEVEL)

    def corner_neighbours(self, cell: Point) -> tuple[Point, ...]:
        return ()

    def cells_beside(self, point: Point) -> tuple[Point, ...]:
        return ((point[0] - 1, point[1]),) if self.kind(point) is None else self.edge_neighbours(point)


def _moved(cells: Iterable[Point], move: Callable[[int, int, int], Cube]) -> list[Point]:
    cubes = [move(*folded(cell)) for cell in cells]
    left, front, bottom = map(min, zip(*cubes, strict=True))
    return [unfolded((x - left, y - front, z - bottom)) for x, y, z in cubes]

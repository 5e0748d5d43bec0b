"""An endless tiling. Neighbours, turns, flips and outlines all follow from its cells' vertices."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cache
from typing import ClassVar

from kittycorner_engine.geometry.names import Point, name_of, point_of

Vertex = tuple[int, int]
Polygon = tuple[tuple[float, float], ...]

REACH = 4
"""No cell of a flat grid has a neighbour further away than this, in x or in y."""


class Grid(ABC):
    """Cells of one kind are shifted copies of each other, and that shift maps the whole grid onto itself."""

    glyphs: ClassVar[str]
    """How plain text shows an empty cell, by kind."""
    vertex_unit: ClassVar[tuple[float, float]] = (1.0, 1.0)
    """The true length of one step in a vertex's coordinates."""
    step: ClassVar[tuple[float, float]] = (1.0, 1.0)
    """The true distance from one column, and one row, to the next."""
    reach: ClassVar[int] = REACH
    """No cell has a neighbour more rows away than this."""

    @abstractmethod
    def kind(self, point: Point) -> int | None:
        """The shape class of the cell at this point, or None where there is no cell."""

    @abstractmethod
    def vertices(self, cell: Point) -> tuple[Vertex, ...]: ...

    def name_of(self, cell: Point) -> str:
        return name_of(cell)

    def point_of(self, name: str) -> Point | None:
        return point_of(name)

    def cell_with(self, vertices: Iterable[Vertex]) -> Point:
        """The inverse of `vertices`."""
        us, vs = zip(*vertices, strict=True)
        return min(us), min(vs)

    def turn_vertex(self, vertex: Vertex) -> Vertex:
        """The smallest clockwise turn that maps the grid onto itself."""
        u, v = vertex
        return v, -u

    def turn(self, cells: Iterable[Point]) -> list[Point]:
        return self._move(cells, self.turn_vertex)

    def flip(self, cells: Iterable[Point]) -> list[Point]:
        return self._move(cells, lambda vertex: (-vertex[0], vertex[1]))

    def outline(self, cell: Point) -> Polygon:
        """The cell in true proportions."""
        across, up = self.vertex_unit
        return tuple((u * across, v * up) for u, v in self.vertices(cell))

    def edge_neighbours(self, cell: Point) -> tuple[Point, ...]:
        return _sharing(self, cell, 2)

    def corner_neighbours(self, cell: Point) -> tuple[Point, ...]:
        return _sharing(self, cell, 1)

    def cells_beside(self, point: Point) -> tuple[Point, ...]:
        """A cell's edge neighbours, or the cells that meet at a point between cells."""
        x, y = point
        if self.kind(point) is None:
            return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
        return self.edge_neighbours(point)

    def _move(self, cells: Iterable[Point], move: Callable[[Vertex], Vertex]) -> list[Point]:
        return [self.cell_with(map(move, self.vertices(cell))) for cell in cells]


@cache
def _sharing(grid: Grid, cell: Point, shared_vertices: int) -> tuple[Point, ...]:
    x, y = cell
    vertices = set(grid.vertices(cell))
    steps = range(-REACH, REACH + 1)
    nearby = ((x + dx, y + dy) for dy in steps for dx in steps if dx or dy)
    return tuple(
        other
        for other in nearby
        if grid.kind(other) is not None and len(vertices.intersection(grid.vertices(other))) == shared_vertices
    )

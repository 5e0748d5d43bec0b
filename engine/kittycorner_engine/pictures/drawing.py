"""All that a program with no rules needs in order to draw a variant and handle its pieces."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from kittycorner_engine.geometry.grid import Grid, Polygon
from kittycorner_engine.geometry.grids import QuarterSquares, Segments, Squares, Triangles
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.pieces import Orientation
from kittycorner_engine.variant import Variant

Tile = Literal["square", "triangle", "gem", "line"]

_TILES: dict[type[Grid], tuple[Tile, int]] = {
    Squares: ("square", 1),
    Triangles: ("triangle", 1),
    QuarterSquares: ("gem", 4),
    Segments: ("line", 1),
}


@dataclass(frozen=True)
class DrawnCell:
    name: str
    x: int
    y: int
    kind: int


@dataclass(frozen=True)
class DrawnPiece:
    name: str
    size: int
    count: int
    orientations: tuple[Orientation, ...]


@dataclass(frozen=True)
class Drawing:
    """In true proportions, with y going up. Cell (x, y) has its origin at (x * step_x, y * step_y)."""

    width: float
    height: float
    step_x: float
    step_y: float
    shapes: tuple[Polygon, ...]
    """By kind, relative to a cell's origin."""
    cells: tuple[DrawnCell, ...]
    centre: Cells
    pieces: tuple[DrawnPiece, ...]

    def outline(self, cell: DrawnCell) -> Polygon:
        return tuple((cell.x * self.step_x + u, cell.y * self.step_y + v) for u, v in self.shapes[cell.kind])


def tile_of(variant: Variant) -> tuple[Tile, int]:
    """What players see and count on a flat board, and how many cells make one."""
    return _TILES[type(variant.board.grid)]


@cache
def drawing(variant: Variant) -> Drawing:
    board, grid = variant.board, variant.board.grid
    step_x, step_y = grid.step
    cells = tuple(
        DrawnCell(grid.name_of(point), *point, kind) for point in board.points if (kind := grid.kind(point)) is not None
    )
    samples = {cell.kind: (cell.x, cell.y) for cell in cells}
    shapes = tuple(
        tuple((round(u - x * step_x, 9) + 0.0, round(v - y * step_y, 9) + 0.0) for u, v in grid.outline((x, y)))
        for _, (x, y) in sorted(samples.items())
    )
    us, vs = zip(*(vertex for cell in cells for vertex in grid.outline((cell.x, cell.y))), strict=True)
    pieces = tuple(DrawnPiece(piece.name, piece.size, piece.count, piece.orientations) for piece in variant.pieces)
    return Drawing(max(us), max(vs), step_x, step_y, shapes, cells, board.centre, pieces)

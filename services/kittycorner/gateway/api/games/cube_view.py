"""All that a browser needs to draw a game of Blokus 3D, so that it holds no rules of its own."""

from functools import cache

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import Piece, Variant
from kittycorner_engine.geometry.cube_board import CubeBoard
from kittycorner_engine.geometry.cubes import cubes_of
from kittycorner_engine.geometry.names import name_of


class CubeOrientationView(Message):
    cubes: list[tuple[int, int, int]] = Field(description="Each is [dx, dy, dz]. The first is the handle, [0, 0, 0].")
    turn: int = Field(description="The orientation after a quarter turn, clockwise from above.")


class CubePieceView(Message):
    name: str
    size: int
    count: int
    orientations: list[CubeOrientationView]


class CubeVariantView(Message):
    """A game of Blokus 3D. x goes right, y goes back and z goes up. A cube's name is `COLUMN.LEVEL`, such as c2.3."""

    id: str
    columns: list[tuple[str, int, int, int]] = Field(description="Each is [name, x, y, its height limit].")
    cells: list[tuple[str, int, int, int]] = Field(description="Every place for a cube. Each is [name, x, y, z].")
    colours: list[str] = Field(description="The names of colours 1, 2 and so on.")
    pieces: list[CubePieceView]


@cache
def view_cubes(variant: Variant, board: CubeBoard) -> CubeVariantView:
    return CubeVariantView(
        id=variant.id,
        columns=[(name_of(point), *point, limit) for point, limit in board.columns.items()],
        cells=[(name, *cube) for name, cube in board.cubes.items()],
        colours=list(variant.colours),
        pieces=list(map(_view_piece, variant.pieces)),
    )


def _view_piece(piece: Piece) -> CubePieceView:
    ways = [CubeOrientationView(cubes=cubes_of(way.cells), turn=way.turn) for way in piece.orientations]
    return CubePieceView(name=piece.name, size=piece.size, count=piece.count, orientations=ways)

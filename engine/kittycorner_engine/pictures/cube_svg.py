"""A position of Blokus 3D as a standalone SVG picture: the building, and beside it the view from above."""

from collections.abc import Iterable, Iterator
from html import escape

from kittycorner_engine.geometry.cube_board import CubeBoard
from kittycorner_engine.geometry.cubes import Cube
from kittycorner_engine.pictures.paints import EMPTY, PAINTS, PAPER
from kittycorner_engine.position import Position

_PIXELS = 720
_ACROSS = 0.87
_TOP = ((0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1))
_FRONT = ((0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1))
_RIGHT = ((1, 0, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1))
_SHADES = ((_FRONT, 0.15), (_RIGHT, 0.3), (_TOP, 0.0))


def cube_svg(position: Position, board: CubeBoard) -> str:
    variant, columns, rows = position.variant, len(board.limits[0]), len(board.limits)
    paints = {
        board.cubes[cell]: PAINTS[variant.colours[move.colour - 1]] for move in position.moves for cell in move.cells
    }
    top = min(_projected(x, y + 1, limit)[1] for (x, y), limit in board.columns.items()) - 0.5
    plan_left = (columns + rows) * _ACROSS + 1
    width, height = plan_left + columns + 1, columns / 2 + 0.5 - top
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-0.5 {top:g} {width:g} {height:g}" role="img"'
        f' width="{_PIXELS}" height="{_PIXELS * height / width:.0f}" stroke-width="0.04" stroke-linejoin="round">',
        f"<title>{escape(variant.file_name)}, pieces placed: {len(position.moves)}</title>",
        f'<rect x="-0.5" y="{top:g}" width="{width:g}" height="{height:g}" rx="0.5" fill="{PAPER}"/>',
        *_building(board, paints),
        f'<g transform="translate({plan_left:g} {top + (height + rows) / 2:g})">',
        *_from_above(board, paints),
        "</g></svg>\n",
    ]
    return "\n".join(parts)


def _building(board: CubeBoard, paints: dict[Cube, tuple[str, str]]) -> Iterator[str]:
    for x, y in board.columns:
        yield f'<path d="{_face((x, y, -1), _TOP)}" fill="{EMPTY}" stroke="{PAPER}"/>'
    # The furthest cubes come first, so that nearer ones are painted over them.
    for cube in sorted(paints, key=lambda cube: cube[0] - cube[1] + cube[2]):
        fill, rim = paints[cube]
        faces = "".join(
            f'<path d="{_face(cube, corners)}" fill="{fill}" stroke="{rim}"/>'
            f'<path d="{_face(cube, corners)}" opacity="{shade}"/>'
            for corners, shade in _SHADES
        )
        yield f'<g class="cube">{faces}</g>'


def _from_above(board: CubeBoard, paints: dict[Cube, tuple[str, str]]) -> Iterator[str]:
    tops = {(x, y): fill for (x, y, _), (fill, _) in sorted(paints.items())}
    for x, y in board.columns:
        yield f'<rect x="{x}" y="{-y - 1}" width="1" height="1" fill="{tops.get((x, y), EMPTY)}" stroke="{PAPER}"/>'


def _face(cube: Cube, corners: Iterable[Cube]) -> str:
    x, y, z = cube
    points = (_projected(x + dx, y + dy, z + dz) for dx, dy, dz in corners)
    return "M" + "L".join(f"{u:.2f} {v:.2f}" for u, v in points) + "Z"


def _projected(x: int, y: int, z: int) -> tuple[float, float]:
    return (x + y) * _ACROSS, (x - y) / 2 - z

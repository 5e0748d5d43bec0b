"""A position as a standalone SVG picture."""

from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape
from itertools import pairwise

from kittycorner_engine.geometry.cube_board import CubeBoard
from kittycorner_engine.geometry.grid import Polygon
from kittycorner_engine.pictures.cube_svg import cube_svg
from kittycorner_engine.pictures.drawing import drawing
from kittycorner_engine.pictures.paints import EMPTY, PAINTS, PAPER
from kittycorner_engine.position import Position

_MARGIN = 0.5
_PIXELS = 720


def position_svg(position: Position) -> str:
    """The board, the starts that are still needed and every piece, with dots on the last one."""
    if isinstance(position.variant.board, CubeBoard):
        return cube_svg(position, position.variant.board)
    variant, plan = position.variant, drawing(position.variant)
    outlines = {cell.name: tuple((u, plan.height - v) for u, v in plan.outline(cell)) for cell in plan.cells}
    width, height = plan.width + 2 * _MARGIN, plan.height + 2 * _MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-_MARGIN} {-_MARGIN} {width:g} {height:g}" role="img"'
        f' width="{_PIXELS}" height="{_PIXELS * height / width:.0f}" stroke-linejoin="round" stroke-linecap="round">',
        f"<title>{escape(variant.file_name)}, pieces placed: {len(position.moves)}</title>",
        f'<rect x="{-_MARGIN}" y="{-_MARGIN}" width="{width:g}" height="{height:g}" rx="{_MARGIN}" fill="{PAPER}"/>',
        _path(_polygons(outlines.values()), EMPTY, PAPER, 0.06),
        _path(_polygons(outlines[name] for name in plan.centre), "#b9c3d6", PAPER, 0.06),
    ]
    for colour in sorted(set(range(1, len(variant.colours) + 1)) - {move.colour for move in position.moves}):
        paint = PAINTS[variant.colours[colour - 1]][0] if len(variant.board.starts) > 1 else "#7b879e"
        parts.extend(_dot(outlines[name], 0.16, paint) for name in position.starts(colour))
    for move in position.moves:
        fill, rim = PAINTS[variant.colours[move.colour - 1]]
        cells = [outlines[name] for name in move.cells]
        parts.append(_path(_polygons(cells), fill, "#ffffff55", 0.04))
        parts.append(_path("".join(_rim(cells)), "none", rim, 0.07))
    for move in position.moves[-1:]:
        parts.extend(_dot(outlines[name], 0.08, "#ffffff") for name in move.cells)
    return "\n".join([*filter(None, parts), "</svg>\n"])


def _corners(polygon: Polygon) -> list[str]:
    return [f"{round(u, 3) + 0.0:g} {round(v, 3) + 0.0:g}" for u, v in polygon]


def _polygons(polygons: Iterable[Polygon]) -> str:
    return "".join(f"M{'L'.join(_corners(polygon))}Z" for polygon in polygons)


def _rim(polygons: Iterable[Polygon]) -> Iterator[str]:
    """The edges that belong to only one of these polygons."""
    edges = Counter(tuple(sorted(edge)) for polygon in polygons for edge in pairwise(_corners((*polygon, polygon[0]))))
    return (f"M{'L'.join(edge)}" for edge, uses in edges.items() if uses == 1)


def _path(steps: str, fill: str, stroke: str, stroke_width: float) -> str:
    return f'<path d="{steps}" fill="{fill}" stroke="{stroke}" stroke-width="{stroke_width}"/>' if steps else ""


def _dot(polygon: Polygon, radius: float, fill: str) -> str:
    u, v = (sum(values) / len(polygon) for values in zip(*polygon, strict=True))
    return f'<circle cx="{u:.3f}" cy="{v:.3f}" r="{radius}" fill="{fill}"/>'

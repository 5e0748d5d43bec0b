"""What the explorer shows of each piece."""

from functools import cache

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import Piece, Variant
from kittycorner_engine.geometry.cubes import cubes_of
from kittycorner_engine.pictures.drawing import tile_of
from kittycorner_engine.teaching.figure import Edge, Figure, Motion, Place
from kittycorner_engine.teaching.solid import Solid

_SIDES = {"gem": 2**0.5}
"""The length of a tile's side, where it isn't 1."""


class FlatFacts(Message):
    """Places are measured from the piece's centre, with y going up. A tile's side is 1 long."""

    name: str
    polygons: list[list[Place]] = Field(description="Its cells.")
    area: float = Field(description="In tiles. For a piece made of lines, this is its length.")
    perimeter: float | None = Field(description="Null for a piece made of lines, which has no outline or corners.")
    outline: list[Edge] = Field(description="In order, round the piece.")
    outer_corners: list[Place]
    inner_corners: list[Place]
    mirror_lines: list[float] = Field(description="Each is through the centre, so many degrees clockwise from upright.")
    turning_order: int = Field(description="How many times it fits its own outline in one full turn.")
    orientations: list[Motion] = Field(description="For each, a flip from left to right if any, then a clockwise turn.")


class SolidFacts(Message):
    name: str
    volume: int
    surface: int
    corners: int
    mirror_planes: int
    turning_order: int = Field(description="How many of a cube's 24 turns leave it looking the same.")
    orientations: list[list[tuple[int, int, int]]] = Field(description="The cubes of each.")


@cache
def facts_of(variant: Variant) -> list[FlatFacts] | list[SolidFacts]:
    if variant.flat:
        return [_flat_facts(variant, piece) for piece in variant.pieces]
    return [_solid_facts(piece) for piece in variant.pieces]


def _flat_facts(variant: Variant, piece: Piece) -> FlatFacts:
    figure, (tile, cells_per_tile) = Figure.of(piece.grid, piece.cells), tile_of(variant)
    side, has_area = _SIDES.get(tile, 1), tile != "line"

    def scaled(place: Place) -> Place:
        return round(place[0] / side, 9), round(place[1] / side, 9)

    return FlatFacts(
        name=piece.name,
        polygons=[list(map(scaled, polygon)) for polygon in figure.polygons],
        area=piece.size / cells_per_tile,
        perimeter=round(figure.perimeter / side, 2) if has_area else None,
        outline=[(scaled(start), scaled(end)) for start, end in figure.outline] if has_area else [],
        outer_corners=list(map(scaled, figure.outer_corners)) if has_area else [],
        inner_corners=list(map(scaled, figure.inner_corners)) if has_area else [],
        mirror_lines=figure.mirror_lines,
        turning_order=figure.turning_order,
        orientations=figure.orientations,
    )


def _solid_facts(piece: Piece) -> SolidFacts:
    orientations = [cubes_of(way.cells) for way in piece.orientations]
    solid = Solid(frozenset(orientations[0]))
    return SolidFacts(
        name=piece.name,
        volume=piece.size,
        surface=solid.surface,
        corners=solid.corners,
        mirror_planes=solid.mirror_planes,
        turning_order=solid.turning_order,
        orientations=orientations,
    )

"""The pieces in each box, smallest first. Each is sketched in one position; "a1-c1" is a run along a row."""

from collections.abc import Mapping
from dataclasses import replace

from kittycorner_engine.geometry.cubes import Cubes, unfolded
from kittycorner_engine.geometry.grid import Grid
from kittycorner_engine.geometry.grids import QuarterSquares, Segments, Squares, Triangles
from kittycorner_engine.geometry.names import points_in
from kittycorner_engine.pieces import Piece


def _sketched(grid: Grid, sketches: Mapping[str, str]) -> tuple[Piece, ...]:
    pieces = (Piece(name, grid, tuple(points_in(sketch))) for name, sketch in sketches.items())
    return tuple(sorted(pieces, key=lambda piece: piece.size))


def _polyominoes(names_by_count: Mapping[int, str]) -> tuple[Piece, ...]:
    counts = {name: count for count, names in names_by_count.items() for name in names.split()}
    return tuple(replace(piece, count=counts[piece.name]) for piece in POLYOMINOES if piece.name in counts)


POLYOMINOES = _sketched(
    Squares(),
    {
        "1": "a1",
        "2": "a1-b1",
        "I3": "a1-c1",
        "V3": "a1-b1 a2",
        "I4": "a1-d1",
        "L4": "a1-c1 a2",
        "O": "a1-b1 a2-b2",
        "T4": "a1-c1 b2",
        "Z4": "a1-b1 b2-c2",
        "F": "b1 a2-b2 b3-c3",
        "I5": "a1-e1",
        "L5": "a1-d1 a2",
        "N": "a1-c1 c2-d2",
        "P": "a1-c1 a2-b2",
        "T5": "a1-c1 b2 b3",
        "U": "a1-c1 a2 c2",
        "V5": "a1-c1 a2 a3",
        "W": "a1-b1 b2-c2 c3",
        "X": "b1 a2-c2 b3",
        "Y": "a1-d1 b2",
        "Z5": "a1-b1 b2 b3-c3",
    },
)

POLYIAMONDS = _sketched(
    Triangles(first_kind=1),
    {
        "1": "b1",
        "2": "b1-c1",
        "I3": "b1-c1 c2",
        "A4": "b1-d1 c2",
        "C4": "a1-b1 a2-b2",
        "I4": "b1-c1 c2-d2",
        "C5": "a1-c1 a2-b2",
        "I5": "b1-c1 c2-d2 d3",
        "L5": "a1-b1 a2-b2 b3",
        "P5": "a1 a2-c2 b3",
        "A6": "a1 c1 a2-c2 b3",
        "F": "c1 b2-d2 b3-c3",
        "G": "a1-c1 a2-b2 b3",
        "I6": "b1-c1 c2-d2 d3-e3",
        "L6": "a1-b1 a2-b2 b3-c3",
        "O": "a1-c1 a2-c2",
        "P6": "b1-c1 c2-e2 d3",
        "S": "b1-c1 b2-c2 b3-c3",
        "V": "c1-f1 b2-c2",
        "W": "a1-e1 c2",
        "X": "b1-d1 b2-d2",
        "Y": "b1-c1 b2-d2 b3",
    },
)

LINES = _sketched(
    Segments(),
    {
        "1": "b1",
        "I2": "a2 a4",
        "V2": "b1 c2",
        "I3": "a2 a4 a6",
        "L3": "b1 a2 a4",
        "T3": "c2 b3 d3",
        "U3": "b1 a2 c2",
        "Z3": "d1 c2 b3",
        "E": "b1 c2 d3 c4",
        "F": "a2 b3 a4 b5",
        "G": "b1 a2 b3 c4",
        "H": "a2 c2 b3 a4",
        "I4": "a2 a4 a6 a8",
        "J": "b1 a2 c2 c4",
        "L4": "b1 a2 a4 a6",
        "N": "c2 c4 b5 a6",
        "O": "b1 a2 c2 b3",
        "T4": "c2 c4 b5 d5",
        "U4": "b1 d1 a2 e2",
        "V4": "b1 d1 e2 e4",
        "W": "d1 c2 b3 a4",
        "X": "c2 b3 d3 c4",
        "Y": "c2 c4 b5 c6",
        "Z4": "d1 c2 c4 b5",
    },
)

GEMS = _sketched(
    QuarterSquares(),
    {
        "1": "b1-c1 b2-c2",
        "1.5": "b1-e1 b2-c2",
        "2": "f1-g1 d2-g2 d3-e3",
        "L2.5": "f1-g1 d2-i2 d3-e3",
        "I3": "f1-g1 d2-g2 b3-e3 b4-c4",
        "V": "f1-g1 d2-i2 d3-e3 h3-i3",
        "L3.5": "f1-g1 d2-i2 b3-e3 h3-i3",
        "I4": "j1-k1 h2-k2 f3-i3 d4-g4 d5-e5",
        "L4": "f1-g1 d2-i2 b3-e3 h3-i3 b4-c4",
        "O": "f1-g1 d2-i2 d3-i3 f4-g4",
        "T4": "b1-c1 f1-g1 b2-g2 d3-g3 f4-g4",
        "N4.5": "f1-g1 d2-g2 d3-g3 d4-g4 c5-e5 c6",
        "I5": "j1-k1 h2-k2 f3-i3 d4-g4 b5-e5 b6-c6",
        "L5": "j1-k1 h2-m2 f3-i3 l3-m3 d4-g4 d5-e5",
        "N5": "f1-g1 d2-g2 d3-g3 d4-g4 b5-e5 b6-c6",
        "T5": "j1-k1 d2-e2 h2-k2 d3-i3 f4-i4 h5-i5",
        "W": "f1-g1 j1-k1 d2-m2 d3-e3 h3-i3 l3-m3",
        "X": "b1-c1 f1-g1 b2-g2 b3-g3 b4-c4 f4-g4",
        "Y": "j1-k1 d2-e2 h2-k2 d3-i3 d4-g4 d5-e5",
        "Z": "j1-k1 d2-e2 h2-m2 d3-i3 l3-m3 f4-g4",
        "P": "j1 h2-j2 f3-i3 d4-i4 d5-i5 f6-g6",
    },
)

JUNIOR_PIECES = _polyominoes({2: "1 2 I3 V3 I4 L4 O T4 Z4 I5 L5 P"})
CALLISTO_PIECES = _polyominoes({3: "1", 2: "2 I3 V3 L4 O T4 Z4", 1: "T5 U W X"})

POLYCUBES = tuple(
    Piece(name, Cubes(), tuple(unfolded((int(x), int(y), int(z))) for x, y, z in map(tuple, cubes.split())))
    for name, cubes in {
        "I2": "000 100",
        "I3": "000 100 200",
        "V3": "000 100 010",
        "I4": "000 100 200 300",
        "O": "000 100 010 110",
        "T": "000 100 200 110",
        "L": "000 100 200 010",
        "S": "000 100 110 210",
        "tripod": "000 100 010 001",
        "screwA": "000 100 110 111",
        "screwB": "000 010 110 111",
    }.items()
)
"""Each cube is written as xyz."""

"""A puzzle is a variant for one, in which the given pieces go on any empty squares of a shape."""

from dataclasses import dataclass
from functools import cached_property

from kittycorner_engine.geometry.board import Board
from kittycorner_engine.geometry.grids import Squares
from kittycorner_engine.geometry.names import Point
from kittycorner_engine.piece_sets import POLYOMINOES
from kittycorner_engine.pieces import Piece
from kittycorner_engine.rules.conditions import Condition, ContactRule, Territory
from kittycorner_engine.rules.scoring import Scoring
from kittycorner_engine.variant import Variant


@dataclass(frozen=True)
class Anywhere(ContactRule):
    def conditions(self, board: Board, taken: int, own: Territory, start: int, free: bool) -> list[Condition]:
        return []

    def contacts(self, sides: int, corners: int) -> int:
        return 0

    def is_free(self, piece: Piece) -> bool:
        return True


@dataclass(frozen=True)
class SketchedBoard(Board):
    rows: tuple[str, ...] = ()
    """From the top. A "#" is a square."""

    @cached_property
    def points(self) -> tuple[Point, ...]:
        rows = enumerate(reversed(self.rows))
        return tuple((x, y) for y, row in rows for x, mark in enumerate(row) if mark == "#")


def puzzle(id: str, sketch: str, piece_names: str) -> Variant:
    """Blanks separate the sketch's rows, and the names of the pieces."""
    rows = tuple(sketch.split())
    board = SketchedBoard(Squares(), max(map(len, rows)), len(rows), rows=rows)
    pieces = tuple(piece for piece in POLYOMINOES if piece.name in piece_names.split())
    return Variant(id, "puzzle", "Puzzle", board, pieces, Anywhere(), Scoring(), ("blue",), ((1,),))

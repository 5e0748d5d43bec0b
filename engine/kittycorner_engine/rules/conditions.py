"""The language that contact rules are written in.

A rule answers with masks to avoid and masks to cover. Judging one move and listing all moves read the same answer,
so the two cannot disagree.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from kittycorner_engine.geometry.board import Board
from kittycorner_engine.geometry.names import Point
from kittycorner_engine.pieces import Piece


# These are treated as immutable. They are made at every move, and frozen dataclasses take three times as long.
@dataclass(slots=True, unsafe_hash=True)
class Territory:
    """What one colour has on the board, as masks."""

    cells: int = 0
    sides: int = 0
    """Edge neighbours of its pieces."""
    corners: int = 0
    """Corner neighbours of its pieces."""
    placed: tuple[int, ...] = ()
    """Indexes into the variant's pieces, in order of play."""
    used_up: int = 0
    """One bit for each piece that has no copy left."""


@dataclass(slots=True)
class Avoid:
    """The piece stays off all these points."""

    code: str
    points: int
    because_of: int = 0
    """Cells to mark as well, where they border on an offending point."""


@dataclass(slots=True)
class Cover:
    """The piece covers at least one of these points."""

    code: str
    points: int
    missed: int = 0
    """Cells to mark instead of the piece's own."""
    is_contact: bool = True
    """Whether these points count among the places to grow from."""


Condition = Avoid | Cover


class ContactRule(ABC):
    """Where a colour's next piece may go, beyond being on empty cells."""

    others_only_block: ClassVar[bool] = True
    """Whether another colour's piece changes the conditions in no way but by taking its own points."""

    @abstractmethod
    def conditions(self, board: Board, taken: int, own: Territory, start: int, free: bool) -> list[Condition]:
        """What a piece has to satisfy, in the order in which faults are reported. See `is_free` for `free`."""

    @abstractmethod
    def contacts(self, sides: int, corners: int) -> int:
        """The cells from which a colour with these neighbours can grow."""

    def is_free(self, piece: Piece) -> bool:
        """Whether this piece needs no contact."""
        return False

    def claims(self, cells: Iterable[Point]) -> list[Point]:
        """Points between cells that a piece takes up as well."""
        return []

    def floating(self, board: Board, taken: int) -> int:
        """The cells of placed pieces that have nothing to hold them up."""
        return 0

    def stuck_is_out(self, board: Board, taken: int) -> bool:
        """Whether a colour that has no move on its turn must stay out, though later pieces would give it one."""
        return False

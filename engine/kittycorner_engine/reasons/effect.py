"""What each colour can do in a position, and how one move changes that."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Self

from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.position import Position

Area = frozenset[str]


class Prospects:
    """Each answer is worked out once, since several kinds of reason ask for it."""

    def __init__(self, position: Position) -> None:
        if not position.variant.flat:
            raise ValueError(f"there are no reasons in {position.variant.id}, which isn't flat")
        self.position = position
        self.moves = cache(position.legal_moves)
        self.corners = cache(self._corners)
        self.reach = cache(self._reach)

    def piece_of(self, colour: int, move: Cells) -> str:
        after = self.position.place(colour, move)
        return next(iter(Counter(self.position.pieces_left(colour)) - Counter(after.pieces_left(colour))))

    def _corners(self, colour: int) -> Area:
        """The cells that it can play from. They are corners in most games, and sides or line ends in others."""
        return frozenset(self.position.touch_points(colour))

    def _reach(self, colour: int) -> Area:
        """The cells that its next piece could cover, leaving out the pieces that may go anywhere."""
        variant = self.position.variant
        free_sizes = {piece.size for piece in variant.pieces if variant.contact.is_free(piece)}
        return frozenset().union(*(move for move in self.moves(colour) if len(move) not in free_sizes))


@dataclass(frozen=True)
class Effect:
    """One colour's move, with everybody's prospects before and after it."""

    colour: int
    cells: Cells
    before: Prospects
    after: Prospects

    @classmethod
    def of(cls, before: Prospects, colour: int, cells: Iterable[str]) -> Self:
        after = before.position.play(colour, cells)
        return cls(colour, after.moves[-1].cells, before, Prospects(after))

    @classmethod
    def of_passing(cls, before: Prospects, colour: int) -> Self:
        return cls(colour, (), before, before)

    @property
    def corners(self) -> Area:
        return self.after.corners(self.colour)

    @property
    def reach(self) -> Area:
        return self.after.reach(self.colour)

    @property
    def rivals(self) -> list[int]:
        """The other seats' colours, once they are on the board. To take a start that all share blocks nobody."""
        position = self.before.position
        own = position.seat_of(self.colour)
        others = {
            colour for seat, held in enumerate(position.variant.colours_by_seat) if seat != own for colour in held
        }
        return sorted(others.intersection(move.colour for move in position.moves))

    def in_squares(self, cells: int) -> float:
        """A number of cells on the scale of Classic, where the largest piece has five, so one limit suits all games."""
        return 5 * cells / max(piece.size for piece in self.before.position.variant.pieces)

"""Points for pieces, bonuses, and places on the podium."""

from collections.abc import Sequence
from dataclasses import dataclass

from kittycorner_engine.geometry.board import Board
from kittycorner_engine.pieces import Piece
from kittycorner_engine.rules.conditions import Territory


@dataclass(frozen=True)
class Scoring:
    per_cell: float = 1
    all_placed: int = 0
    smallest_last: int = 0
    """On top of `all_placed`, for finishing with the one-cell piece."""
    singles_count: bool = True
    later_seat_wins_ties: bool = False

    def value(self, piece: Piece) -> float:
        return self.per_cell * (piece.size if self.singles_count or piece.size > 1 else 0)

    def count(self, board: Board, pieces: tuple[Piece, ...], own: Territory, taken: int) -> float:
        """A colour's points, without any bonus."""
        singles = 0 if self.singles_count else sum(pieces[index].size == 1 for index in own.placed)
        return self.per_cell * (own.cells.bit_count() - singles) or 0

    def printed_offset(self, pieces: tuple[Piece, ...]) -> float:
        """The printed rules count down for what is left in hand, which is our count less the worth of a full hand."""
        return sum(self.value(piece) * piece.count for piece in pieces)

    def bonus(self, last_piece: Piece) -> int:
        """For a colour that has placed all its pieces."""
        return self.all_placed + (self.smallest_last if last_piece.size == 1 else 0)

    def places(self, points_by_seat: Sequence[float]) -> list[int]:
        results = [(points, seat if self.later_seat_wins_ties else 0) for seat, points in enumerate(points_by_seat)]
        steps = sorted(set(results), reverse=True)
        return [steps.index(result) + 1 for result in results]

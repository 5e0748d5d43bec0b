"""The rules of Blokus 3D: where a piece may be built in, and what the building scores."""

from collections.abc import Iterable
from dataclasses import dataclass

from kittycorner_engine.geometry.board import Board
from kittycorner_engine.geometry.cube_board import CubeBoard
from kittycorner_engine.geometry.cubes import ROWS_PER_LEVEL, underside
from kittycorner_engine.geometry.names import Point
from kittycorner_engine.pieces import Piece
from kittycorner_engine.rules.conditions import Avoid, Condition, ContactRule, Cover, Territory
from kittycorner_engine.rules.scoring import Scoring


@dataclass(frozen=True)
class FacesTouch(ContactRule):
    """Leave no hollow, and share a face with your own colour. A first piece touches the base and any other piece."""

    others_only_block = False

    def conditions(self, board: Board, taken: int, own: Territory, start: int, free: bool) -> list[Condition]:
        assert isinstance(board, CubeBoard)
        cubes = taken & board.mask
        in_mid_air = board.mask & ~board.supported(cubes)
        # An underside's bit follows its cube's.
        solid = Avoid("leaves_a_hollow", in_mid_air << 1, because_of=board.mask)
        if own.placed:
            return [solid, Cover("no_own_face", own.sides)]
        if cubes:
            return [
                solid,
                Cover("misses_base", board.base, is_contact=False),
                Cover("touches_nothing", board.beside(cubes)),
            ]
        return [solid, Cover("misses_base", board.base)]

    def contacts(self, sides: int, corners: int) -> int:
        return sides

    def claims(self, cells: Iterable[Point]) -> list[Point]:
        """The underside of each cube that is not on top of another of the same piece."""
        cubes = set(cells)
        return [underside((x, y)) for x, y in cubes if (x, y - ROWS_PER_LEVEL) not in cubes]

    def floating(self, board: Board, taken: int) -> int:
        assert isinstance(board, CubeBoard)
        cubes = taken & board.mask
        return cubes & ~board.supported(cubes)

    def stuck_is_out(self, board: Board, taken: int) -> bool:
        # Only a set-up position that is still being put together has hollows, and no turns pass in that.
        return not self.floating(board, taken)


@dataclass(frozen=True)
class SeenFromAbove(Scoring):
    """A point for each cube on top of a column, and minus one for each piece in hand."""

    def count(self, board: Board, pieces: tuple[Piece, ...], own: Territory, taken: int) -> float:
        assert isinstance(board, CubeBoard)
        in_hand = sum(piece.count for piece in pieces) - len(own.placed)
        return (own.cells & board.seen_from_above(taken & board.mask)).bit_count() - in_hand

    def printed_offset(self, pieces: tuple[Piece, ...]) -> float:
        return 0

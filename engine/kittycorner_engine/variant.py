"""A variant is a value: a board, pieces, a contact rule, seats and scoring."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from kittycorner_engine.geometry.board import Board
from kittycorner_engine.geometry.cube_board import CubeBoard
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.pieces import Piece
from kittycorner_engine.rules.conditions import ContactRule
from kittycorner_engine.rules.scoring import Scoring


@dataclass(frozen=True, repr=False)
class Variant:
    id: str
    game: str
    """The box that it comes in: classic, junior, trigon, nexos, gembloq, callisto or 3d."""
    file_name: str
    """The game's name in files: the GM property."""
    board: Board
    pieces: tuple[Piece, ...]
    contact: ContactRule
    scoring: Scoring
    colours: tuple[str, ...]
    """Display names. Colour 1 is at index 0."""
    colours_by_seat: tuple[tuple[int, ...], ...]
    """A colour that no seat owns is moved by each seat in turn, and counts for nobody."""
    absent_colours: tuple[int, ...] = ()
    """Colours of the game called `file_name` that this variant leaves out."""
    board_name: str | None = None
    """For a game with a choice of boards."""

    def __hash__(self) -> int:
        # Variants are cache keys, and the id tells them apart without a visit to every piece.
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Variant {self.id}>"

    @cached_property
    def owners(self) -> dict[int, int]:
        """The seat of each colour that has one."""
        return {colour: seat for seat, colours in enumerate(self.colours_by_seat) for colour in colours}

    @cached_property
    def flat(self) -> bool:
        """False for Blokus 3D."""
        return not isinstance(self.board, CubeBoard)

    @property
    def printed_offset(self) -> float:
        """What to take off a colour's points to get its score as in the printed rules: 89 in Classic."""
        return self.scoring.printed_offset(self.pieces)

    def index_of(self, colour: int) -> int:
        """Where a colour is found in tuples by colour. Raises ValueError if the variant has no such colour."""
        if not 1 <= colour <= len(self.colours):
            raise ValueError(f"{self.id} has no colour {colour}")
        return colour - 1

    def starts(self, colour: int) -> Cells:
        """The cells that this colour may start on. Empty if it may start anywhere."""
        index, starts = self.index_of(colour), self.board.starts
        return starts[index % len(starts)] if starts else ()

    def places(self, points_by_seat: Sequence[float]) -> list[int]:
        """Each seat's place, from 1. A shared place leaves no gap: 1, 1, 2, 3."""
        return self.scoring.places(points_by_seat)

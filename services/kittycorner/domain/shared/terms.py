"""The terms of a game: what it is played for, and how it begins."""

from typing import Literal

from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import VARIANTS, Position

Purpose = Literal["class", "practice", "quick", "friends", "giant", "rated", "tour", "challenge"]
"""Quick play is "friends" once a seat is on another device."""


class SetUpPiece(Message):
    colour: int
    cells: tuple[str, ...]


class Terms(Message):
    purpose: Purpose = "class"
    setup: tuple[SetUpPiece, ...] = ()
    """Pieces that are on the board before the first turn. No undo takes them back."""
    first_colour: int = 1
    seed: int | None = None
    """The computer uses this on every turn, so the same moves always meet the same replies."""
    profile: str | None = None
    """Whose rating or progress the result counts for."""
    stake: str | None = None
    """Which Tour game or challenge this is."""

    @property
    def counts(self) -> bool:
        """Then there is no undo and no hint, and the computer thinks in full however busy it is."""
        return self.purpose in ("rated", "tour", "challenge")

    @property
    def allows_help(self) -> bool:
        """Hints, undo and pausing, where everybody who plays is at one device and can agree to them."""
        return self.purpose in ("practice", "quick", "giant")

    def opening(self, variant: str, reserve_starts: bool) -> Position:
        position = Position.start(VARIANTS[variant], reserve_starts=reserve_starts)
        for piece in self.setup:
            position = position.place(piece.colour, piece.cells)
        return position.as_set_up(self.first_colour)

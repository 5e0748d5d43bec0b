"""The terms of a game: what it is played for, and how it begins."""

from kittycorner.domain.shared.purpose import Purpose, Stake
from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import VARIANTS, Position


class SetUpPiece(Message):
    colour: int
    cells: tuple[str, ...]


class Terms(Message):
    purpose: Purpose = Purpose.CLASS
    setup: tuple[SetUpPiece, ...] = ()
    """Pieces that are on the board before the first turn. No undo takes them back."""
    first_colour: int = 1
    trade_starts: bool = False
    """Whether a colour set up on another's start swaps starts with it. In 0.1.0's logs the other is shut out."""
    seed: int | None = None
    """The computer uses this on every turn, so the same moves always meet the same replies."""
    profile: str | None = None
    """Whose rating or progress the result counts for."""
    stake: Stake | None = None

    def opening(self, variant: str, reserve_starts: bool) -> Position:
        position = Position.start(VARIANTS[variant], reserve_starts=reserve_starts)
        for piece in self.setup:
            if self.trade_starts:
                position = position.trade_start(piece.colour, piece.cells)
            position = position.place(piece.colour, piece.cells)
        return position.as_set_up(self.first_colour)

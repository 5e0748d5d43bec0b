"""A seat at a table, and who is in it."""

from kittycorner.eventsourcing.core.message import Message


class Seat(Message):
    player: str
    computer: bool = False
    level: int | None = None
    """For a computer. None is the usual level."""
    style: str | None = None
    shares_with: str | None = None
    """Outside class, the player whose device this person takes turns at."""

    @property
    def holder(self) -> str:
        """Whose token moves this seat."""
        return self.shares_with or self.player

"""The one event of a week's usage log."""

from typing import Literal

from kittycorner.eventsourcing.core.message import Message


class RoundCounted(Message):
    type: Literal["round_counted"] = "round_counted"
    lesson: str
    """A hash that stands for the room."""
    round: int
    school: str | None
    children: int
    """How many different children the lesson's counted rounds have seated, this one included."""
    games: int

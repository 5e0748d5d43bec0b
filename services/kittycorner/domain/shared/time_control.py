"""How long players may think: for ever, for so long in each turn, or for so long in the whole game."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message

Allowance = Literal["usual", "extra", "double", "no_timer"]
_TIMES_THE_USUAL: dict[Allowance, float | None] = {"usual": 1, "extra": 1.5, "double": 2, "no_timer": None}


class GameClock(Message):
    seconds: int = Field(description="Each player's time for the whole game.")
    increment: int = Field(default=0, description="Seconds that a player gains for each piece that they place.")


@dataclass(frozen=True)
class TimeControl:
    """A turn timer, a game clock or neither. Events and the API carry these two fields."""

    turn_seconds: int | None = None
    clock: GameClock | None = None

    def turn_length(self, allowance: Allowance = "usual") -> timedelta | None:
        return with_allowance(self.turn_seconds, allowance) if self.turn_seconds else None


def with_allowance(seconds: float, allowance: Allowance) -> timedelta | None:
    times = _TIMES_THE_USUAL[allowance]
    return timedelta(seconds=seconds * times) if times else None

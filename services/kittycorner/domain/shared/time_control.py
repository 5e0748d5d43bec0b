"""How long a turn may take."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

Allowance = Literal["usual", "extra", "double", "no_timer"]
_TIMES_THE_USUAL: dict[Allowance, float | None] = {"usual": 1, "extra": 1.5, "double": 2, "no_timer": None}


@dataclass(frozen=True)
class TimeControl:
    turn_seconds: int | None = None
    """None for no timer. Events and the API carry only this number."""

    def turn_length(self, allowance: Allowance = "usual") -> timedelta | None:
        times = _TIMES_THE_USUAL[allowance]
        return timedelta(seconds=self.turn_seconds * times) if self.turn_seconds and times else None

    def deadline(self, started: datetime, allowance: Allowance = "usual") -> datetime | None:
        length = self.turn_length(allowance)
        return started + length if length else None

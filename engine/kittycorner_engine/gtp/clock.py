"""Each colour's thinking time, as `time_settings` and `time_left` give it, and how much of it one move may use."""

from dataclasses import dataclass, replace
from typing import Self

_SHARE_OF_MOVES_THAT_MATTER = 0.4
"""Of the pieces in hand. The last moves need little thought, and some pieces are never placed."""
_FEWEST_SHARES = 3
_SECONDS_TO_ANSWER = 0.1


@dataclass(frozen=True)
class TimeSettings:
    """Main time, and then Canadian overtime: `period` seconds for every `moves` moves."""

    main: float
    period: float
    moves: int

    @property
    def unlimited(self) -> bool:
        """The protocol says so with a period that has no moves."""
        return self.period > 0 and self.moves == 0


@dataclass(frozen=True)
class Clock:
    settings: TimeSettings
    seconds: float
    moves: int = 0
    """To be made in those seconds. It is 0 in main time."""

    def budget(self, pieces_left: int) -> float:
        """Seconds for the next move."""
        if self.moves:
            seconds = self.seconds / self.moves
        else:
            seconds = self.seconds / max(pieces_left * _SHARE_OF_MOVES_THAT_MATTER, _FEWEST_SHARES)
            if self.settings.moves:
                seconds = max(seconds, self.settings.period / self.settings.moves)
        return max(0.0, 0.95 * seconds - _SECONDS_TO_ANSWER)

    def after_move(self, took: float) -> Self:
        """Not every controller sends `time_left` before each move."""
        settings, seconds = self.settings, self.seconds - took
        if self.moves == 0 and (seconds > 0 or settings.moves == 0):
            return replace(self, seconds=seconds)
        if self.moves == 0:
            return replace(self, seconds=self.seconds + settings.period, moves=settings.moves).after_move(took)
        if self.moves == 1:
            return replace(self, seconds=settings.period, moves=settings.moves)
        return replace(self, seconds=seconds, moves=self.moves - 1)

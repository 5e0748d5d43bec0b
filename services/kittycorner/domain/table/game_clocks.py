"""What each player has left of a clock for the whole game.

It is worked out from the turns that were charged, so that an undo can strike turns off, and an outage that is reported
late can still be taken out of them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Self

from kittycorner.domain.shared.time_control import Allowance, GameClock, with_allowance
from kittycorner.domain.shared.uptime import Span


@dataclass(frozen=True)
class ChargedTurn:
    player: str
    spans: tuple[Span, ...]
    """When their clock ran."""
    placed: bool
    pieces: int
    """On the board when the turn ended."""

    @property
    def took(self) -> timedelta:
        return sum((span.length for span in self.spans), timedelta())


@dataclass(frozen=True)
class GameClocks:
    """Empty at a table that has no game clock."""

    turns: tuple[ChargedTurn, ...] = ()
    ran_out: Mapping[str, int] = field(default_factory=dict)
    """For each player who is out of time, the number of pieces that were on the board then."""

    def time_left(self, clock: GameClock, player: str, allowance: Allowance) -> timedelta | None:
        """None for no limit. An allowance stretches the increments too."""
        if player in self.ran_out:
            return timedelta()
        turns, usual = self._turns_of(player), timedelta(seconds=clock.seconds)
        # What everybody sees. For a child with extra time it may touch zero, and then lives on its increments.
        for turn in turns:
            usual = max(usual - turn.took, timedelta()) + timedelta(seconds=clock.increment * turn.placed)
        if allowance == "usual":
            return usual
        granted = with_allowance(clock.seconds + clock.increment * sum(turn.placed for turn in turns), allowance)
        return granted and max(granted - sum((turn.took for turn in turns), timedelta()), usual)

    def charged_during(self, player: str, outages: Iterable[Span]) -> list[Span]:
        """The times that the player has been charged for, and that an outage covers."""
        outages = list(outages)
        charged = (span for turn in self._turns_of(player) for span in turn.spans)
        return [part for span in charged for part in span.without(span.without(outages))] if outages else []

    def charging(self, turn: ChargedTurn) -> Self:
        return replace(self, turns=(*self.turns, turn))

    def refunding(self, player: str, spans: tuple[Span, ...]) -> Self:
        def refunded(turn: ChargedTurn) -> ChargedTurn:
            return replace(turn, spans=tuple(part for span in turn.spans for part in span.without(spans)))

        return replace(self, turns=tuple(refunded(turn) if turn.player == player else turn for turn in self.turns))

    def running_out(self, player: str, pieces: int) -> Self:
        return replace(self, ran_out={**self.ran_out, player: pieces})

    def wound_back(self, pieces: int) -> Self:
        """To where every clock stood before the next piece was thought about."""
        return replace(
            self,
            turns=tuple(turn for turn in self.turns if turn.pieces <= pieces),
            ran_out={player: at for player, at in self.ran_out.items() if at <= pieces},
        )

    def _turns_of(self, player: str) -> list[ChargedTurn]:
        return [turn for turn in self.turns if turn.player == player]

"""The figures that a match ends with, all from the first engine's side."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, fsum, log, sqrt
from statistics import NormalDist, fmean
from typing import Self

_Z = NormalDist().inv_cdf(0.975)
_STAKES = [tenths / 10 for tenths in range(-9, 10) if tenths]
_SIGNIFICANT_GAIN = 20


@dataclass(frozen=True)
class MoveTime:
    mean: float
    longest: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> Self | None:
        return cls(fmean(seconds), max(seconds)) if seconds else None


@dataclass(frozen=True)
class MatchReport:
    game: str
    games: int
    distinct_games: int
    """Repeats of a game are no new evidence, and would make the interval too narrow."""
    wins: int
    ties: int
    losses: int
    score: float
    interval: tuple[float, float]
    significant: bool
    mean_lead: float
    cpu_seconds: tuple[MoveTime | None, MoveTime | None]

    def __str__(self) -> str:
        low, high = self.interval
        lines = [
            f"{self.game}: {self.games} games, {self.distinct_games} of them different",
            f"The first engine won {self.wins}, tied {self.ties} and lost {self.losses}",
            f"Score: {self.score:.1%} (95% interval {low:.1%} to {high:.1%})",
            f"The difference is {'' if self.significant else 'not '}significant at the 5% level",
            f"Mean lead: {self.mean_lead:+.1f} points",
        ]
        for name, time in zip(("first", "second"), self.cpu_seconds, strict=True):
            figures = f"{time.mean:.3f} s on average, {time.longest:.3f} s at most" if time else "not reported"
            lines.append(f"CPU time for a move, {name} engine: {figures}")
        return "\n".join(lines)


def confidence_interval(score: float, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval. It suits few games and lopsided scores, and ties make it conservative."""
    pull = _Z**2 / games
    centre = (score + pull / 2) / (1 + pull)
    reach = _Z * sqrt((score * (1 - score) + pull / 4) / games) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def is_significant(scores: Sequence[float]) -> bool:
    """A test by betting, which stays valid however often it is looked at, as a confidence interval does not.

    Each of several gamblers stakes a fixed share of their money on one engine, in every game. If the engines are equal,
    the chance that their money ever grows twentyfold is at most one in twenty (Ville's inequality).
    """
    logarithms = (fsum(log(1 + stake * (2 * score - 1)) for score in scores) for stake in _STAKES)
    # Capped only so that a long, lopsided match doesn't overflow.
    return fmean(exp(min(logarithm, 100)) for logarithm in logarithms) >= _SIGNIFICANT_GAIN

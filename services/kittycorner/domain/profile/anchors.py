"""The ratings of the computer's levels, fitted to the matches that ladder.csv records."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import log10
from pathlib import Path
from statistics import fmean

from kittycorner_engine import VARIANTS
from kittycorner_engine.search.player import levels_in

ELO_SCALE = 400
"""A lead of this many points is odds of ten to one."""
FIRST_LEVEL_RATING = 800.0
FITTING_ROUNDS = 500


@dataclass(frozen=True)
class Series:
    level: int
    against: int
    won: int
    tied: int
    lost: int
    fixed_rating: float | None = None
    """The opponent's, if it was that level of 0.1.0. Such series keep the scale that stored ratings are on."""


def _read_ladders() -> dict[str, list[Series]]:
    ladders: dict[str, list[Series]] = {}
    for row in csv.DictReader(Path(__file__).with_name("ladder.csv").read_text().splitlines()):
        fixed_rating = float(row["fixed_rating"]) if row["fixed_rating"] else None
        level, against, won, tied, lost = (int(row[column]) for column in ("level", "against", "won", "tied", "lost"))
        ladders.setdefault(row["variant"], []).append(Series(level, against, won, tied, lost, fixed_rating))
    return ladders


LADDERS = _read_ladders()


def is_estimated(variant: str) -> bool:
    return variant not in LADDERS


def measured_levels(variant: str) -> int:
    return max((series.level for series in LADDERS.get(variant, ())), default=0)


@cache
def level_ratings(variant: str) -> tuple[float, ...]:
    """From level 1. A variant with no ladder takes the mean of those that have one."""
    if is_estimated(variant):
        means = [round(fmean(ratings)) for ratings in zip(*map(level_ratings, LADDERS), strict=True)]
        return tuple(means[: levels_in(VARIANTS[variant])])
    # Above the top of its own ladder, it climbs by the steps of the tallest.
    own, tallest = fit(LADDERS[variant]), fit(LADDERS[max(LADDERS, key=measured_levels)])
    return (*own, *(own[-1] + rating - tallest[len(own) - 1] for rating in tallest[len(own) :]))


def fit(ladder: Sequence[Series]) -> tuple[float, ...]:
    """The most likely ratings, by Zermelo's iteration in Newman's form.

    Each series gets one more game, a tie, so that a clean sweep doesn't mean an endless gap.
    """
    strength = dict.fromkeys(range(1, max(series.level for series in ladder) + 1), 1.0)
    for _ in range(FITTING_ROUNDS):
        for level in range(2, len(strength) + 1):
            own, met = strength[level], list(_opponents_of(level, ladder, strength))
            gained = sum(won * other / (own + other) for other, won, _ in met)
            strength[level] = gained / sum(lost / (own + other) for other, _, lost in met)
    return tuple(round(FIRST_LEVEL_RATING + ELO_SCALE * log10(own)) for own in strength.values())


def _opponents_of(
    level: int, ladder: Sequence[Series], strength: Mapping[int, float]
) -> Iterator[tuple[float, float, float]]:
    """Each one's strength, as its odds against level 1, with the points that this level won and lost against it."""
    for series in ladder:
        won, lost = (games + (series.tied + 1) / 2 for games in (series.won, series.lost))
        if series.fixed_rating is not None:
            if series.level == level:
                yield 10 ** ((series.fixed_rating - FIRST_LEVEL_RATING) / ELO_SCALE), won, lost
        elif series.level == level:
            yield strength[series.against], won, lost
        elif series.against == level:
            yield strength[series.level], lost, won

"""The ratings of the computer's levels, fitted to the matches between them that ladder.csv records."""

import csv
from collections.abc import Sequence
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


def _read_ladders() -> dict[str, list[Series]]:
    ladders: dict[str, list[Series]] = {}
    for row in csv.DictReader(Path(__file__).with_name("ladder.csv").read_text().splitlines()):
        counts = (int(row[column]) for column in ("level", "against", "won", "tied", "lost"))
        ladders.setdefault(row["variant"], []).append(Series(*counts))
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
    scores = [(one.level, one.against, one.won + (one.tied + 1) / 2, one.lost + (one.tied + 1) / 2) for one in ladder]
    scores += [(against, level, lost, won) for level, against, won, lost in scores]
    strength = {level: 1.0 for level, *_ in sorted(scores)}
    for _ in range(FITTING_ROUNDS):
        for level, own in strength.items():
            met = [(strength[against], won, lost) for player, against, won, lost in scores if player == level]
            gained = sum(won * other / (own + other) for other, won, _ in met)
            strength[level] = gained / sum(lost / (own + other) for other, _, lost in met)
    return tuple(round(FIRST_LEVEL_RATING + ELO_SCALE * log10(own / strength[1])) for own in strength.values())

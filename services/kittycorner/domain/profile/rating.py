"""A player's rating in one variant, on Elo's scale, by the Bradley-Terry model of Weng and Lin."""

from collections.abc import Sequence
from math import log, sqrt

from openskill.models import BradleyTerryFull

from kittycorner.domain.profile.anchors import ELO_SCALE, FIRST_LEVEL_RATING, level_ratings
from kittycorner.domain.profile.events import GameBegun, GameDecided, RatingChanged

FIRST_RATING = FIRST_LEVEL_RATING
# Wide, so that a club player gets to their own level in a few games.
FIRST_DEVIATION = 400.0
SETTLED_DEVIATION = 200.0
# Added before each game, because a child gets better.
DRIFT = 30.0
LEVEL_DEVIATION = 30.0

_MODEL = BradleyTerryFull(beta=ELO_SCALE / log(10) / sqrt(2), tau=DRIFT)


def current(history: Sequence[RatingChanged]) -> tuple[float, float]:
    """The rating and its deviation."""
    return (history[-1].rating, history[-1].deviation) if history else (FIRST_RATING, FIRST_DEVIATION)


def rate(history: Sequence[RatingChanged], game: GameBegun, end: GameDecided, places: Sequence[int]) -> RatingChanged:
    """With more than two seats, the game counts as one against each of the others."""
    before, deviation = current(history)
    level_rating = level_ratings(game.variant)[game.level - 1]
    seats = [[_MODEL.rating(level_rating, LEVEL_DEVIATION)] for _ in places]
    seats[game.seat] = [_MODEL.rating(before, deviation)]
    (after,) = _MODEL.rate(seats, ranks=[float(place) for place in places])[game.seat]
    return RatingChanged(
        table=game.table,
        variant=game.variant,
        level=game.level,
        level_rating=level_rating,
        outcome=end.outcome,
        by=end.by,
        before=before,
        rating=round(max(after.mu, 0), 1),
        deviation=round(after.sigma, 1),
        place=places[game.seat] if end.by == "play" else len(places),
    )


def suggested_level(variant: str, rating: float) -> int:
    """The one that makes the most even game."""
    gaps = [abs(level_rating - rating) for level_rating in level_ratings(variant)]
    return gaps.index(min(gaps)) + 1

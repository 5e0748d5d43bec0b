"""A pupil brings along a profile that they already have.

It is copied, and stays as it was: it may be shared with a sister, and it should outlast the class. The copy holds
nothing that leads back to it, so that profile stays nameless.
"""

from datetime import datetime

from kittycorner.domain.profile.events import ProfileDecision, ProgressBrought, RatingChanged, better_trophy
from kittycorner.domain.profile.state import Profile
from kittycorner.eventsourcing.core.refusal import Refusal

MOST_RESULTS_BROUGHT = 100
"""In each variant, so that the event fits in one message."""


def bring(profile: Profile | None, other: Profile | None) -> ProfileDecision:
    """Only what the pupil lacks, so a second time brings just what is new. The rating with more games is kept."""
    if profile is None or profile.ended:
        return Refusal(code="unknown_profile")
    if other is None or other.ended or other.of_pupil:
        return Refusal(code="wrong_recovery_code")
    ratings = {variant: _results(other, variant) for variant in other.ratings}
    brought = ProgressBrought(
        solved={
            exercise: effort.solved_at
            for exercise, effort in other.efforts.items()
            if effort.solved_at and not profile.effort(exercise).solved_at
        },
        trophies={
            stop: trophy
            for stop, trophy in other.trophies.items()
            if better_trophy(trophy, profile.trophies.get(stop)) != profile.trophies.get(stop)
        },
        ratings={variant: rated for variant, rated in ratings.items() if len(rated) > len(profile.history(variant))},
        feats=tuple(sorted(other.feats - profile.feats)),
    )
    return [] if brought == ProgressBrought() else [brought]


def _results(other: Profile, variant: str) -> tuple[tuple[datetime, RatingChanged], ...]:
    latest = enumerate(other.ratings[variant][-MOST_RESULTS_BROUGHT:])
    return tuple((at, change.model_copy(update={"table": f"brought-{number}"})) for number, (at, change) in latest)

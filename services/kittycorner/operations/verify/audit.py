"""Replaying a profile's log for an operator's command, and checking that each result is in it once."""

from dataclasses import replace

from kittycorner.domain.profile.events import GameDecided, ProfileEvent, RatingChanged
from kittycorner.domain.profile.evolve import PROFILE_LOG, evolve
from kittycorner.domain.profile.state import Profile
from kittycorner.operations.verify.referee import Objection


def after_entry(profile: Profile | None, profile_id: str, data: bytes) -> Profile:
    """Without its past games, since a district's wouldn't fit in memory."""
    commit = PROFILE_LOG.parse(data)
    for event in commit.events:
        if profile:
            _check(profile, event)
        profile = evolve(profile, event, commit.at)
    if profile is None or profile.id != profile_id:
        raise Objection("it doesn't open this profile")
    return replace(profile, tables={}, ratings={variant: rated[-1:] for variant, rated in profile.ratings.items()})


def _check(profile: Profile, event: ProfileEvent) -> None:
    if profile.ended:
        raise Objection("it comes after the profile's end")
    if isinstance(event, GameDecided) and event.table not in profile.undecided:
        raise Objection(f"{event.table} is decided, but it isn't under way")
    if isinstance(event, RatingChanged):
        history = profile.history(event.variant)
        if history and history[-1].rating != event.before:
            raise Objection(f"the rating goes on from {event.before:g}, but it was {history[-1].rating:g}")

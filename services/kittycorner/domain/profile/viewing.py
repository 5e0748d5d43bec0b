"""From a profile's state to what its owner sees."""

from collections.abc import Set
from datetime import datetime

from kittycorner.domain.profile import view
from kittycorner.domain.profile.anchors import is_estimated, level_ratings, measured_levels
from kittycorner.domain.profile.events import GameVoided, RatingChanged
from kittycorner.domain.profile.games import NO_SUCH_GAME
from kittycorner.domain.profile.rating import SETTLED_DEVIATION, current, suggested_level
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.profile.tour import STOPS, STYLE_OF, PlannedMatch, Stop
from kittycorner.domain.profile.tournaments import is_locked
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner_engine import VARIANTS

LONGEST_HISTORY = 200


def view_ratings(profile: Profile) -> list[view.RatingSummary]:
    latest_first = sorted(profile.ratings.items(), key=lambda rated: rated[1][-1][0], reverse=True)
    return [
        view.RatingSummary(
            variant=variant, rating=round(history[-1][1].rating), games=len(history), estimated=is_estimated(variant)
        )
        for variant, history in latest_first
    ]


def view_progress(profile: Profile, version: int) -> view.Progress:
    ended = [
        view.EndedGame(table_id=ending.table, by=ending.by, void=isinstance(ending, GameVoided))
        for ending in profile.latest_endings
    ]
    return view.Progress(
        version=version,
        has_results=profile.has_results,
        ratings=view_ratings(profile),
        challenges=list(profile.challenges),
        activities=profile.solved_activities,
        ended=ended,
    )


def view_rating(profile: Profile, variant_id: str, moved_at: Set[str], idle_days: float) -> view.RatingView:
    if variant_id not in VARIANTS:
        raise Refused(NO_SUCH_GAME)
    variant, history = VARIANTS[variant_id], profile.history(variant_id)
    rating, deviation = current(history)
    seat, seat_now = (profile.next_rated_seat(variant_id, tables) for tables in (profile.undecided.keys(), moved_at))
    return view.RatingView(
        variant=variant_id,
        rating=round(rating),
        provisional=deviation > SETTLED_DEVIATION,
        games=len(history),
        history=[_result(*rated) for rated in profile.ratings.get(variant_id, ())[-LONGEST_HISTORY:]],
        levels=[round(level) for level in level_ratings(variant_id)],
        estimated=is_estimated(variant_id),
        measured_levels=measured_levels(variant_id),
        suggested_level=suggested_level(variant_id, rating),
        next_seat=seat,
        next_colours=[variant.colours[colour - 1] for colour in variant.colours_by_seat[seat]],
        colours_now=[variant.colours[colour - 1] for colour in variant.colours_by_seat[seat_now]],
        idle_days=idle_days,
    )


def view_tour(profile: Profile) -> view.TourView:
    return view.TourView(stops=[_stop(profile, stop) for stop in STOPS.values()])


def _result(at: datetime, change: RatingChanged) -> view.RatedResult:
    return view.RatedResult(
        table_id=change.table,
        at=at,
        level=change.level,
        outcome=change.outcome,
        place=change.place,
        seats=len(VARIANTS[change.variant].colours_by_seat),
        by=change.by,
        before=round(change.before),
        rating=round(change.rating),
    )


def _stop(profile: Profile, stop: Stop) -> view.TourStop:
    so_far = profile.tournament(stop.id)
    return view.TourStop(
        id=stop.id,
        variant=stop.variant,
        matches=[_match(match) for match in stop.matches],
        locked=is_locked(profile, stop.id),
        wins=so_far.wins,
        losses=so_far.losses,
        trophy=profile.trophies.get(stop.id),
    )


def _match(match: PlannedMatch) -> view.TourMatch:
    opponents = [view.TourOpponent(id=opponent, style=STYLE_OF[opponent]) for opponent in match.opponents]
    return view.TourMatch(level=match.level, opponents=opponents)

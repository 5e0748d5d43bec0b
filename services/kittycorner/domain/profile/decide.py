"""The rules of a profile. A game is decided once, because deciding it takes it off the undecided."""

from collections.abc import Set
from datetime import datetime, timedelta

from kittycorner.domain.challenges import is_solved
from kittycorner.domain.profile import events
from kittycorner.domain.profile.commands import TIME_TO_BEGIN
from kittycorner.domain.profile.events import DecidedBy, GameBegun, GameOutcome, ProfileDecision, ProfileEvent
from kittycorner.domain.profile.rating import rate
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.profile.tour import read_stake
from kittycorner.domain.profile.tournaments import is_locked, play_on
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refusal
from kittycorner_engine import VARIANTS

UNKNOWN = Refusal(code="unknown_profile")
# A visit is stored only now and then: about once a day, when profiles are kept for a year.
VISITS_IN_A_LIFETIME = 365
DOUBLE_START = timedelta(seconds=10)


def open_profile(profile: Profile | None, profile_id: str) -> ProfileDecision:
    return [] if profile else [events.ProfileOpened(profile=profile_id)]


def visit(profile: Profile | None, kept_for: timedelta, now: datetime) -> ProfileDecision:
    if profile is None or profile.ended:
        return UNKNOWN
    return [events.ProfileVisited()] if now - profile.last_used > kept_for / VISITS_IN_A_LIFETIME else []


def begin(
    profile: Profile | None, table: Table, opened_at: datetime, moved_at: Set[str], give_up: str | None, now: datetime
) -> ProfileDecision:
    """`moved_at` has the unfinished games' tables at which the player has moved. A double start begins nothing."""
    if profile is None or profile.ended:
        return UNKNOWN
    if table.id in profile.tables:
        return []
    game = _begun_at(table)
    if game.purpose == "tour" and is_locked(profile, read_stake(game.stake)[0]):
        return Refusal(code="stop_locked")
    unfinished = profile.playing(game.purpose)
    if unfinished:
        # By when the room was opened, so that a start which is sent again gets the answer that it got before.
        is_fresh = unfinished.table not in moved_at and opened_at - profile.tables[unfinished.table] < DOUBLE_START
        if _is_the_same_match(game, unfinished) or (is_fresh and _is_the_same_choice(game, unfinished)):
            return []
        if unfinished.table in moved_at and unfinished.table != give_up:
            return Refusal(code="game_under_way")
    if table.finished or now - opened_at > TIME_TO_BEGIN:
        return Refusal(code="cut_off")
    if unfinished is None:
        return [game]
    if unfinished.table in moved_at:
        return [*_given_up(profile, unfinished), game]
    return [events.GameVoided(table=unfinished.table, by="starting_another"), game]


def record(profile: Profile | None, table_id: str, table: Table | None, *, switched_on: bool) -> ProfileDecision:
    """`table` is None if its log has been deleted. `switched_on` says whether play outside class is allowed now."""
    if profile is None or profile.ended or (table and not table.finished):
        return []
    game = profile.undecided.get(table_id)
    if table is None:
        # Nothing shows that the player ever moved, or how the game went.
        return [events.GameVoided(table=table_id, by="idleness")] if game else []
    ending = _ending(profile, game, table, switched_on) if game else []
    # A challenge can be solved just as it is left for another.
    if is_solved(table) and table.terms.stake and table.terms.stake not in profile.challenges:
        ending.append(events.ChallengeSolved(challenge=table.terms.stake))
    return ending


def erase(profile: Profile | None) -> ProfileDecision:
    return [events.ProfileEnded(because="erased")] if profile and not profile.ended else []


def end_if_unused(profile: Profile | None, kept_for: timedelta, now: datetime) -> ProfileDecision:
    if profile is None or profile.ended or now < profile.last_used + kept_for:
        return []
    return [events.ProfileEnded(because="unused")]


def _begun_at(table: Table) -> GameBegun:
    seat = next(index for index, seated in enumerate(table.seats) if not seated.computer)
    return GameBegun(
        table=table.id,
        purpose=table.terms.purpose,
        stake=table.terms.stake,
        variant=table.position.variant.id,
        player=table.seats[seat].player,
        seat=seat,
        level=max(seated.level or 1 for seated in table.seats),
    )


def _is_the_same_match(game: GameBegun, other: GameBegun) -> bool:
    return game.purpose == "tour" and game.stake == other.stake


def _is_the_same_choice(game: GameBegun, other: GameBegun) -> bool:
    return game.purpose == "rated" and (game.variant, game.level) == (other.variant, other.level)


def _decided_by(table: Table) -> DecidedBy:
    if not table.resigned:
        return "play"
    return "idleness" if table.ended_because == "room_closed" else "resigning"


def _ending(profile: Profile, game: GameBegun, table: Table, switched_on: bool) -> list[ProfileEvent]:
    by = _decided_by(table)
    was_shut_out = by == "idleness" and not switched_on
    if was_shut_out or game.player not in table.first_pieces:
        return [events.GameVoided(table=game.table, by=by)]
    return _decided(profile, game, table.places, by, is_solved(table))


def _given_up(profile: Profile, game: GameBegun) -> list[ProfileEvent]:
    seats = range(len(VARIANTS[game.variant].colours_by_seat))
    return _decided(profile, game, [2 if seat == game.seat else 1 for seat in seats], "starting_another", solved=False)


def _decided(profile: Profile, game: GameBegun, places: list[int], by: DecidedBy, solved: bool) -> list[ProfileEvent]:
    if game.purpose == "challenge":
        return [events.GameDecided(table=game.table, outcome="won" if solved else "lost", by=by)]
    decided = events.GameDecided(table=game.table, outcome=_outcome(places, game.seat), by=by)
    if game.purpose == "rated":
        return [decided, rate(profile.history(game.variant), game, decided, places)]
    return [decided, *play_on(profile, game, decided.outcome)]


def _outcome(places: list[int], seat: int) -> GameOutcome:
    if places[seat] > 1:
        return "lost"
    return "won" if places.count(1) == 1 else "tied"

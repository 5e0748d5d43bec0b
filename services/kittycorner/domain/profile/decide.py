"""The rules of a profile. A game is decided once, because deciding it takes it off the undecided."""

from collections.abc import Sequence, Set
from datetime import datetime, timedelta

from kittycorner.domain.challenges import is_solved
from kittycorner.domain.profile import events
from kittycorner.domain.profile.commands import RecordActivityTry, StartGame
from kittycorner.domain.profile.events import DecidedBy, Feat, GameBegun, GameOutcome, ProfileDecision, ProfileEvent
from kittycorner.domain.profile.games import TIME_TO_OPEN, game_for
from kittycorner.domain.profile.rating import rate
from kittycorner.domain.profile.record import feats_at
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.profile.tournaments import play_on
from kittycorner.domain.shared.purpose import Purpose, TourStake
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refusal
from kittycorner_engine import VARIANTS

UNKNOWN = Refusal(code="unknown_profile")
# A visit is stored only now and then: about once a day, when profiles are kept for a year.
VISITS_IN_A_LIFETIME = 365
DOUBLE_START = timedelta(seconds=10)


def open_profile(profile: Profile | None, profile_id: str, of_pupil: bool = False) -> list[ProfileEvent]:
    return [] if profile else [events.ProfileOpened(profile=profile_id, of_pupil=of_pupil)]


def note(profile: Profile | None, profile_id: str, facts: Sequence[events.RoomFact]) -> ProfileDecision:
    """What a pupil did in a room. A pupil who has never used their card has no profile until now."""
    if profile is None:
        return [*open_profile(None, profile_id, of_pupil=True), *facts]
    return [] if profile.ended else [fact for fact in facts if not profile.record.holds(fact)]


def visit(profile: Profile | None, kept_for: timedelta, now: datetime) -> ProfileDecision:
    if profile is None or profile.ended:
        return UNKNOWN
    return [events.ProfileVisited()] if now - profile.last_used > kept_for / VISITS_IN_A_LIFETIME else []


def start_game(profile: Profile | None, command: StartGame, moved_at: Set[str], now: datetime) -> ProfileDecision:
    """`moved_at` has the unfinished games' tables at which the player has moved. A double start begins nothing."""
    if profile is None or profile.ended:
        return UNKNOWN
    game = game_for(profile, command, moved_at)
    if isinstance(game, Refusal):
        return game
    unfinished = profile.playing(game.purpose)
    if unfinished is None:
        return [game]
    if _is_the_same_match(game, unfinished):
        return []
    if unfinished.table in moved_at:
        is_named = unfinished.table == command.give_up
        return [*_given_up(profile, unfinished), game] if is_named else Refusal(code="game_under_way")
    if _is_the_same_choice(game, unfinished) and now - profile.tables[unfinished.table] < DOUBLE_START:
        return []
    return [events.GameVoided(table=unfinished.table, by="starting_another"), game]


def record(
    profile: Profile | None, table_id: str, table: Table | None, now: datetime, *, switched_on: bool
) -> ProfileDecision:
    """`table` is None if it has no log. `switched_on` says whether play outside class is allowed now."""
    if profile is None or profile.ended or (table and not table.finished):
        return []
    game = profile.undecided.get(table_id)
    if table is None:
        # Nothing shows that the player ever moved, or how the game went.
        is_lost = game is not None and now - profile.tables[table_id] > TIME_TO_OPEN
        return [events.GameVoided(table=table_id, by="idleness")] if is_lost else []
    ending = _ending(profile, game, table, switched_on) if game else []
    # A challenge can be solved just as it is left for another.
    if is_solved(table) and str(table.terms.stake) not in profile.challenges:
        ending.append(events.ChallengeSolved(challenge=str(table.terms.stake)))
    return ending


def record_activity_try(profile: Profile | None, command: RecordActivityTry) -> ProfileDecision:
    if profile is None or profile.ended:
        return UNKNOWN
    if not profile.activity(command.activity).is_news(command.work, command.verdict):
        return []
    tried = events.ActivityTried(activity=command.activity, work=command.work, verdict=command.verdict)
    return [tried, events.ActivitySolved(activity=command.activity)] if command.verdict.solved else [tried]


def erase(profile: Profile | None, by_owner: bool = True) -> ProfileDecision:
    if profile and profile.of_pupil and by_owner:
        return Refusal(code="teacher_only")
    return [events.ProfileEnded(because="erased")] if profile and not profile.ended else []


def end_if_unused(profile: Profile | None, kept_for: timedelta, now: datetime) -> ProfileDecision:
    if profile is None or profile.ended or now < profile.last_used + kept_for:
        return []
    return [events.ProfileEnded(because="unused")]


def _is_the_same_match(game: GameBegun, other: GameBegun) -> bool:
    return game.purpose is Purpose.TOUR and game.stake == other.stake


def _is_the_same_choice(game: GameBegun, other: GameBegun) -> bool:
    return game.purpose is Purpose.RATED and (game.variant, game.level) == (other.variant, other.level)


def _decided_by(table: Table) -> DecidedBy:
    if not table.attendance.resigned:
        return "play"
    return "idleness" if table.ended_because == "room_closed" else "resigning"


def _ending(profile: Profile, game: GameBegun, table: Table, switched_on: bool) -> list[ProfileEvent]:
    by = _decided_by(table)
    was_shut_out = by == "idleness" and not switched_on
    if was_shut_out or game.player not in table.history.first_pieces:
        return [events.GameVoided(table=game.table, by=by)]
    return _decided(profile, game, table.places, by, is_solved(table), feats_at(table, game.player))


def _given_up(profile: Profile, game: GameBegun) -> list[ProfileEvent]:
    seats = range(len(VARIANTS[game.variant].colours_by_seat))
    return _decided(profile, game, [2 if seat == game.seat else 1 for seat in seats], "starting_another", solved=False)


def _decided(
    profile: Profile, game: GameBegun, places: list[int], by: DecidedBy, solved: bool, feats: tuple[Feat, ...] = ()
) -> list[ProfileEvent]:
    if game.purpose is Purpose.CHALLENGE:
        return [events.GameDecided(table=game.table, outcome="won" if solved else "lost", by=by)]
    decided = events.GameDecided(table=game.table, outcome=_outcome(places, game.seat), by=by, feats=feats)
    if isinstance(game.stake, TourStake):
        return [decided, *play_on(profile, game.stake, decided.outcome)]
    return [decided, rate(profile.history(game.variant), game, decided, places)]


def _outcome(places: list[int], seat: int) -> GameOutcome:
    if places[seat] > 1:
        return "lost"
    return "won" if places.count(1) == 1 else "tied"

"""The games that count for a profile: which one a choice means, and how it is set up."""

from collections.abc import Set
from datetime import timedelta
from functools import partial

from kittycorner.domain.challenges import challenges
from kittycorner.domain.profile.commands import ChallengeChoice, RatedChoice, StartedGame, StartGame, TourChoice
from kittycorner.domain.profile.events import GameBegun
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.profile.tour import STOPS, STYLE_OF
from kittycorner.domain.profile.tournaments import is_locked
from kittycorner.domain.room.codes import private_code
from kittycorner.domain.room.solo_plan import PERSON, SoloChoice, computer
from kittycorner.domain.shared.actor import new_device
from kittycorner.domain.shared.ids import table_id
from kittycorner.domain.shared.purpose import ChallengeStake, TourStake
from kittycorner.domain.shared.terms import Terms
from kittycorner.eventsourcing.core.refusal import Refusal
from kittycorner_engine import VARIANTS
from kittycorner_engine.search.levels import levels_in

NO_SUCH_GAME = Refusal(code="not_found", because="We don't have that game.")
TIME_TO_OPEN = timedelta(hours=1)
"""A game with no table this long after it was begun has lost its log, and is void."""

_CHALLENGE_LEVEL = 8
"""Only the label on the rivals' seats. The solver makes their moves."""


def table_for(command: StartGame) -> str:
    return table_id(private_code(command.command.key), 1, 1)


def game_for(profile: Profile, command: StartGame, moved_at: Set[str]) -> GameBegun | Refusal:
    begun = partial(
        GameBegun, table=table_for(command), player=new_device(command.command), purpose=command.choice.purpose
    )
    match command.choice:
        case RatedChoice(variant=variant, level=level):
            if variant not in VARIANTS:
                return NO_SUCH_GAME
            if level > (levels := levels_in(VARIANTS[variant])):
                return Refusal(code="bad_request", because=f"level: {variant} has {levels} levels.")
            seat = profile.next_rated_seat(variant, moved_at)
            return begun(stake=None, variant=variant, seat=seat, level=level)
        case TourChoice(stop=stop):
            if stop not in STOPS or is_locked(profile, stop):
                return Refusal(code="stop_locked" if stop in STOPS else "not_found")
            stake = TourStake(stop, profile.tournament(stop).wins)
            match, variant = STOPS[stop].matches[stake.match], STOPS[stop].variant
            return begun(stake=stake, variant=variant, seat=match.seat, level=match.level)
        case ChallengeChoice(challenge=name):
            if (challenge := challenges().get(name)) is None:
                return Refusal(code="unknown_challenge")
            variant = challenge.variant
            seat = VARIANTS[variant].colours_by_seat.index((challenge.colour,))
            tried = ChallengeStake(name)
            return begun(stake=tried, variant=variant, seat=seat, level=_CHALLENGE_LEVEL)


def game_started_by(profile: Profile, command: StartGame) -> StartedGame:
    """Its own game, even if that has ended since, or else the unfinished one that it went on with."""
    table = table_for(command)
    if table not in profile.tables and (resumed := profile.playing(command.choice.purpose)):
        return StartedGame(table=resumed.table, player=resumed.player)
    return StartedGame(table=table, player=new_device(command.command))


def choice_for(game: GameBegun, profile_id: str) -> SoloChoice:
    terms = Terms(purpose=game.purpose, stake=game.stake, profile=profile_id)
    styles: list[str | None] = [None] * (len(VARIANTS[game.variant].colours_by_seat) - 1)
    match game.stake:
        case TourStake(stop, index):
            styles = [STYLE_OF[opponent] for opponent in STOPS[stop].matches[index].opponents]
        case ChallengeStake(name):
            challenge = challenges()[name]
            opening = {"setup": challenge.setup, "first_colour": challenge.colour}
            terms = terms.model_copy(update=opening)
    seats = [computer(game.level, style) for style in styles]
    seats.insert(game.seat, PERSON)
    return SoloChoice(variant=game.variant, seats=tuple(seats), terms=terms)

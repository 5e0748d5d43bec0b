"""The rules of the World Tour. A lost match is played again, and costs only the trophy's shine."""

from itertools import pairwise

from kittycorner.domain.profile.events import GameOutcome, ProfileEvent, TournamentMoved, Trophy, TrophyWon
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.profile.tour import STOPS
from kittycorner.domain.shared.purpose import TourStake

TROPHY_BY_LOSSES: dict[int, Trophy] = {0: "gold", 1: "silver"}
_STOP_BEFORE = {stop: before for before, stop in pairwise(STOPS)}


def is_locked(profile: Profile, stop: str) -> bool:
    return stop in _STOP_BEFORE and _STOP_BEFORE[stop] not in profile.trophies


def play_on(profile: Profile, stake: TourStake, outcome: GameOutcome) -> list[ProfileEvent]:
    stop, match = stake.stop, stake.match
    so_far = profile.tournament(stop)
    # A match can be begun again just as it is won, and only one win may count for it.
    if match != so_far.wins:
        return []
    wins, losses = so_far.wins + (outcome == "won"), so_far.losses + (outcome == "lost")
    if wins < len(STOPS[stop].matches):
        return [TournamentMoved(stop=stop, wins=wins, losses=losses)]
    trophy = TROPHY_BY_LOSSES.get(losses, "bronze")
    return [TrophyWon(stop=stop, trophy=trophy), TournamentMoved(stop=stop, wins=0, losses=0)]

"""What the scoreboard answers about profiles."""

from datetime import timedelta

from kittycorner.domain.profile.events import GameBegun
from kittycorner.domain.profile.view import ProgressAndGames, RatingView, TourView
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import Done, Request

TIME_TO_BEGIN = timedelta(seconds=30)
"""From a room's opening. Soon after this, the lobby closes a room whose game its profile hasn't begun."""


class OpenProfile(Request[Done]):
    service = "scoreboard"
    answer = Done
    profile: str


class Beginning(Message):
    instead: GameBegun | None = None
    """The game to play, if the same one was asked for twice."""


class BeginGame(Request[Beginning]):
    """This table, which exists, plays for this profile. It ends an unfinished game with the same purpose.

    It is refused with `game_under_way` if the player has moved in that game and `give_up` doesn't name it, and with
    `cut_off` after `TIME_TO_BEGIN`.
    """

    service = "scoreboard"
    answer = Beginning
    profile: str
    table: str
    give_up: str | None = None


class EraseProfile(Request[Done]):
    service = "scoreboard"
    answer = Done
    profile: str


class ReadProfile(Request[ProgressAndGames]):
    service = "scoreboard"
    answer = ProgressAndGames
    profile: str


class ReadRating(Request[RatingView]):
    service = "scoreboard"
    answer = RatingView
    profile: str | None
    """None for somebody who has none yet."""
    variant: str


class ReadTour(Request[TourView]):
    service = "scoreboard"
    answer = TourView
    profile: str | None

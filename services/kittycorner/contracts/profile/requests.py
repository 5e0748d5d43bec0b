"""What the scoreboard answers about profiles."""

from kittycorner.contracts.profile.view import ProgressAndGames, RatingView, TourView
from kittycorner.contracts.request import Done, Request
from kittycorner.contracts.room.requests import NextLook


class OpenProfile(Request[Done]):
    service = "scoreboard"
    answer = Done
    profile: str


class BeginGame(Request[Done]):
    """This table, which exists, plays for this profile. An unfinished game with the same purpose is lost."""

    service = "scoreboard"
    answer = Done
    profile: str
    table: str


class EraseProfile(Request[Done]):
    service = "scoreboard"
    answer = Done
    profile: str


class TendProfile(Request[NextLook]):
    """From the timer: it may be time to delete this profile."""

    service = "scoreboard"
    answer = NextLook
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

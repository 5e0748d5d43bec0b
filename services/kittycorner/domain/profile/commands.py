"""What the scoreboard answers about profiles."""

from typing import ClassVar, Generic

from kittycorner.domain.activities.work import Verdict, Work
from kittycorner.domain.profile.efforts import Effort
from kittycorner.domain.profile.summary import Summary
from kittycorner.domain.profile.view import ProgressAndGames, RatingView, TourView
from kittycorner.domain.shared.actor import Command
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import AnswerT, Done, Request


class ProfileCommand(Command[AnswerT], Generic[AnswerT]):
    """Only an owner can give one, and so it is about the profile whose id the actor has."""

    service = "scoreboard"


class OpenProfile(ProfileCommand[Done]):
    answer = Done
    of_pupil: bool = False


class RatedChoice(Message):
    purpose: ClassVar = Purpose.RATED
    variant: str
    level: int


class TourChoice(Message):
    """The stop's next match."""

    purpose: ClassVar = Purpose.TOUR
    stop: str


class ChallengeChoice(Message):
    purpose: ClassVar = Purpose.CHALLENGE
    challenge: str


GameChoice = RatedChoice | TourChoice | ChallengeChoice


class StartedGame(Message):
    table: str
    player: str


class StartGame(ProfileCommand[StartedGame]):
    """It ends an unfinished game with the same purpose. The answer is that game instead, if it is the one chosen."""

    answer = StartedGame
    command: CommandId
    choice: GameChoice
    give_up: str | None = None
    """A game in which the player has moved is given up only if this is its table."""


class RecordActivityTry(ProfileCommand[Done]):
    answer = Done
    activity: str
    work: Work
    verdict: Verdict


class Brought(Message):
    anything_new: bool


class BringProgress(ProfileCommand[Brought]):
    """From a pupil, who has shown the other profile's recovery code."""

    answer = Brought
    command: CommandId
    other: str


class EraseProfile(ProfileCommand[Done]):
    """A pupil's comes from the system, once their class has removed them."""

    answer = Done


class RecordRoom(Request[Done]):
    """From the lobby, before it deletes a room: put in its pupils' profiles whatever they still lack."""

    service = "scoreboard"
    answer = Done
    code: str


class Tally(Message):
    lessons: int
    games: int


class Tallies(Message):
    by_profile: dict[str, Tally]
    """Those with nothing to count are left out."""


class ReadTallies(Request[Tallies]):
    service = "scoreboard"
    answer = Tallies
    profiles: tuple[str, ...]


class Summaries(Message):
    by_profile: dict[str, Summary]
    """Those that haven't been opened are left out."""


class ReadSummaries(Request[Summaries]):
    service = "scoreboard"
    answer = Summaries
    profiles: tuple[str, ...]


class Efforts(Message):
    by_profile: dict[str, dict[str, Effort]]
    """And then by exercise, without their games or misses. What was never tried is left out."""


class ReadEfforts(Request[Efforts]):
    service = "scoreboard"
    answer = Efforts
    profiles: tuple[str, ...]
    exercises: tuple[str, ...]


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

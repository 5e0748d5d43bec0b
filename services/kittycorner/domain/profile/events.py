"""The events of a profile's log. Each holds what was worked out at the time, so none needs a game's log again."""

from datetime import datetime
from typing import Annotated, Literal, get_args

from pydantic import Field

from kittycorner.domain.activities.work import Verdict, Work
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.shared.points import Points
from kittycorner.domain.shared.purpose import Purpose, Stake
from kittycorner.domain.table.events import EndedBecause
from kittycorner.eventsourcing.core.decider import Decision
from kittycorner.eventsourcing.core.message import Message

GameOutcome = Literal["won", "tied", "lost"]
DecidedBy = Literal["play", "resigning", "starting_another", "idleness"]
Trophy = Literal["gold", "silver", "bronze"]
Feat = Literal["every_piece", "smallest_last"]


def better_trophy(one: Trophy, other: Trophy | None) -> Trophy:
    return min(one, other or one, key=get_args(Trophy).index)


class ProfileOpened(Message):
    type: Literal["profile_opened"] = "profile_opened"
    profile: str
    of_pupil: bool = False
    """Then it goes when its pupil does, and only their teacher or an operator can have it erased."""


class ProfileVisited(Message):
    """Its owner looked at it, which keeps it for longer."""

    type: Literal["profile_visited"] = "profile_visited"


class GameBegun(Message):
    type: Literal["game_begun"] = "game_begun"
    table: str
    purpose: Purpose
    stake: Stake | None
    variant: str
    player: str
    seat: int
    level: int


class GameDecided(Message):
    type: Literal["game_decided"] = "game_decided"
    table: str
    outcome: GameOutcome
    by: DecidedBy
    feats: tuple[Feat, ...] = ()


class GameVoided(Message):
    """The game has ended, and changes no rating or tournament."""

    type: Literal["game_voided"] = "game_voided"
    table: str
    by: DecidedBy


class RatingChanged(Message):
    type: Literal["rating_changed"] = "rating_changed"
    table: str
    variant: str
    level: int
    level_rating: float
    outcome: GameOutcome
    by: DecidedBy
    before: float
    rating: float
    deviation: float
    place: int | None = None
    """0.1.0 didn't record it."""


class TournamentMoved(Message):
    """Where a tournament of the Tour stands now. After its final it starts again from nothing."""

    type: Literal["tournament_moved"] = "tournament_moved"
    stop: str
    wins: int
    losses: int


class TrophyWon(Message):
    type: Literal["trophy_won"] = "trophy_won"
    stop: str
    trophy: Trophy


class ChallengeSolved(Message):
    type: Literal["challenge_solved"] = "challenge_solved"
    challenge: str


class ActivityTried(Message):
    type: Literal["activity_tried"] = "activity_tried"
    activity: str
    work: Work
    verdict: Verdict


class ActivitySolved(Message):
    """Once for each activity, after the try that solved it."""

    type: Literal["activity_solved"] = "activity_solved"
    activity: str


class LessonAttended(Message):
    """A pupil joined a room, of their own class or not."""

    type: Literal["lesson_attended"] = "lesson_attended"
    room: str
    opened_at: datetime
    player: str
    school_class: str | None
    """The class whose lesson it was, if any."""
    format: Format = Format.LESSON


class LessonGamePlayed(Message):
    """A pupil's game in a room has ended."""

    type: Literal["lesson_game_played"] = "lesson_game_played"
    table: str
    started_at: datetime
    variant: str
    player: str
    seats: int
    computers: int
    place: int | None
    """None if nobody placed a piece."""
    points: Points
    squares: int
    """Those that they placed. In other games they are triangles, lines or cubes."""
    squares_in_all: int
    pieces: int
    pieces_in_all: int
    moved: bool
    """They placed at least one piece themselves."""
    stood_in: bool
    """The computer was playing for them at the end."""
    ended_because: EndedBecause
    had_moves_left: bool = False
    feats: tuple[Feat, ...] = ()

    @property
    def share(self) -> int:
        """Of their squares, in percent."""
        return round(100 * self.squares / self.squares_in_all)

    @property
    def is_own(self) -> bool:
        """They played it themselves, so its share says something of how well they play."""
        return self.moved and not self.stood_in


class LessonGameRuled(Message):
    """A championship's game was forfeited or corrected. It changes their place, and not what they placed."""

    type: Literal["lesson_game_ruled"] = "lesson_game_ruled"
    table: str
    ruling: int
    """How many there have been on that game, so that an earlier one never replaces a later."""
    place: int


RoomFact = LessonAttended | LessonGamePlayed | LessonGameRuled


class ProgressBrought(Message):
    """What a pupil copied from a profile that they already had."""

    type: Literal["progress_brought"] = "progress_brought"
    solved: dict[str, datetime] = Field(default_factory=dict)
    """By exercise."""
    trophies: dict[str, Trophy] = Field(default_factory=dict)
    ratings: dict[str, tuple[tuple[datetime, RatingChanged], ...]] = Field(default_factory=dict)
    """Each takes the place of that variant's history."""
    feats: tuple[Feat, ...] = ()


class ProfileEnded(Message):
    """Nothing comes after this, and the log itself is about to be deleted."""

    type: Literal["profile_ended"] = "profile_ended"
    because: Literal["erased", "unused"]


ProfileEvent = Annotated[
    ProfileOpened
    | ProfileVisited
    | GameBegun
    | GameDecided
    | GameVoided
    | RatingChanged
    | TournamentMoved
    | TrophyWon
    | ChallengeSolved
    | ActivityTried
    | ActivitySolved
    | LessonAttended
    | LessonGamePlayed
    | LessonGameRuled
    | ProgressBrought
    | ProfileEnded,
    Field(discriminator="type"),
]
ProfileDecision = Decision[ProfileEvent]

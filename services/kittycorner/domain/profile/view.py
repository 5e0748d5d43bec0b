"""What a profile's owner sees of it."""

from datetime import datetime

from pydantic import Field

from kittycorner.domain.profile.events import DecidedBy, GameBegun, GameOutcome, Trophy
from kittycorner.eventsourcing.core.message import Message


class RatedResult(Message):
    table_id: str
    at: datetime
    level: int
    outcome: GameOutcome = Field(description="Won is first place alone, tied is a share of it, and lost is any other.")
    place: int | None = Field(description="From 1. Who gives up is last. Null in a result that 0.1.0 recorded.")
    seats: int
    by: DecidedBy
    before: int
    rating: int


class RatingView(Message):
    variant: str
    rating: int
    provisional: bool = Field(description="Too few games have been played for the rating to have settled.")
    games: int
    history: list[RatedResult] = Field(description="The latest 200 games, oldest first.")
    levels: list[int] = Field(description="The computer's rating at each level, from level 1.")
    estimated: bool = Field(description="The levels' ratings weren't measured in this variant.")
    measured_levels: int = Field(description="The ratings of the levels above this are estimates.")
    suggested_level: int
    next_seat: int = Field(description="Once any unfinished game has been played.")
    next_colours: list[str]
    colours_now: list[str] = Field(
        description="Of a game that is started now. It takes the seat of an unfinished one that they haven't moved in."
    )
    idle_days: float = Field(description="A game ends after this long without a move.")


class RatingSummary(Message):
    variant: str
    rating: int
    games: int
    estimated: bool


class TourOpponent(Message):
    id: str
    style: str


class TourMatch(Message):
    level: int
    opponents: list[TourOpponent] = Field(description="In seat order.")


class TourStop(Message):
    id: str
    variant: str
    matches: list[TourMatch]
    locked: bool
    wins: int = Field(description="In the tournament under way. The next match is the one with this index.")
    losses: int
    trophy: Trophy | None = Field(description="The best so far.")


class TourView(Message):
    stops: list[TourStop]


class EndedGame(Message):
    table_id: str
    by: DecidedBy
    void: bool = Field(description="It changed no rating or tournament.")


class Progress(Message):
    version: int = Field(description="The length of the profile's log. It grows whenever anything in it changes.")
    has_results: bool
    ratings: list[RatingSummary] = Field(description="The variant that was played last comes first.")
    challenges: list[str] = Field(description="The ids of those that are solved.")
    activities: list[str] = Field(description="The ids of those that are solved.")
    ended: list[EndedGame] = Field(description="How the latest 20 games ended, oldest first.")


class ProgressAndGames(Message):
    progress: Progress
    undecided: list[GameBegun]

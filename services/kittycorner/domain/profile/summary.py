"""A pupil's progress in a few numbers, which take as little reading after a year as after a week."""

from statistics import fmean
from typing import Self

from pydantic import Field

from kittycorner.domain.profile.state import Profile
from kittycorner.eventsourcing.core.message import Message

LATEST_GAMES = 10
GAMES_AVERAGED = 3
MISSES_WHEN_STUCK = 4
MOST_STUCK = 5


class Trend(Message):
    """Of the share of their own squares that a pupil placed, which doesn't depend on the size of a game's set."""

    latest: tuple[int, ...] = Field(default=(), description="Percent, in their latest games, oldest first.")
    now: int | None = Field(default=None, description="The mean of the latest three.")
    change: int | None = Field(default=None, description="From their first games to their latest. It takes four.")

    @classmethod
    def of(cls, shares: tuple[int, ...]) -> Self:
        if not shares:
            return cls()
        compared = min(GAMES_AVERAGED, len(shares) // 2)
        change = round(fmean(shares[-compared:]) - fmean(shares[:compared])) if compared > 1 else None
        return cls(latest=shares[-LATEST_GAMES:], now=round(fmean(shares[-GAMES_AVERAGED:])), change=change)


class Standards(Message):
    """How a pupil does against what never changes, whoever else is at their table."""

    trend: Trend = Trend()
    levels: dict[str, int] = Field(default={}, description="By variant, the highest level that they have beaten.")
    challenges: int = Field(default=0, description="How many are solved.")
    activities: int = 0


class Summary(Message):
    standards: Standards = Standards()
    lessons: tuple[str, ...] = ()
    """The rooms of the lessons that they came to."""
    whole_games: tuple[int, ...] = ()
    """Their latest shares in games that they played until they had no move. A low one isn't the bell's doing."""
    stuck: dict[str, int] = Field(default_factory=dict)
    """The latest exercises that they keep missing, and how often."""

    @classmethod
    def of(cls, profile: Profile) -> Self:
        standards = Standards(
            trend=Trend.of(profile.record.trend),
            levels=profile.levels_beaten,
            challenges=len(profile.challenges),
            activities=len(profile.solved_activities),
        )
        stuck = sorted(
            (effort.tried_at, exercise, effort.misses)
            for exercise, effort in profile.efforts.items()
            if effort.misses >= MISSES_WHEN_STUCK and not effort.solved_at
        )
        latest = {exercise: misses for _, exercise, misses in stuck[-MOST_STUCK:]}
        whole = tuple(one.share for one in profile.record.placed if one.whole)[-LATEST_GAMES:]
        return cls(standards=standards, lessons=profile.record.lessons, whole_games=whole, stuck=latest)

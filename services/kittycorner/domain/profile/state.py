"""A profile's state. `evolve` makes it from the log."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace
from datetime import datetime

from kittycorner.domain.profile.activities import ActivityRecord
from kittycorner.domain.profile.efforts import Effort
from kittycorner.domain.profile.events import Feat, GameBegun, GameDecided, GameVoided, RatingChanged, Trophy
from kittycorner.domain.profile.record import Record
from kittycorner.domain.shared.exercise import Exercise
from kittycorner.domain.shared.purpose import Purpose
from kittycorner_engine import VARIANTS


@dataclass(frozen=True)
class Tournament:
    wins: int = 0
    losses: int = 0


@dataclass(frozen=True)
class Profile:
    id: str
    last_used: datetime
    of_pupil: bool = False
    record: Record = field(default_factory=Record)
    tables: Mapping[str, datetime] = field(default_factory=dict)
    """Of every game that it began, with when that was decided, or else begun."""
    undecided: Mapping[str, GameBegun] = field(default_factory=dict)
    """By table. There is at most one for each purpose."""
    latest_endings: tuple[GameDecided | GameVoided, ...] = ()
    """Oldest first. A screen that is still at one of these games learns from them what became of it."""
    ratings: Mapping[str, tuple[tuple[datetime, RatingChanged], ...]] = field(default_factory=dict)
    """By variant, oldest first."""
    tournaments: Mapping[str, Tournament] = field(default_factory=dict)
    trophies: Mapping[str, Trophy] = field(default_factory=dict)
    """The best at each stop."""
    challenges: tuple[str, ...] = ()
    activities: Mapping[str, ActivityRecord] = field(default_factory=dict)
    """Those that were tried, by id."""
    efforts: Mapping[str, Effort] = field(default_factory=dict)
    """By the id of each exercise that was tried."""
    feats: frozenset[Feat] = frozenset()
    ended: bool = False

    @property
    def has_results(self) -> bool:
        return bool(self.ratings or self.tournaments or self.challenges or self.solved_activities)

    @property
    def solved_activities(self) -> list[str]:
        return [activity for activity, record in self.activities.items() if record.solved_at]

    @property
    def levels_beaten(self) -> dict[str, int]:
        """By variant, the highest."""
        solved = (Exercise.with_id(exercise) for exercise, effort in self.efforts.items() if effort.solved_at)
        return dict(sorted((exercise.name, exercise.level) for exercise in solved if exercise.level))

    def without_past_games(self) -> "Profile":
        ratings = {variant: rated[-1:] for variant, rated in self.ratings.items()}
        efforts = {exercise: replace(effort, games=()) for exercise, effort in self.efforts.items() if self.of_pupil}
        return replace(self, tables={}, ratings=ratings, record=self.record.in_brief(), efforts=efforts)

    def effort(self, exercise: str) -> Effort:
        return self.efforts.get(exercise, Effort())

    def playing(self, purpose: Purpose) -> GameBegun | None:
        return next((game for game in self.undecided.values() if game.purpose == purpose), None)

    def next_rated_seat(self, variant: str, moved_at: Set[str]) -> int:
        """The seats take turns. An unfinished game has had its turn once the player has moved at its table."""
        unfinished = self.playing(Purpose.RATED)
        counts = unfinished is not None and unfinished.variant == variant and unfinished.table in moved_at
        return (len(self.ratings.get(variant, ())) + counts) % len(VARIANTS[variant].colours_by_seat)

    def history(self, variant: str) -> list[RatingChanged]:
        return [change for _, change in self.ratings.get(variant, ())]

    def activity(self, activity: str) -> ActivityRecord:
        return self.activities.get(activity, ActivityRecord())

    def tournament(self, stop: str) -> Tournament:
        return self.tournaments.get(stop, Tournament())

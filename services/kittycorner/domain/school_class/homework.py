"""Homework. The class's log says what was set, and each pupil's profile says what they have done."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Literal

from pydantic import Field

from kittycorner.domain.profile.efforts import Effort
from kittycorner.domain.shared.exercise import Exercise
from kittycorner.eventsourcing.core.message import Message

Status = Literal["not_started", "tried", "solved"]

MOST_EXERCISES = 50

# We don't know a school's time zone, so a day is over only once it is over everywhere.
_BEHIND_UTC_AT_MOST = timedelta(hours=12)


class LevelToBeat(Message):
    variant: str
    level: int


class Assignment(Message):
    challenges: tuple[str, ...] = ()
    activities: tuple[str, ...] = ()
    levels: tuple[LevelToBeat, ...] = ()
    due: date


class Mark(Message):
    """How one pupil stands with one exercise of some homework."""

    status: Status
    earlier: bool = Field(description="It was solved before it was set, or in a profile that they brought along.")


@dataclass(frozen=True)
class Homework:
    id: str
    set_at: datetime
    assignment: Assignment

    @cached_property
    def exercises(self) -> list[Exercise]:
        return [
            *map(Exercise.challenge, self.assignment.challenges),
            *map(Exercise.activity, self.assignment.activities),
            *(Exercise.beating(one.variant, one.level) for one in self.assignment.levels),
        ]

    def days_overdue(self, now: datetime) -> int:
        """Zero or less until its day is over."""
        return ((now - _BEHIND_UTC_AT_MOST).date() - self.assignment.due).days

    def is_for_pupil_since(self, joined_at: datetime) -> bool:
        return self.set_at >= joined_at or self.assignment.due >= joined_at.date()

    def marks(self, efforts: Mapping[str, Effort]) -> list[Mark]:
        """What is solved stays solved, so nobody has to do it again. But an old miss is no start on this homework."""
        return [self._mark(efforts.get(exercise.id)) for exercise in self.exercises]

    def is_started(self, efforts: Mapping[str, Effort]) -> bool:
        return any(self._mark(efforts.get(exercise.id)).status != "not_started" for exercise in self.exercises)

    def _mark(self, effort: Effort | None) -> Mark:
        if effort and effort.solved_at:
            return Mark(status="solved", earlier=effort.brought or effort.solved_at < self.set_at)
        is_started = effort and effort.tried_at and effort.tried_at >= self.set_at
        return Mark(status="tried" if is_started else "not_started", earlier=False)

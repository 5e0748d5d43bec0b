"""A week's usage, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from kittycorner.domain.usage.events import RoundCounted


@dataclass(frozen=True)
class Lesson:
    school: str | None
    children: int
    games: Mapping[int, int]
    """By round. A restore can bring in a second count of one round, which then takes the place of the first."""


@dataclass(frozen=True)
class Week:
    lessons: Mapping[str, Lesson]


def evolve(week: Week | None, event: RoundCounted, _at: datetime) -> Week:
    lessons = week.lessons if week else {}
    before = lessons.get(event.lesson) or Lesson(event.school, 0, {})
    lesson = Lesson(event.school, max(before.children, event.children), {**before.games, event.round: event.games})
    return Week({**lessons, event.lesson: lesson})

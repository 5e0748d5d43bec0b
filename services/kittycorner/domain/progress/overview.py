"""A whole class at a glance: each pupil's standards and attendance, and who may need help."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from statistics import fmean
from typing import Literal

from pydantic import Field

from kittycorner.domain.profile.efforts import Effort
from kittycorner.domain.profile.summary import GAMES_AVERAGED, Standards, Summary
from kittycorner.domain.school_class.homework import Homework
from kittycorner.domain.school_class.state import Lesson, SchoolClass
from kittycorner.domain.shared.exercise import Exercise
from kittycorner.eventsourcing.core.message import Message

FEW_SQUARES_PERCENT = 50
SLIP_PERCENT = 15
LESSONS_MISSED = 2
HOMEWORK_MATTERS_FOR_DAYS = 14


class Concern(Message):
    code: Literal["few_squares", "slipping", "absent", "stuck", "homework_not_started"]
    count: int | None = Field(
        default=None, description="The percent placed lately, the points of percent lost, lessons missed, or misses."
    )
    exercise: Exercise | None = Field(default=None, description="For `stuck`.")
    due: date | None = Field(default=None, description="For `homework_not_started`.")


class PupilOverview(Standards):
    id: str
    present: int
    lessons: int = Field(description="The class's, since they joined it. One that nobody came to doesn't count.")
    concerns: list[Concern] = Field(description="Why they may need help.")


class ClassOverview(Message):
    pupils: list[PupilOverview]


class Attendance:
    def __init__(self, group: SchoolClass, summaries: Mapping[str, Summary]) -> None:
        """`summaries` has every pupil's, by their id."""
        attended = set[str]().union(*(summary.lessons for summary in summaries.values()))
        self._held = [lesson for lesson in group.lessons if lesson.room in attended]
        self._group = group
        self._summaries = summaries

    def of(self, pupil: str) -> list[tuple[Lesson, bool]]:
        """Each lesson that they could have come to, oldest first, and whether they did."""
        came, since = set(self._summaries[pupil].lessons), self._group.joined_at[pupil]
        return [(one, one.room in came) for one in self._held if one.room in came or one.opened_at >= since]


def last_due(group: SchoolClass, now: datetime) -> Homework | None:
    overdue = (one for one in _recent_homework(group, now) if one.days_overdue(now) > 0)
    return max(overdue, key=lambda one: (one.assignment.due, one.set_at), default=None)


def view_overview(
    group: SchoolClass, summaries: Mapping[str, Summary], efforts: Mapping[str, Mapping[str, Effort]], now: datetime
) -> ClassOverview:
    """Both mappings have every pupil. `efforts` are at the exercises of `last_due`."""
    attendance, due = Attendance(group, summaries), last_due(group, now)
    set_lately = {exercise.id: exercise for one in _recent_homework(group, now) for exercise in one.exercises}

    def overview(pupil: str) -> PupilOverview:
        summary, came = summaries[pupil], [was_there for _, was_there in attendance.of(pupil)]
        concerns = [*_about_games(summary.whole_games), *_about_attendance(came)]
        concerns += [
            Concern(code="stuck", count=misses, exercise=set_lately[exercise])
            for exercise, misses in summary.stuck.items()
            if exercise in set_lately
        ]
        if due and due.is_for_pupil_since(group.joined_at[pupil]) and not due.is_started(efforts[pupil]):
            concerns.append(Concern(code="homework_not_started", due=due.assignment.due))
        standards = dict(summary.standards)
        return PupilOverview(**standards, id=pupil, present=sum(came), lessons=len(came), concerns=concerns)

    return ClassOverview(pupils=list(map(overview, group.pupils)))


def _recent_homework(group: SchoolClass, now: datetime) -> Iterator[Homework]:
    return (one for one in group.homework.values() if one.days_overdue(now) <= HOMEWORK_MATTERS_FOR_DAYS)


def _about_games(shares: tuple[int, ...]) -> Iterator[Concern]:
    """One bad game is no concern."""
    latest, before = shares[-GAMES_AVERAGED:], shares[:-GAMES_AVERAGED]
    if len(latest) > 1 and max(latest) < FEW_SQUARES_PERCENT:
        yield Concern(code="few_squares", count=round(fmean(latest)))
    elif len(before) >= GAMES_AVERAGED:
        fall = round(fmean(before) - fmean(latest))
        if fall >= SLIP_PERCENT and max(latest) < fmean(before):
            yield Concern(code="slipping", count=fall)


def _about_attendance(came: list[bool]) -> Iterator[Concern]:
    missed = came[::-1].index(True) if any(came) else len(came)
    if missed >= LESSONS_MISSED:
        yield Concern(code="absent", count=missed)

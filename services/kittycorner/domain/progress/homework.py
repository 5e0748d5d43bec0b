"""Homework, as a teacher and as a pupil see it."""

from collections.abc import Mapping
from datetime import date, datetime

from pydantic import Field

from kittycorner.domain.profile.efforts import Effort
from kittycorner.domain.school_class.homework import Homework, Mark, Status
from kittycorner.domain.shared.exercise import Exercise
from kittycorner.eventsourcing.core.message import Message


class HomeworkView(Message):
    id: str
    set_at: datetime
    due: date
    exercises: list[Exercise]


class MarkedHomework(HomeworkView):
    marks: list[Mark] = Field(description="One for each of `exercises`.")


class GridRow(Message):
    id: str = Field(description="The pupil's.")
    challenges: dict[str, Status]
    activities: dict[str, Status]
    marks: list[Mark] = Field(description="One for each of `exercises`, levels included.")


def view_homework(homework: Homework) -> HomeworkView:
    return HomeworkView(
        id=homework.id, set_at=homework.set_at, due=homework.assignment.due, exercises=homework.exercises
    )


def view_marked(homework: Homework, efforts: Mapping[str, Effort]) -> MarkedHomework:
    return MarkedHomework(**dict(view_homework(homework)), marks=homework.marks(efforts))


def view_row(homework: Homework, pupil: str, efforts: Mapping[str, Effort]) -> GridRow:
    marks = homework.marks(efforts)

    def statuses(kind: str) -> dict[str, Status]:
        return {one.name: mark.status for one, mark in zip(homework.exercises, marks, strict=True) if one.kind == kind}

    return GridRow(id=pupil, challenges=statuses("challenge"), activities=statuses("activity"), marks=marks)

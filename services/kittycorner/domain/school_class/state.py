"""A class's state. `evolve` makes it from the log."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from kittycorner.domain.room.events import RoomSettings
from kittycorner.domain.school_class.events import Pupil
from kittycorner.domain.school_class.homework import Homework
from kittycorner.domain.shared.exercise import Exercise

MOST_PUPILS = 60
INVITATION_LASTS = timedelta(days=14)


@dataclass(frozen=True)
class ClassTeacher:
    since: datetime
    owner: str | None = None
    by_recovery: bool = False

    def is_listed_for(self, owner: str, signed_in_at: datetime) -> bool:
        """A browser that a recovery has shut out may still be signed in."""
        return self.owner == owner and not (self.by_recovery and signed_in_at < self.since)


@dataclass(frozen=True)
class Invitation:
    made_at: datetime
    hands_over: bool

    @property
    def ends_at(self) -> datetime:
        return self.made_at + INVITATION_LASTS


@dataclass(frozen=True)
class Lesson:
    room: str
    opened_at: datetime


@dataclass(frozen=True)
class Departure:
    """A pupil who has left, and whose rows have yet to be moved or erased."""

    pupil: Pupil
    to: str | None = None
    """The class that they are going to. None if they are to be erased."""


@dataclass(frozen=True)
class SchoolClass:
    code: str
    opened_at: datetime
    last_used: datetime
    lead: str
    """The teacher who may invite and remove the others, hand the class over, and end it."""
    teachers: Mapping[str, ClassTeacher]
    school: str | None = None
    former_teachers: frozenset[str] = frozenset()
    invitations: Mapping[str, Invitation] = field(default_factory=dict)

    pupils: Mapping[str, Pupil] = field(default_factory=dict)
    """By id, in the order in which they came."""
    joined_at: Mapping[str, datetime] = field(default_factory=dict)
    cats_chosen: Mapping[str, int] = field(default_factory=dict)
    """How many times, by pupil."""
    list_version: int = 0
    """How many times pupils have come or gone."""
    departures: Mapping[str, Departure] = field(default_factory=dict)
    erased: Mapping[str, datetime] = field(default_factory=dict)

    lessons: tuple[Lesson, ...] = ()
    settings: RoomSettings | None = None
    """Those that the latest lesson opened with."""
    homework: Mapping[str, Homework] = field(default_factory=dict)
    """By id, in the order in which it was set."""
    ended_at: datetime | None = None

    @property
    def ended(self) -> bool:
        return self.ended_at is not None

    @property
    def owners(self) -> dict[str, str | None]:
        return {one: teacher.owner for one, teacher in self.teachers.items()}

    def why_shut_out(self, teacher: str) -> str | None:
        """The code of the refusal, or None if this teacher may act here."""
        if teacher not in self.teachers:
            return "not_its_teacher"
        return "class_ended" if self.ended else None

    def has_card(self, pupil: str, card: str) -> bool:
        return pupil in self.pupils and self.pupils[pupil].card == card

    def homework_for(self, pupil: str) -> list[Homework]:
        """The soonest due comes first."""
        theirs = (one for one in self.homework.values() if one.is_for_pupil_since(self.joined_at[pupil]))
        return sorted(theirs, key=lambda one: one.assignment.due)

    def exercise_set(self, exercise: str) -> Exercise | None:
        """None unless some homework has it."""
        return next((each for one in self.homework.values() for each in one.exercises if each.id == exercise), None)

    def open_invitations(self, now: datetime) -> dict[str, Invitation]:
        return {invitation: made for invitation, made in self.invitations.items() if now < made.ends_at}

"""What a class's teachers see of it, and what a pupil sees of themselves."""

from datetime import datetime

from pydantic import Field

from kittycorner.domain.room.events import RoomSettings
from kittycorner.domain.school_class.matching import Match
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.eventsourcing.core.message import Message


class NamedPupil(Message):
    id: str
    name: str = Field(description="Unique in the class. Empty after a restore without names.")
    cat: int = Field(description="Which cat is theirs, from 0.")


class PupilView(NamedPupil):
    allowance: Allowance
    games: int = Field(default=0, description="How many they have finished in lessons.")
    lessons: int = Field(default=0, description="How many they have come to.")


class PupilCard(NamedPupil):
    card: str = Field(description="The code on it. Empty after a restore without names, until it is replaced.")


class PupilCards(Message):
    pupils: list[PupilCard]


class LessonView(Message):
    code: str
    opened_at: datetime


class LessonUnderWay(Message):
    code: str
    saved: bool = Field(description="It waits for another day.")


class ClassTeacherView(Message):
    id: str
    since: datetime
    leads: bool = Field(description="They may invite and remove the others, hand the class over, and end it.")
    you: bool


class InvitationView(Message):
    id: str
    hands_over: bool
    ends_at: datetime


class ClassView(Message):
    code: str
    name: str
    version: int
    pupils: list[PupilView] = Field(description="In the order in which they came.")
    apart: list[tuple[str, str]]
    lessons: list[LessonView] = Field(description="Oldest first. An old lesson's room may have been deleted.")
    under_way: LessonUnderWay | None = Field(description="The lesson that is on, or the latest if it is saved.")
    settings: RoomSettings | None = Field(description="The latest lesson's, which the next one starts from.")
    teachers: list[ClassTeacherView]
    invitations: list[InvitationView]
    ends_at: datetime = Field(description="When it is erased, unless it is used before then.")
    ends_soon: bool


class ListPreview(Message):
    matches: list[Match] = Field(description="One for each child, in the list's order.")
    list_version: int = Field(description="Save the list with this, so that it can't meet a class that has changed.")


class OwnView(NamedPupil):
    """A pupil's own view. It names no classmate."""

    class_code: str
    class_name: str
    under_way: LessonUnderWay | None


class RegisteredPupil(NamedPupil):
    player: str | None = Field(description="Null until they have joined the lesson.")


class Register(Message):
    """Who is at a lesson, and who isn't."""

    pupils: list[RegisteredPupil] = Field(default=[], description="Empty unless the room is a class's lesson.")
    namesakes: dict[str, list[str]] = Field(default={}, description="For each knock, the pupils of that name.")
    offline: list[str] = Field(default=[], description="The players who have gone. Empty while that can't be known.")

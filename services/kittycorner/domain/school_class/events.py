"""The events of a class's log. They hold random ids, never names, notes or the codes on cards."""

from typing import Annotated, Literal

from pydantic import Field

from kittycorner.domain.room.events import RoomSettings
from kittycorner.domain.school_class.homework import Assignment
from kittycorner.eventsourcing.core.decider import Decision
from kittycorner.eventsourcing.core.message import Message


class Pupil(Message):
    id: str
    card: str
    """The id of the one card that works."""
    cat: int
    """Which cat is theirs. No classmate had it when they came, but they may choose any other."""
    earlier_classes: tuple[str, ...] = ()
    """Backups of these may hold their name, so erasing the pupil goes on record for each."""


class ClassOpened(Message):
    type: Literal["class_opened"] = "class_opened"
    code: str
    teacher: str
    school: str | None = None
    owner: str | None = None
    """With sign-in on, a keyed hash of who opened it."""


class TeacherInvited(Message):
    type: Literal["teacher_invited"] = "teacher_invited"
    invitation: str
    """No secret: the link holds it with a signature."""
    hands_over: bool
    """Whoever uses the link takes the lead teacher's place."""


class InvitationEnded(Message):
    type: Literal["invitation_ended"] = "invitation_ended"
    invitation: str


class TeacherJoined(Message):
    type: Literal["teacher_joined"] = "teacher_joined"
    teacher: str
    owner: str | None = None
    by_recovery: bool = False


class LeadChanged(Message):
    type: Literal["lead_changed"] = "lead_changed"
    teacher: str


class TeacherLeft(Message):
    """Their tokens and their recovery key stop working, in the class and in its lessons."""

    type: Literal["teacher_left"] = "teacher_left"
    teacher: str


class PupilsAdded(Message):
    type: Literal["pupils_added"] = "pupils_added"
    pupils: tuple[Pupil, ...]


class CardReplaced(Message):
    type: Literal["card_replaced"] = "card_replaced"
    pupil: str
    card: str


class CatChosen(Message):
    type: Literal["cat_chosen"] = "cat_chosen"
    pupil: str
    cat: int


class DetailsChanged(Message):
    """A name or a note changed in SQL. The log says only that screens should look again."""

    type: Literal["details_changed"] = "details_changed"


class PupilSent(Message):
    """They have left for another class, and are on their way until `DeparturesFinished`."""

    type: Literal["pupil_sent"] = "pupil_sent"
    pupil: str
    to: str


class PupilsRemoved(Message):
    """Their cards have stopped working. All that is held about them is gone by `DeparturesFinished`."""

    type: Literal["pupils_removed"] = "pupils_removed"
    pupils: tuple[str, ...]


class DeparturesFinished(Message):
    type: Literal["departures_finished"] = "departures_finished"
    pupils: tuple[str, ...]


class LessonOpened(Message):
    type: Literal["lesson_opened"] = "lesson_opened"
    room: str
    settings: RoomSettings


class HomeworkSet(Message):
    type: Literal["homework_set"] = "homework_set"
    homework: str
    assignment: Assignment


class HomeworkChanged(Message):
    type: Literal["homework_changed"] = "homework_changed"
    homework: str
    assignment: Assignment


class HomeworkRemoved(Message):
    """What pupils did for it stays in their profiles."""

    type: Literal["homework_removed"] = "homework_removed"
    homework: str


class ClassUsed(Message):
    """Nothing has changed, but the class is kept for longer."""

    type: Literal["class_used"] = "class_used"


class ClassEnded(Message):
    """Every pupil is removed, and the log itself is about to be deleted."""

    type: Literal["class_ended"] = "class_ended"
    because: Literal["erased", "unused"]


ClassEvent = Annotated[
    ClassOpened
    | TeacherInvited
    | InvitationEnded
    | TeacherJoined
    | LeadChanged
    | TeacherLeft
    | PupilsAdded
    | CardReplaced
    | CatChosen
    | DetailsChanged
    | PupilSent
    | PupilsRemoved
    | DeparturesFinished
    | LessonOpened
    | HomeworkSet
    | HomeworkChanged
    | HomeworkRemoved
    | ClassUsed
    | ClassEnded,
    Field(discriminator="type"),
]
ClassDecision = Decision[ClassEvent]

"""What the lobby answers about classes. A teacher's actor carries their id in the class."""

from typing import Any, Generic

from kittycorner.domain.room.commands import Admitted, OpenRoom
from kittycorner.domain.school_class.homework import Assignment
from kittycorner.domain.school_class.matching import ListedChild
from kittycorner.domain.school_class.view import ClassView, ListPreview, OwnView, PupilCards, Register
from kittycorner.domain.shared.actor import Command
from kittycorner.domain.shared.pupil import CardHolder
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import AnswerT, Done, Request


class OpenClass(Command[Admitted]):
    service = "lobby"
    answer = Admitted
    command: CommandId
    name: str
    school: str | None = None
    owner: str | None = None


class ClassCommand(Command[AnswerT], Generic[AnswerT]):
    service = "lobby"
    code: str


AnyClassCommand = ClassCommand[Any]


class PlainClassCommand(ClassCommand[Done]):
    """The log alone settles it."""

    answer = Done


class InviteTeacher(PlainClassCommand):
    invitation: str
    hands_over: bool


class WithdrawInvitation(PlainClassCommand):
    invitation: str


class JoinAsTeacher(PlainClassCommand):
    invitation: str
    teacher: str
    owner: str | None = None


class ReplaceTeacher(PlainClassCommand):
    """For whoever has shown a teacher's recovery key, or an operator: a new id, which ends the old one's tokens."""

    old: str | None
    """None if the key was wrong, which only a repeat gets past."""
    teacher: str
    owner: str | None = None


class HandOver(PlainClassCommand):
    """To a co-teacher. The one who led stays on as a co-teacher."""

    teacher: str


class RemoveTeacher(PlainClassCommand):
    teacher: str


class KeepClass(PlainClassCommand):
    pass


class SetHomework(PlainClassCommand):
    homework: str
    assignment: Assignment


class ChangeHomework(PlainClassCommand):
    homework: str
    assignment: Assignment


class RemoveHomework(PlainClassCommand):
    homework: str


class ChooseCat(PlainClassCommand):
    """From the pupil, as the owner of their profile."""

    pupil: str
    cat: int


class DepartureCommand(ClassCommand[Done]):
    """The log settles it, and the pupils' rows, rooms and profiles then follow."""

    answer = Done


class RemovePupil(DepartureCommand):
    pupil: str


class MovePupil(DepartureCommand):
    """The caller has shown that they teach the other class too."""

    pupil: str
    to: str


class EndClass(DepartureCommand):
    pass


class RenameClass(ClassCommand[Done]):
    answer = Done
    name: str


class AddPupils(ClassCommand[PupilCards]):
    """Adds the children who aren't pupils yet, and answers with them."""

    answer = PupilCards
    command: CommandId
    children: tuple[ListedChild, ...]
    list_version: int | None = None
    """That of the preview which the teacher saw, if any."""


class ChangePupil(ClassCommand[Done]):
    answer = Done
    pupil: str
    name: str | None = None
    allowance: Allowance | None = None


class KeepPupilsApart(ClassCommand[Done]):
    answer = Done
    pupils: tuple[str, str]
    apart: bool


class ReplaceCard(ClassCommand[PupilCards]):
    answer = PupilCards
    command: CommandId
    pupil: str


class OpenLesson(ClassCommand[Admitted]):
    answer = Admitted
    opening: OpenRoom
    chosen: tuple[str, ...]
    """The settings that the teacher gave. The rest are the latest lesson's."""


class EnterLesson(ClassCommand[Admitted]):
    """Lets one of the class's teachers into one of its lessons."""

    answer = Admitted
    room: str


class ReadClass(ClassCommand[ClassView]):
    answer = ClassView


class ReadCards(ClassCommand[PupilCards]):
    answer = PupilCards


class PreviewList(ClassCommand[ListPreview]):
    answer = ListPreview
    children: tuple[ListedChild, ...]


class ShowCard(Request[CardHolder]):
    """By the code on it."""

    service = "lobby"
    answer = CardHolder
    secret: str


class CheckCard(Request[CardHolder]):
    """By what a pupil's token says."""

    service = "lobby"
    answer = CardHolder
    pupil: str
    card: str | None
    """None asks only whether they are still a pupil."""


class ReadOwn(Request[OwnView]):
    service = "lobby"
    answer = OwnView
    pupil: str
    card: str


class EnterByCard(Request[Admitted]):
    service = "lobby"
    answer = Admitted
    code: str
    """The room's."""
    pupil: str
    card: str


class ReadRegister(Request[Register]):
    service = "lobby"
    answer = Register
    code: str
    """The lesson's."""


class PupilNotes(Message):
    """All that a class's log and the lobby's SQL hold about one pupil, but for the code on their card."""

    class_name: str
    school: str | None
    name: str
    listed_as: str
    """The first name, and any initial, by which a class list is matched to them."""
    cat: int
    allowance: Allowance
    kept_apart_from: int
    """How many classmates."""
    rooms: tuple[str, ...]


class ReadPupilNotes(Request[PupilNotes]):
    service = "lobby"
    answer = PupilNotes
    code: str
    pupil: str


class ClassCodes(Message):
    codes: list[str]


class ListClasses(Request[ClassCodes]):
    service = "lobby"
    answer = ClassCodes
    owner: str

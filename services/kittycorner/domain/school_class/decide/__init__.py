"""A class's rules. They are pure: a class and a command go in, and events or a refusal come out."""

from datetime import datetime, timedelta

from kittycorner.domain.room.events import RoomSettings
from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.room.state import Room
from kittycorner.domain.school_class import commands, events
from kittycorner.domain.school_class.decide import homework, pupils, teachers
from kittycorner.domain.school_class.decide.permissions import NO_SUCH_CLASS, forbids
from kittycorner.domain.school_class.events import ClassDecision
from kittycorner.domain.school_class.retention import ClassRetention
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.eventsourcing.core.refusal import Refusal

MOST_LESSONS = 2_000
BETWEEN_NOTED_VISITS = timedelta(days=7)
"""A card that is shown keeps its class for longer, but noting every one would fill the log."""


def open_class(
    command: commands.OpenClass, code: str, teacher: str, group: SchoolClass | None, _now: datetime
) -> ClassDecision:
    if group is not None:
        return Refusal(code="code_taken")
    return [events.ClassOpened(code=code, teacher=teacher, school=command.school, owner=command.owner)]


def decide(group: SchoolClass | None, command: commands.AnyClassCommand, now: datetime) -> ClassDecision:
    if group is None:
        return NO_SUCH_CLASS
    if refusal := forbids(group, command):
        return refusal
    match command:
        case commands.InviteTeacher():
            return teachers.invite(group, command, now)
        case commands.WithdrawInvitation(invitation=invitation):
            return [events.InvitationEnded(invitation=invitation)] if invitation in group.invitations else []
        case commands.JoinAsTeacher():
            return teachers.join(group, command, now)
        case commands.ReplaceTeacher():
            return teachers.replace(group, command)
        case commands.HandOver(teacher=teacher):
            return teachers.hand_over(group, teacher)
        case commands.RemoveTeacher(teacher=teacher):
            return teachers.remove(group, teacher)
        case commands.KeepClass():
            return [events.ClassUsed()]
        case commands.SetHomework():
            return homework.set_homework(group, command.homework, command.assignment)
        case commands.ChangeHomework():
            return homework.change(group, command.homework, command.assignment)
        case commands.RemoveHomework():
            return homework.remove(group, command.homework)
        case commands.ChooseCat(pupil=pupil, cat=cat):
            return pupils.choose_cat(group, pupil, cat)
        case commands.RemovePupil(pupil=pupil):
            return pupils.remove(group, pupil)
        case commands.MovePupil(pupil=pupil, to=to):
            return pupils.send(group, pupil, to)
        case commands.EndClass():
            return [] if group.ended else [events.ClassEnded(because="erased")]
        case commands.RenameClass():
            return [events.DetailsChanged()]
        case commands.ChangePupil(pupil=pupil):
            return pupils.change_details(group, [pupil])
        case commands.KeepPupilsApart(pupils=pair):
            return pupils.change_details(group, pair)
        case commands.ReplaceCard():
            return pupils.replace_card(group, command)
    raise TypeError(f"the lobby has no rule for {type(command).__name__}")


def open_lesson(
    group: SchoolClass | None, command: commands.OpenLesson, room: str, settings: RoomSettings
) -> ClassDecision:
    if group is None:
        return NO_SUCH_CLASS
    if len(group.lessons) >= MOST_LESSONS:
        return Refusal(code="class_limit")
    return forbids(group, command) or [events.LessonOpened(room=room, settings=settings)]


def is_over(lesson: Room, now: datetime, idle: timedelta) -> bool:
    """A room that was once saved stays open for weeks. But its lesson is over when any other would have closed."""
    was_resumed = lesson.save is not None and not lesson.adjourned and lesson.format is Format.LESSON
    return lesson.closed or (was_resumed and now - lesson.last_activity > idle)


def next_settings(group: SchoolClass, latest: RoomSettings | None) -> RoomSettings | None:
    """`latest` are the latest room's as it left them, if it is still stored. A door is shut only for a day."""
    settings = latest if latest and latest.format is Format.LESSON else group.settings
    return settings and settings.model_copy(update={"door": "open"})


def settings_for(group: SchoolClass, latest: RoomSettings | None, command: commands.OpenLesson) -> RoomSettings:
    """A championship or a club takes nothing from the weekly lessons, and leaves nothing to them."""
    given, usual = command.opening.settings, next_settings(group, latest)
    if usual is None or given.format is not Format.LESSON:
        return given
    return usual.model_copy(update={name: value for name, value in given if name in command.chosen})


def note_visit(group: SchoolClass | None, now: datetime) -> ClassDecision:
    return [events.ClassUsed()] if group and not group.ended and now - group.last_used > BETWEEN_NOTED_VISITS else []


def end_if_unused(retention: ClassRetention, group: SchoolClass | None, now: datetime) -> ClassDecision:
    is_due = group is not None and not group.ended and retention.ends_at(group) <= now
    return [events.ClassEnded(because="unused")] if is_due else []

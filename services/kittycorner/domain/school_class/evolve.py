"""How each event changes a class."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from kittycorner.domain.room.formats.format import Format
from kittycorner.domain.school_class import events
from kittycorner.domain.school_class.homework import Homework
from kittycorner.domain.school_class.state import ClassTeacher, Departure, Invitation, Lesson, SchoolClass

T = TypeVar("T")

# An operator may remove a pupil from a class that its teacher has long forgotten.
_NOT_USE = (events.PupilsRemoved, events.DeparturesFinished, events.ClassEnded)


def evolve(group: SchoolClass | None, event: events.ClassEvent, at: datetime) -> SchoolClass:
    if isinstance(event, events.ClassOpened):
        teachers = {event.teacher: ClassTeacher(at, event.owner)}
        return SchoolClass(event.code, at, at, event.teacher, teachers, event.school)
    if group is None:
        raise ValueError(f"a class's log starts with class_opened, not {event.type}")
    if not isinstance(event, _NOT_USE):
        group = replace(group, last_used=at)
    match event:
        case events.TeacherInvited(invitation=invitation, hands_over=hands_over):
            return replace(group, invitations={**group.invitations, invitation: Invitation(at, hands_over)})
        case events.InvitationEnded(invitation=invitation):
            return replace(group, invitations=_without(group.invitations, [invitation]))
        case events.TeacherJoined(teacher=teacher, owner=owner, by_recovery=by_recovery):
            return replace(group, teachers={**group.teachers, teacher: ClassTeacher(at, owner, by_recovery)})
        case events.LeadChanged(teacher=teacher):
            # Only the lead invites, so the links of an earlier one end with their lead.
            return replace(group, lead=teacher, invitations={})
        case events.TeacherLeft(teacher=teacher):
            former = group.former_teachers | {teacher}
            return replace(group, teachers=_without(group.teachers, [teacher]), former_teachers=former)
        case events.PupilsAdded(pupils=added):
            pupils = {**group.pupils, **{pupil.id: pupil for pupil in added}}
            joined_at = {**group.joined_at, **{pupil.id: at for pupil in added}}
            return replace(group, pupils=pupils, joined_at=joined_at, list_version=group.list_version + 1)
        case events.CardReplaced(pupil=pupil, card=card):
            return replace(group, pupils={**group.pupils, pupil: group.pupils[pupil].model_copy(update={"card": card})})
        case events.CatChosen(pupil=pupil, cat=cat):
            pupils = {**group.pupils, pupil: group.pupils[pupil].model_copy(update={"cat": cat})}
            chosen = {**group.cats_chosen, pupil: group.cats_chosen.get(pupil, 0) + 1}
            return replace(group, pupils=pupils, cats_chosen=chosen)
        case events.DetailsChanged() | events.ClassUsed():
            return group
        case events.PupilSent(pupil=pupil, to=to):
            return _leaving(group, [pupil], to)
        case events.PupilsRemoved(pupils=removed):
            return replace(_leaving(group, removed), erased={**dict.fromkeys(removed, at), **group.erased})
        case events.DeparturesFinished(pupils=gone):
            return replace(group, departures=_without(group.departures, gone))
        case events.LessonOpened(room=room, settings=settings):
            usual = settings if settings.format is Format.LESSON else group.settings
            return replace(group, lessons=(*group.lessons, Lesson(room, at)), settings=usual)
        case events.HomeworkSet(homework=homework, assignment=assignment):
            return replace(group, homework={**group.homework, homework: Homework(homework, at, assignment)})
        case events.HomeworkChanged(homework=homework, assignment=assignment):
            changed = replace(group.homework[homework], assignment=assignment)
            return replace(group, homework={**group.homework, homework: changed})
        case events.HomeworkRemoved(homework=homework):
            return replace(group, homework=_without(group.homework, [homework]))
        case events.ClassEnded():
            return replace(_leaving(group, group.pupils), ended_at=at)


def _leaving(group: SchoolClass, pupils: Collection[str], to: str | None = None) -> SchoolClass:
    """A restore may name pupils who came after its backup was made."""
    departures = {pupil: Departure(group.pupils[pupil], to) for pupil in pupils if pupil in group.pupils}
    return replace(
        group,
        pupils=_without(group.pupils, pupils),
        joined_at=_without(group.joined_at, pupils),
        cats_chosen=_without(group.cats_chosen, pupils),
        departures={**group.departures, **departures},
        list_version=group.list_version + 1,
    )


def _without(mapping: Mapping[str, T], keys: Collection[str]) -> dict[str, T]:
    return {key: value for key, value in mapping.items() if key not in keys}

"""Who teaches a class: inviting a co-teacher, handing it over, and recovering it."""

from datetime import datetime

from kittycorner.domain.school_class import commands, events
from kittycorner.domain.school_class.events import ClassDecision, ClassEvent
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.eventsourcing.core.refusal import Refusal

MOST_TEACHERS = 10
"""Open invitations count too."""
MOST_TEACHERS_EVER = 500


def invite(group: SchoolClass, command: commands.InviteTeacher, now: datetime) -> ClassDecision:
    still_open = group.open_invitations(now)
    if len(group.teachers) + len(still_open) >= MOST_TEACHERS:
        return Refusal(code="class_limit", because=f"A class can have {MOST_TEACHERS} teachers and open links.")
    too_old = [events.InvitationEnded(invitation=one) for one in group.invitations if one not in still_open]
    return [*too_old, events.TeacherInvited(invitation=command.invitation, hands_over=command.hands_over)]


def join(group: SchoolClass, command: commands.JoinAsTeacher, now: datetime) -> ClassDecision:
    invitation = group.open_invitations(now).get(command.invitation)
    if invitation is None:
        return Refusal(code="bad_class_link")
    if command.owner and any(teacher.owner == command.owner for teacher in group.teachers.values()):
        return Refusal(code="already_its_teacher")
    joined = events.TeacherJoined(teacher=command.teacher, owner=command.owner)
    used = events.InvitationEnded(invitation=command.invitation)
    return _in_place_of(group, group.lead, joined) if invitation.hands_over else [used, joined]


def replace(group: SchoolClass, command: commands.ReplaceTeacher) -> ClassDecision:
    if command.old is None or command.old not in group.teachers:
        return Refusal(code="wrong_class_key")
    joined = events.TeacherJoined(teacher=command.teacher, owner=command.owner, by_recovery=True)
    return _in_place_of(group, command.old, joined)


def hand_over(group: SchoolClass, teacher: str) -> ClassDecision:
    if teacher not in group.teachers:
        return Refusal(code="not_found", because="They aren't one of this class's teachers.")
    return [] if teacher == group.lead else [events.LeadChanged(teacher=teacher)]


def remove(group: SchoolClass, teacher: str) -> ClassDecision:
    if teacher == group.lead:
        return Refusal(code="bad_request", because="Hand the class over first, or end it.")
    return [events.TeacherLeft(teacher=teacher)] if teacher in group.teachers else []


def _in_place_of(group: SchoolClass, old: str, joined: events.TeacherJoined) -> ClassDecision:
    if len(group.former_teachers) >= MOST_TEACHERS_EVER:
        return Refusal(code="class_limit")
    lead: list[ClassEvent] = [events.LeadChanged(teacher=joined.teacher)] if old == group.lead else []
    return [joined, *lead, events.TeacherLeft(teacher=old)]

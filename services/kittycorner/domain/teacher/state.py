"""A teacher's state, and how the log makes it."""

from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from kittycorner.domain.teacher.events import Identified, SignedOut, TeacherEvent

TIME_TO_FINISH_A_LESSON = timedelta(hours=2)


@dataclass(frozen=True)
class StaffList:
    """Who the district's teachers are now, in the hashes that `Identified` uses."""

    emails: Container[str]
    claim_rule: str | None
    sign_in_lasts: timedelta


@dataclass(frozen=True)
class Teacher:
    last_activity: datetime
    identity: Identified | None = None
    signed_out: frozenset[str] = frozenset()

    def knows_of(self, identity: Identified) -> bool:
        return self.identity is not None and self.identity.signed_in_at >= identity.signed_in_at

    def why_shut_out(self, holder: str, staff: StaffList | None, now: datetime) -> str | None:
        """The code of the refusal, or None if this holder may use the teacher's rooms."""
        if holder in self.signed_out:
            return "signed_out"
        if staff is None or self.identity is None or (self.identity.email or "") in staff.emails:
            return None
        if self.identity.claim_rule is None:
            return "left_staff"
        # Only a new sign-in can tell whether the provider still counts them as a teacher.
        trusted_until = self.identity.signed_in_at + staff.sign_in_lasts + TIME_TO_FINISH_A_LESSON
        return None if self.identity.claim_rule == staff.claim_rule and now < trusted_until else "sign_in_needed"


def evolve(teacher: Teacher | None, event: TeacherEvent, at: datetime) -> Teacher:
    teacher = replace(teacher, last_activity=at) if teacher else Teacher(at)
    match event:
        case Identified():
            return replace(teacher, identity=event)
        case SignedOut(holders=holders):
            return replace(teacher, signed_out=teacher.signed_out.union(holders))

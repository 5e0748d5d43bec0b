"""When a teacher's log is deleted. It has to outlast their rooms, or the tokens that it ended would work again."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from kittycorner.domain.teacher.events import TeacherEvent
from kittycorner.domain.teacher.state import Teacher
from kittycorner.eventsourcing.core.retention import Expiry, Retention

ROOMS_CLOSE_WITHIN = timedelta(days=365)


@dataclass(frozen=True)
class TeacherRetention(Retention[Teacher, TeacherEvent]):
    closed_rooms_kept: timedelta

    @property
    def longest(self) -> timedelta:
        return timedelta()  # Nothing in it is ever erased early.

    def expiry(self, state: Teacher, children_active_at: datetime | None) -> Expiry:
        at = state.last_activity + ROOMS_CLOSE_WITHIN + self.closed_rooms_kept
        return Expiry(logs=at, personal_rows=at)

    def may_bring_forward(self, event: TeacherEvent) -> bool:
        return True  # Either event can be the first.

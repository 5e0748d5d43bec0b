"""When a class ends by itself, and what a restore needs to know of its erasures."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from kittycorner.domain.school_class.events import ClassEnded, ClassEvent, ClassOpened, PupilsRemoved
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.eventsourcing.core.retention import Expiry, Retention

WARNING = timedelta(days=60)


@dataclass(frozen=True)
class ClassRetention(Retention[SchoolClass, ClassEvent]):
    unused_for: timedelta

    @property
    def longest(self) -> timedelta:
        return self.unused_for

    def ends_at(self, group: SchoolClass) -> datetime:
        return group.ended_at or group.last_used + self.unused_for

    def ends_soon(self, group: SchoolClass, now: datetime) -> bool:
        return self.ends_at(group) - now < min(WARNING, self.unused_for / 2)

    def expiry(self, state: SchoolClass, children_active_at: datetime | None) -> Expiry:
        return Expiry(logs=self.ends_at(state), personal_rows=self.ends_at(state))

    def may_bring_forward(self, event: ClassEvent) -> bool:
        return isinstance(event, ClassOpened | ClassEnded)

    def last_erasure(self, state: SchoolClass) -> datetime | None:
        return state.ended_at

    def note_erasure(self, state: SchoolClass) -> list[ClassEvent]:
        return [] if state.ended else [ClassEnded(because="erased")]

    def erased_people(self, state: SchoolClass) -> Mapping[str, datetime]:
        return state.erased

    def note_erased_people(self, people: tuple[str, ...]) -> list[ClassEvent]:
        return [PupilsRemoved(pupils=people)]

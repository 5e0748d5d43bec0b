"""How a day's audit log is named, read and kept."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple

from kittycorner.domain.audit.events import OperatorActed
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogKind
from kittycorner.eventsourcing.core.retention import NEVER, Expiry, Retention


class Recorded(NamedTuple):
    at: datetime
    event: OperatorActed


AuditDay = tuple[Recorded, ...]
"""In the order of storing. After a restore, that may not be the order in time."""


def evolve(day: AuditDay | None, event: OperatorActed, at: datetime) -> AuditDay:
    return (*(day or ()), Recorded(at, event))


def day_id(at: datetime) -> str:
    return f"AUDIT{at.astimezone(UTC):%Y%m%d}"


AUDIT_LOG: LogKind[AuditDay, OperatorActed] = LogKind(
    name="audit", id_pattern="AUDIT[0-9]{8}", example_id="AUDIT20260901", commit=Commit[OperatorActed], evolve=evolve
)


@dataclass(frozen=True)
class AuditRetention(Retention[AuditDay, OperatorActed]):
    kept_for: timedelta

    @property
    def longest(self) -> timedelta:
        return timedelta()  # Nothing in it can be erased early.

    def expiry(self, state: AuditDay, children_active_at: datetime | None) -> Expiry:
        """From the day's end, so that a log is never purged while it can still grow."""
        day_began = datetime.combine(state[0].at.astimezone(UTC), time(), UTC)
        return Expiry(logs=day_began + timedelta(days=1) + self.kept_for, personal_rows=NEVER)

    def may_bring_forward(self, event: OperatorActed) -> bool:
        return True

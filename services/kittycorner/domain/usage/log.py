"""How a week's usage log is named, read and kept."""

from datetime import UTC, date, datetime, timedelta

from kittycorner.domain.usage.events import RoundCounted
from kittycorner.domain.usage.state import Week, evolve
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogKind
from kittycorner.eventsourcing.core.retention import NEVER, Expiry, Retention

USAGE_LOG: LogKind[Week, RoundCounted] = LogKind(
    name="usage",
    id_pattern="WEEK[0-9]{8}",
    example_id="WEEK20260831",
    commit=Commit[RoundCounted],
    evolve=evolve,
    snapshot_as=Week,
)


def week_id(at: datetime) -> str:
    day = at.astimezone(UTC).date()
    return f"WEEK{day - timedelta(days=day.weekday()):%Y%m%d}"


def monday_of(week: str) -> date:
    return date.fromisoformat(week.removeprefix("WEEK"))


class KeptForEver(Retention[Week, RoundCounted]):
    @property
    def longest(self) -> timedelta:
        return timedelta()  # It holds nothing to erase.

    def expiry(self, state: Week, children_active_at: datetime | None) -> Expiry:
        return Expiry(logs=NEVER, personal_rows=NEVER)

    def may_bring_forward(self, event: RoundCounted) -> bool:
        return False

"""When a profile is deleted."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from kittycorner.domain.profile.events import ProfileEnded, ProfileEvent, ProfileOpened
from kittycorner.domain.profile.state import Profile
from kittycorner.eventsourcing.core.retention import Expiry, Retention


@dataclass(frozen=True)
class ProfileRetention(Retention[Profile, ProfileEvent]):
    unused_for: timedelta
    pupils_unused_for: timedelta
    """Their class erases a pupil's. This is only for one whose class was lost."""

    def kept_for(self, profile: Profile) -> timedelta:
        return self.pupils_unused_for if profile.of_pupil else self.unused_for

    @property
    def longest(self) -> timedelta:
        return max(self.unused_for, self.pupils_unused_for)

    def expiry(self, state: Profile, children_active_at: datetime | None) -> Expiry:
        at = state.last_used if state.ended else state.last_used + self.kept_for(state)
        return Expiry(logs=at, personal_rows=at)

    def may_bring_forward(self, event: ProfileEvent) -> bool:
        return isinstance(event, ProfileOpened | ProfileEnded)

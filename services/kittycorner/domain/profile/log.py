"""How a profile's log is named and read."""

from kittycorner.domain.profile.events import ProfileEvent
from kittycorner.domain.profile.evolve import evolve
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.shared.ids import PROFILE_ID
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogKind

PROFILE_LOG: LogKind[Profile, ProfileEvent] = LogKind(
    name="profile",
    id_pattern=PROFILE_ID,
    example_id="0123456789ABCDEF0123456789ABCDEF",
    commit=Commit[ProfileEvent],
    evolve=evolve,
    snapshot_as=Profile,
)

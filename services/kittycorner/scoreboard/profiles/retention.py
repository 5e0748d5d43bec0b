"""A profile's steps before it is deleted. Its games go with it, because their logs hold its id."""

from contextlib import suppress
from datetime import datetime, timedelta

from kittycorner.domain.profile import decide
from kittycorner.domain.profile.events import ProfileEvent
from kittycorner.domain.profile.retention import ProfileRetention
from kittycorner.domain.profile.state import Profile
from kittycorner.domain.room.commands import CloseRoom
from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.shared.ids import room_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.runtime.retention import RetentionSweeper

# Retention deleted older games long ago, so there is no need to ask about thousands of them.
MARGIN = timedelta(days=30)


class ProfileSweeper(RetentionSweeper[Profile, ProfileEvent]):
    retention: ProfileRetention

    async def advance(self, root: str, state: Profile) -> datetime | None:
        """The log ends first, so that a visit can't race with its deletion."""
        unused_for = self.retention.kept_for(state)
        profile = (await self.logs.execute(root, lambda one, now: decide.end_if_unused(one, unused_for, now))).state
        return None if profile is None or profile.ended else self.retention.expiry(profile, None).logs

    async def before_purge(self, root: str, state: Profile) -> None:
        """The lobby deletes each game's room seconds after it closes."""
        await super().before_purge(root, state)
        surely_gone = self.runtime.now() - timedelta(days=self.runtime.settings.keep_solo_days) - MARGIN
        for table, last_heard in state.tables.items():
            if table in state.undecided or last_heard > surely_gone:
                with suppress(Refused):  # It has gone already.
                    await self.runtime.ask(CloseRoom(actor=SYSTEM, code=room_of(table)))

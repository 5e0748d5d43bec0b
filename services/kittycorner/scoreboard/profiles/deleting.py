"""The games of a profile that has ended go with it, because their logs hold its id."""

from contextlib import suppress
from datetime import timedelta

from kittycorner.domain.profile.state import Profile
from kittycorner.domain.room.commands import CloseRoom
from kittycorner.domain.shared.ids import room_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.runtime.runtime import Runtime

# Retention deleted older games long ago, and asking about thousands would take longer than a request may.
MARGIN = timedelta(days=30)


async def delete_games(runtime: Runtime, profile: Profile) -> None:
    """The lobby deletes a room seconds after it closes. One that was deleted while open could live on in caches."""
    surely_gone = runtime.now() - timedelta(days=runtime.settings.keep_solo_days) - MARGIN
    for table, last_heard in profile.tables.items():
        if table in profile.undecided or last_heard > surely_gone:
            with suppress(Refused):  # It has gone already.
                await runtime.ask(CloseRoom(code=room_of(table)))

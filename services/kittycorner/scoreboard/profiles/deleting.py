"""The games of a profile that has ended go with it, because their logs hold its id."""

from datetime import timedelta

from kittycorner.contracts.ids import room_of
from kittycorner.contracts.profile.state import Profile
from kittycorner.contracts.room.requests import DeleteRoom
from kittycorner.runtime.runtime import Runtime

# Retention deleted older games long ago, and asking about thousands would take longer than a request may.
MARGIN = timedelta(days=30)


async def delete_games(runtime: Runtime, profile: Profile) -> None:
    surely_gone = runtime.now() - timedelta(days=runtime.settings.keep_solo_days) - MARGIN
    for table, last_heard in profile.tables.items():
        if table in profile.undecided or last_heard > surely_gone:
            await runtime.ask(DeleteRoom(code=room_of(table)))

"""Closing a game that was opened for a profile, but never begun by it: after a crash, or a double start.

Its log holds the profile's id, and erasing the profile would miss it.
"""

from datetime import datetime

from kittycorner.domain.profile.commands import TIME_TO_BEGIN
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.room.events import RoomClosed
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.runtime.runtime import Runtime

# With a margin, so that no room is closed just as its game is begun.
_WAIT = 2 * TIME_TO_BEGIN


async def close_if_stray(runtime: Runtime, room: Room) -> datetime | None:
    """Answers when to look again, if it is too soon to tell."""
    profile_id = room.solo.terms.profile if room.solo else None
    if profile_id is None or room.closed:
        return None
    if runtime.now() < room.opened_at + _WAIT:
        return room.opened_at + _WAIT
    if not await _was_begun(runtime, profile_id, room.tables[0].id):
        await runtime.repository(ROOM_LOG).execute(
            room.code, lambda latest, _: [RoomClosed(because="idle")] if latest and not latest.closed else []
        )
    return None


async def _was_begun(runtime: Runtime, profile_id: str, table_id: str) -> bool:
    table = (await runtime.repository(TABLE_LOG).read(table_id)).state
    if table and table.last_activity:
        return True  # Nobody gets a game's token before it is begun.
    profile = (await runtime.repository(PROFILE_LOG).read(profile_id)).state
    return profile is not None and table_id in profile.tables

"""Erasing a room's names from a command."""

from kittycorner.domain.room.commands import EraseNames
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.lobby.roster import Rosters
from kittycorner.lobby.store import SCHEMA, RosterStore
from kittycorner.operations.installation import Installation


async def erase_names(installation: Installation, typed: str) -> str:
    """It acts as one more copy of the lobby, so it doesn't matter whether another is running. Gives the room's code."""
    room = await installation.room_named(typed)
    store = RosterStore(await installation.database(SCHEMA), await installation.erasures())
    await Rosters(installation.runtime.repository(ROOM_LOG), store).erase(EraseNames(actor=SYSTEM, code=room.code))
    return room.code

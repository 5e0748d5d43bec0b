"""`kittycorner erase-names`."""

from kittycorner.domain.room.commands import EraseNames
from kittycorner.domain.room.evolve import ROOM_LOG
from kittycorner.lobby.roster import Rosters
from kittycorner.lobby.store import RosterStore
from kittycorner.operations.installation import database_of, installation, room_named
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.settings import Settings


async def erase_names_now(settings: Settings, code: str) -> None:
    # This process acts as one more copy of the lobby, so it doesn't matter whether any other is running.
    async with installation(settings) as runtime:
        room = await room_named(runtime, code)
        store = RosterStore(await database_of(runtime, "lobby"), await ErasureStore.open(runtime, patient=False))
        rosters = Rosters(runtime.repository(ROOM_LOG), store)
        await rosters.erase(EraseNames(code=room.code))
    print(f"The names and notes of {room.code} are erased. Earlier backups hold them until you delete those.")

"""What the lobby answers and follows."""

from kittycorner.contracts.request import Done
from kittycorner.contracts.room import requests
from kittycorner.contracts.room.events import RoomClosed, RoomOpened
from kittycorner.contracts.room.evolve import ROOM_LOG
from kittycorner.lobby.admitting import Admitting
from kittycorner.lobby.decide import decide
from kittycorner.lobby.roster import Rosters
from kittycorner.lobby.store import MIGRATIONS, ListingStore, RosterStore
from kittycorner.lobby.tending import Tending
from kittycorner.runtime.runtime import Runtime

SEATING_COMMANDS = (requests.StartRound, requests.MovePlayer, requests.Reseat)


async def start(runtime: Runtime) -> None:
    database = await runtime.database("lobby", MIGRATIONS)
    rooms = runtime.replicas(ROOM_LOG)
    roster_store, listings = RosterStore(database), ListingStore(database)
    admitting, rosters = Admitting(rooms, roster_store), Rosters(rooms, roster_store)
    tending = Tending(runtime, rooms, roster_store, listings)

    async def obey(command: requests.RoomCommand) -> Done:
        apart = (await roster_store.of_room(command.code))[1] if isinstance(command, SEATING_COMMANDS) else ()
        await rooms.execute(command.code, lambda room, now: decide(room, command, now, apart), command.command)
        return Done()

    async def list_rooms(request: requests.ListRooms) -> requests.ListedRooms:
        return requests.ListedRooms(rooms=await listings.find(request))

    async def list_schools(_: requests.ListSchools) -> requests.ListedSchools:
        return requests.ListedSchools(schools=await listings.schools())

    for command in requests.RoomCommand.__subclasses__():
        await runtime.answer(command, obey)
    await runtime.answer(requests.OpenRoom, admitting.open_room)
    await runtime.answer(requests.OpenSolo, admitting.open_solo)
    await runtime.answer(requests.EnterRoom, admitting.enter)
    await runtime.answer(requests.ReadRoster, rosters.read)
    await runtime.answer(requests.Rename, rosters.rename)
    await runtime.answer(requests.KeepApart, rosters.keep_apart)
    await runtime.answer(requests.EraseNames, rosters.erase)
    await runtime.answer(requests.TendRoom, tending.tend)
    await runtime.answer(requests.ListRooms, list_rooms)
    await runtime.answer(requests.ListSchools, list_schools)
    await runtime.follow(
        "lobby",
        rooms,
        lambda room, _version: listings.note(room),
        wakes=lambda event: isinstance(event, RoomOpened | RoomClosed),
    )

"""Reading and changing a room's names and notes."""

from kittycorner.domain.room.commands import EraseNames, KeepApart, ReadRoster, Rename
from kittycorner.domain.room.decide.seats import after_a_new_pair
from kittycorner.domain.room.events import NamesErased, RoomEvent, RosterChanged
from kittycorner.domain.room.roster import Roster
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.eventsourcing.repository import Repository
from kittycorner.lobby.names import as_read, clean_name, tell_apart
from kittycorner.lobby.store import RosterStore

MOST_PAIRS = 60


class Rosters:
    def __init__(self, rooms: Repository[Room, RoomEvent], store: RosterStore) -> None:
        self._rooms = rooms
        self._store = store

    async def read(self, request: ReadRoster) -> Roster:
        room = await self._room(request.code)
        rows, apart = await self._store.of_room(room.code)
        typed = {row.player: row.name for row in rows}
        names = tell_apart((player, typed[player]) for player in room.joined if player in typed)
        knock_names = {knock: typed[knock] for knock in room.knocks if knock in typed}
        claims = {knock: as_read(name) for knock, name in knock_names.items() if room.knocks[knock].wants == "seat"}
        known_as = {player: (as_read(typed[player]), as_read(names[player])) for player in names} if claims else {}
        return Roster(
            names=names,
            flagged=frozenset(row.player for row in rows if row.flagged),
            apart=apart,
            knock_names=knock_names,
            namesakes={
                knock: tuple(player for player in room.players if claimed in known_as.get(player, ()))
                for knock, claimed in claims.items()
            },
        )

    async def rename(self, request: Rename) -> Done:
        await self._check(request.code, request.player)
        if request.name is None:
            await self._store.unflag(request.code, request.player)
        else:
            await self._store.rename(request.code, request.player, clean_name(request.name))
        await self._rooms.execute(request.code, lambda room, _: [RosterChanged()] if room else [])
        return Done()

    async def keep_apart(self, request: KeepApart) -> Done:
        await self._check(request.code, *request.players)
        if request.players[0] == request.players[1]:
            raise Refused("bad_request", "Choose two different children.")
        if request.apart and len((await self._store.of_room(request.code))[1]) >= MOST_PAIRS:
            raise Refused("bad_request", f"A room can keep at most {MOST_PAIRS} pairs apart.")
        await self._store.keep_apart(request.code, request.players, request.apart)
        apart = (await self._store.of_room(request.code))[1] if request.apart else ()
        await self._rooms.execute(request.code, lambda room, _: after_a_new_pair(room, apart) if room else [])
        return Done()

    async def erase(self, request: EraseNames) -> Done:
        await self._room(request.code)
        await self._store.erase(request.code)
        await self._rooms.execute(
            request.code, lambda room, _: [NamesErased()] if room and not room.names_erased else []
        )
        return Done()

    async def _room(self, code: str) -> Room:
        room = (await self._rooms.read(code)).state
        if room is None:
            raise Refused("wrong_code")
        return room

    async def _check(self, code: str, *players: str) -> None:
        room = await self._room(code)
        if room.closed:
            raise Refused("room_closed", "This room has closed.")
        if not set(players) <= set(room.joined):
            raise Refused("unknown_player")

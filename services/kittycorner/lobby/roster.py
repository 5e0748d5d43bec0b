"""Reading and changing a room's names and notes."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import datetime
from functools import partial

from cachetools import TTLCache

from kittycorner.domain.room.commands import EraseChild, EraseNames, KeepApart, ReadRoster, Rename, RosterCommand
from kittycorner.domain.room.decide import people
from kittycorner.domain.room.decide.permissions import forbids
from kittycorner.domain.room.decide.seats import after_a_new_pair
from kittycorner.domain.room.events import NamesErased, RoomDecision, RoomEvent, RosterChanged
from kittycorner.domain.room.roster import Roster
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.names import as_spoken, clean_name, tell_apart
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.eventsourcing.repository import Repository
from kittycorner.lobby.rude_names import looks_rude
from kittycorner.lobby.store import Name, Prompt, RosterStore

MOST_ROOMS_CACHED = 1_000
CACHED_SECONDS = 5

Decide = Callable[[Room, datetime], RoomDecision]


class Rosters:
    """Each change is made in SQL and then noted in the log, and the log settles a race with an erasure."""

    def __init__(self, rooms: Repository[Room, RoomEvent], store: RosterStore) -> None:
        self._rooms = rooms
        self._store = store
        self._by_name: TTLCache[str, tuple[Room, dict[str, list[str]]]] = TTLCache(MOST_ROOMS_CACHED, CACHED_SECONDS)

    async def read(self, request: ReadRoster) -> Roster:
        room = await self._room(request.code)
        rows, apart = await self._store.with_pupils(room)
        typed = {row.player: row.name for row in rows if row.player not in room.erased_devices}
        knock_names = {knock: typed[knock] for knock in room.knocks if knock in typed}
        claims = {knock: name for knock, name in knock_names.items() if room.knocks[knock].wants == "seat"}
        players_called = _players_by_name(room, typed) if claims else {}
        return Roster(
            names=shown_names(room, typed),
            flagged=frozenset(row.player for row in rows if row.flagged),
            apart=apart,
            knock_names=knock_names,
            namesakes={knock: tuple(players_called.get(as_spoken(name), ())) for knock, name in claims.items()},
        )

    async def namesakes(self, room: Room, name: str) -> list[str]:
        """Names change only with the room's log, so a flood of knocks that are refused costs no SQL."""
        cached = self._by_name.get(room.code)
        if cached is None or cached[0] is not room:
            rows, _ = await self._store.with_pupils(room)
            cached = self._by_name[room.code] = room, _players_by_name(room, {row.player: row.name for row in rows})
        return cached[1].get(as_spoken(name), [])

    async def add(self, room: Room, device: str, name: str, decide: Decide, command: CommandId) -> Room:
        """Stores the name of a device at the door, and keeps it unless `decide` turns the device away."""
        row = Name(room=room.code, player=device, name=name, flagged=looks_rude(name))
        try:
            room = await self._change(room, lambda: self._store.add(row), decide, command)
        except Refused as refused:
            if refused.refusal.code != "idempotency_key_reused":
                await self._store.forget(room.code, device)
            raise
        # This was a repeat, and the first request and an erasure both overtook it.
        if room.names_erased or device in room.erased_devices:
            await self._store.forget(room.code, device)
        return room

    async def add_prompt(self, room: Room, prompt: Prompt, decide: Decide) -> Room:
        return await self._change(room, partial(self._store.add_prompt, prompt), decide)

    async def rename(self, request: Rename) -> Done:
        room = await self._open_room_with(request, request.player)
        if request.name is None:
            write = partial(self._store.unflag, room.code, request.player)
        else:
            write = partial(self._store.rename, room.code, request.player, clean_name(request.name))
        await self._change_about([request.player], room, write, lambda _room, _now: [RosterChanged()])
        return Done()

    async def keep_apart(self, request: KeepApart) -> Done:
        room = await self._open_room_with(request, *request.players)
        if request.players[0] == request.players[1]:
            raise Refused("bad_request", "Choose two different children.")
        apart = (*(await self._store.with_pupils(room))[1], request.players) if request.apart else ()
        if len(apart) > (most := room.format.most_players):
            raise Refused("bad_request", f"This room can keep at most {most} pairs apart.")
        write = partial(self._store.keep_apart, room.code, request.players, request.apart)
        await self._change_about(request.players, room, write, lambda room, _: after_a_new_pair(room, apart))
        return Done()

    async def erase(self, request: EraseNames) -> Done:
        await self._change(
            await self._room_for(request),
            lambda: self._store.erase(request.code),
            lambda room, _: [] if room.names_erased and not room.named_pupils else [NamesErased()],
            rivals=lambda room: room.roster_writes,
        )
        return Done()

    async def erase_child(self, request: EraseChild) -> Done:
        room = await self._room_for(request)
        rows, _ = await self._store.of_room(room.code)
        known = {*room.joined, *room.erased_devices, *(row.player for row in rows)}
        if request.child not in known:
            raise Refused("unknown_player", f"Room {room.code} holds no such child.")
        await self.erase_devices(room, tuple(room.devices_of(room.child_at(request.child))), people.erase)
        return Done()

    async def erase_devices(
        self, room: Room, devices: tuple[str, ...], decide: Callable[[Room, tuple[str, ...]], RoomDecision]
    ) -> None:
        await self._change(
            room,
            lambda: self._store.erase_devices(room.code, devices),
            lambda room, _: decide(room, devices),
            rivals=lambda room: room.roster_writes,
        )

    async def typed_outside(self, room: Room) -> dict[str, str]:
        """By device, the names of those who wait at the door or were turned away."""
        rows, _ = await self._store.of_room(room.code)
        return {row.player: row.name for row in rows if row.player not in room.devices}

    async def _change_about(
        self, players: Sequence[str], room: Room, write: Callable[[], Awaitable[None]], decide: Decide
    ) -> None:
        """Erasing a child is final. So if that is logged first, this change is refused, and taken out of SQL again."""
        erased: set[str] = set()

        def unless_erased(latest: Room, now: datetime) -> RoomDecision:
            erased.update(latest.erased_devices.keys() & players)
            return Refusal(code="child_erased") if erased else decide(latest, now)

        try:
            await self._change(room, write, unless_erased)
        finally:
            if erased:
                await self._store.erase_devices(room.code, erased)

    async def _change(
        self,
        room: Room,
        write: Callable[[], Awaitable[None]],
        decide: Decide,
        command: CommandId | None = None,
        rivals: Callable[[Room], int] = lambda room: room.erasures,
    ) -> Room:
        """`rivals` counts the changes that undo this one. If one was logged since the write, it is made again."""

        def unless_overtaken(latest: Room | None, now: datetime) -> RoomDecision:
            if latest is None:
                return Refusal(code="wrong_code")
            return decide(latest, now) if rivals(latest) == rivals(room) else Refusal(code="overtaken")

        while True:
            await write()
            try:
                return (await self._rooms.execute(room.code, unless_overtaken, command)).state or room
            except Refused as refused:
                if refused.refusal.code != "overtaken":
                    raise
            room = await self._room(room.code)

    async def _room(self, code: str) -> Room:
        room = (await self._rooms.read(code)).state
        if room is None:
            raise Refused("wrong_code")
        return room

    async def _room_for(self, command: RosterCommand) -> Room:
        """The SQL is written before the log, so permission is asked first."""
        room = await self._room(command.code)
        if refusal := forbids(room, command):
            raise Refused(refusal)
        return room

    async def _open_room_with(self, command: RosterCommand, *players: str) -> Room:
        room = await self._room_for(command)
        if room.closed:
            raise Refused("room_closed", "This room has closed.")
        if not set(players) <= set(room.joined):
            raise Refused("unknown_player")
        if room.erased_devices.keys() & players:
            raise Refused("child_erased")
        return room


def shown_names(room: Room, typed: Mapping[str, str]) -> dict[str, str]:
    return tell_apart((player, typed[player]) for player in room.joined if player in typed)


def _players_by_name(room: Room, typed: Mapping[str, str]) -> dict[str, list[str]]:
    """A second Sam answers to both "Sam" and "Sam (2)"."""
    players: dict[str, list[str]] = {}
    for player, shown in shown_names(room, typed).items():
        if player not in room.removed:
            for name in {as_spoken(shown), as_spoken(typed[player])}:
                players.setdefault(name, []).append(player)
    return players

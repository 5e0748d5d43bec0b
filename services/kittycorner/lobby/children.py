"""Finding a child by name, and reading what SQL holds about them, for a parent's request."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from string import digits

from kittycorner.domain.room.commands import ChildNotes, FindChildren, FoundChild, FoundChildren, ReadChildNotes
from kittycorner.domain.room.events import RoomEvent
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import ChildId
from kittycorner.domain.shared.names import as_spoken
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.repository import Repository
from kittycorner.lobby.classes.parents import PupilRecords
from kittycorner.lobby.roster import shown_names
from kittycorner.lobby.store import ListingStore, RosterStore


class Children:
    def __init__(
        self, rooms: Repository[Room, RoomEvent], store: RosterStore, listings: ListingStore, pupils: PupilRecords
    ) -> None:
        self._pupils = pupils
        self._rooms = rooms
        self._store = store
        self._listings = listings

    async def find(self, request: FindChildren) -> FoundChildren:
        """Names match as they do at the door. Children who were removed or turned away are found too."""
        wanted, school = as_spoken(request.name), request.school or None
        if not wanted:
            raise Refused("bad_request", "Give the child's name, with at least one letter.")
        alike = await asyncio.to_thread(_names_like, wanted, await self._store.of_school(school))
        rooms = [one.state for one in await asyncio.gather(*map(self._rooms.read, alike))]
        found = [
            child
            for room in rooms
            if room and room.school == school
            for child in _called(wanted, room, alike[room.code])
        ]
        found += await self._pupils.find(school, request.name)
        if not found:
            await self._check_school(school)
        return FoundChildren(children=sorted(found, key=lambda child: child.opened_at, reverse=True))

    async def read_notes(self, request: ReadChildNotes) -> ChildNotes:
        room = (await self._rooms.read(request.code)).state
        devices = room.devices_of(request.child) if room else []
        rows, apart = await self._store.with_pupils(room) if room else ((), ())
        theirs = [row for device in devices for row in rows if row.player == device]
        return ChildNotes(
            names=tuple(dict.fromkeys(row.name for row in theirs)),
            flagged=any(row.flagged for row in theirs),
            kept_apart_from=sum(request.child in pair for pair in apart),
        )

    async def _check_school(self, school: str | None) -> None:
        """A misspelt school mustn't end in a parent being told that nothing is held."""
        stored = dict.fromkeys([*(one.name for one in await self._listings.schools()), *await self._pupils.schools()])
        if stored and school not in stored:
            listed = ", ".join(f'"{name or ""}"' for name in stored)
            raise Refused("unknown_school", f"No stored room has that school. Choose from {listed}.")


def _names_like(wanted: str, names: Sequence[tuple[str, str, str]]) -> dict[str, dict[str, str]]:
    """By room and device. A number at the end is ignored, since whoever is shown as "Sam (2)" is stored as "Sam"."""
    is_like = cache(lambda name: as_spoken(name).rstrip(digits) == wanted.rstrip(digits))
    alike: dict[str, dict[str, str]] = {}
    for code, device, name in names:
        if is_like(name):
            alike.setdefault(code, {})[device] = name
    return alike


def _called(wanted: str, room: Room, typed: Mapping[str, str]) -> Iterator[FoundChild]:
    shown = shown_names(room, typed)
    matches = {
        room.child_at(device): name for device, name in (*typed.items(), *shown.items()) if as_spoken(name) == wanted
    }
    for child, name in sorted(matches.items(), key=lambda match: shown.get(*match)):
        yield FoundChild(
            id=str(ChildId(room.code, child)),
            code=room.code,
            name=shown.get(child, name),
            opened_at=room.opened_at,
            joined=child in room.joined,
            rounds=sum(child in played.players for played in room.rounds),
        )

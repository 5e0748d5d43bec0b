"""Answering a parent, and acting on a room. A command is one more copy of the lobby, so none needs to be running."""

import secrets
from collections.abc import Sequence
from typing import Self

from kittycorner.domain.audit.events import Action
from kittycorner.domain.room import commands
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.gateway.auth.tokens import Signer
from kittycorner.gateway.console.children.report import ChildReport, child_id, report_on_child
from kittycorner.lobby.children import Children
from kittycorner.lobby.roster import Rosters
from kittycorner.lobby.schema import SCHEMA
from kittycorner.lobby.service import obey
from kittycorner.lobby.store import ListingStore, RosterStore
from kittycorner.operations.audit import record, this_operator
from kittycorner.operations.backup.key import signing_key
from kittycorner.operations.installation import Installation


class Support:
    def __init__(self, installation: Installation, store: RosterStore, listings: ListingStore) -> None:
        rooms = installation.runtime.repository(ROOM_LOG)
        self._installation = installation
        self._actor = this_operator()
        self._store = store
        self._rosters = Rosters(rooms, store)
        self._children = Children(rooms, store, listings)

    @classmethod
    async def at(cls, installation: Installation) -> Self:
        database = await installation.database(SCHEMA)
        return cls(installation, RosterStore(database, await installation.erasures()), ListingStore(database))

    async def find_child(self, school: str, name: str) -> list[commands.FoundChild]:
        found = (await self._children.find(commands.FindChildren(school=school, name=name))).children
        known_school = school if found and school else None
        await record(self._installation, "searched for a child", [child.id for child in found], known_school)
        return found

    async def report_on_child(self, ids: Sequence[str]) -> ChildReport:
        report = await report_on_child(self._installation.runtime, self._children.read_notes, ids)
        await record(self._installation, "read about a child", [one.id for one in report.rooms], report.rooms[0].school)
        return report

    async def erase_child(self, ids: Sequence[str]) -> list[str]:
        """Every id is checked before any is erased. Gives the rooms' codes."""
        report = await report_on_child(self._installation.runtime, self._children.read_notes, ids)
        for one in report.rooms:
            child = child_id(one.id).child
            await self._rosters.erase_child(commands.EraseChild(actor=self._actor, code=one.code, child=child))
            await record(self._installation, "erased a child", [one.id], one.school)
        return list(dict.fromkeys(one.code for one in report.rooms))

    async def erase_names(self, typed: str) -> str:
        room = await self._installation.room_named(typed)
        await self._rosters.erase(commands.EraseNames(actor=self._actor, code=room.code))
        await record(self._installation, "erased names", [room.code], room.school)
        return room.code

    async def close_room(self, typed: str) -> str:
        return (await self._order(typed, "closed a room", commands.CloseRoom)).code

    async def end_tokens(self, typed: str) -> str:
        return (await self._order(typed, "ended tokens", commands.EndTokens)).code

    async def give_back(self, typed: str) -> tuple[str, str]:
        """Gives the room's code and its new recovery key."""
        signer = Signer(signing_key(self._installation.settings))
        room = await self._order(typed, "gave a room back", commands.GiveBack, device=secrets.token_hex(8))
        return room.code, signer.recovery_key(room)

    async def _order(self, typed: str, action: Action, kind: type[commands.RoomCommand], **fields: str) -> Room:
        installation = self._installation
        room = await installation.room_named(typed)
        command = kind.model_validate({"actor": self._actor, "code": room.code, **fields})
        await obey(installation.runtime, self._store, command)
        await record(installation, action, [room.code], room.school)
        await installation.project(ROOM_LOG, room.code)
        return await installation.room_named(room.code)

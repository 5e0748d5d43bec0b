"""Answering a parent, and acting on a room. A command is one more copy of the lobby, so none needs to be running."""

import secrets
from collections.abc import Sequence
from typing import Self

from kittycorner.domain.audit.events import Action
from kittycorner.domain.room import commands
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.school_class.commands import RemovePupil, ReplaceTeacher
from kittycorner.domain.school_class.log import CLASS_LOG
from kittycorner.domain.shared.ids import is_class_code
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.gateway.auth.tokens import Signer
from kittycorner.gateway.console.children.report import ChildReport, child_id, report_on_child
from kittycorner.lobby.children import Children
from kittycorner.lobby.classes.classes import Classes
from kittycorner.lobby.classes.departures import Departures
from kittycorner.lobby.classes.parents import PupilRecords
from kittycorner.lobby.classes.pupils_rooms import PupilsRooms
from kittycorner.lobby.classes.store import ClassStore
from kittycorner.lobby.roster import Rosters
from kittycorner.lobby.schema import SCHEMA
from kittycorner.lobby.service import obey
from kittycorner.lobby.store import ListingStore, RosterStore
from kittycorner.operations.audit import record, this_operator
from kittycorner.operations.backup.key import signing_key
from kittycorner.operations.installation import Installation
from kittycorner.runtime.database import Database
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.failure import Failure
from kittycorner.scoreboard.profiles.handlers import Profiles


class Support:
    def __init__(self, installation: Installation, database: Database, erasures: ErasureStore) -> None:
        runtime, listings = installation.runtime, ListingStore(database)
        rooms = runtime.repository(ROOM_LOG)
        self._installation = installation
        self._actor = this_operator()
        self._store = RosterStore(database, erasures)
        self._rosters = Rosters(rooms, self._store)
        self._classes = Classes(runtime, ClassStore(database, erasures, runtime.now))
        pupils_rooms = PupilsRooms(runtime, self._rosters, listings)
        profiles = Profiles(runtime, runtime.repository(TABLE_LOG), erasures)
        self._departures = Departures(self._classes, pupils_rooms, profiles.erase)
        self._pupils = PupilRecords(self._classes, pupils_rooms)
        self._children = Children(rooms, self._store, listings, self._pupils)

    @classmethod
    async def at(cls, installation: Installation) -> Self:
        return cls(installation, await installation.database(SCHEMA), await installation.erasures())

    async def find_child(self, school: str, name: str) -> list[commands.FoundChild]:
        found = (await self._children.find(commands.FindChildren(school=school, name=name))).children
        known_school = school if found and school else None
        await record(self._installation, "searched for a child", [child.id for child in found], known_school)
        return found

    async def report_on_child(self, ids: Sequence[str]) -> ChildReport:
        report = await self._report_on(ids)
        await record(self._installation, "read about a child", [one.id for one in report.parts], report.parts[0].school)
        return report

    async def erase_child(self, ids: Sequence[str]) -> list[str]:
        """Every id is checked before any is erased. Gives the classes' and rooms' codes."""
        report = await self._report_on(ids)
        for one in report.parts:
            code, child = found = child_id(one.id)
            if found.is_a_pupil:
                await self._departures.obey(RemovePupil(actor=self._actor, code=code, pupil=child))
            else:
                await self._rosters.erase_child(commands.EraseChild(actor=self._actor, code=code, child=child))
            await record(self._installation, "erased a child", [one.id], one.school)
        return list(dict.fromkeys(child_id(one.id).code for one in report.parts))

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
        """Gives the code of the room or the class, and its new recovery key."""
        signer, device = Signer(signing_key(self._installation.settings)), secrets.token_hex(8)
        if is_class_code(code := typed.strip().upper()):
            await self._give_class_back(code, device)
            return code, signer.class_key(code, device)
        room = await self._order(typed, "gave a room back", commands.GiveBack, device=device)
        return room.code, signer.recovery_key(room)

    async def _give_class_back(self, code: str, teacher: str) -> None:
        """Whoever uses the key takes its lead teacher's place."""
        if (group := await self._installation.state_of(CLASS_LOG, code)) is None:
            raise Failure(f"No class has the code {code}.")
        await self._classes.execute(ReplaceTeacher(actor=self._actor, code=code, old=group.lead, teacher=teacher))
        await record(self._installation, "gave a class back", [code], group.school)
        await self._installation.project(CLASS_LOG, code)

    async def _report_on(self, ids: Sequence[str]) -> ChildReport:
        return await report_on_child(
            self._installation.runtime, self._children.read_notes, self._pupils.read_notes, ids
        )

    async def _order(self, typed: str, action: Action, kind: type[commands.RoomCommand], **fields: str) -> Room:
        installation = self._installation
        room = await installation.room_named(typed)
        command = kind.model_validate({"actor": self._actor, "code": room.code, **fields})
        await obey(installation.runtime, self._store, command)
        await record(installation, action, [room.code], room.school)
        await installation.project(ROOM_LOG, room.code)
        return await installation.room_named(room.code)

"""A process manager: it copies what pupils do in rooms into their profiles, which outlast the rooms.

A profile takes each room, table and ruling once, so all of this is safe to repeat.
"""

from collections.abc import Iterable

from kittycorner.domain.profile import decide
from kittycorner.domain.profile.commands import RecordRoom
from kittycorner.domain.profile.events import RoomFact
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.profile.record import attendance_at, game_at, ruling_at
from kittycorner.domain.room.events import GameForfeited, PlayerJoined, ResultCorrected, RoomEvent
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.school_class.commands import CheckCard
from kittycorner.domain.shared.ids import room_of
from kittycorner.domain.shared.pupil import profile_of
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.runtime.runtime import Runtime
from kittycorner.scoreboard.tallies import TallyStore


class PupilRecorder:
    def __init__(self, runtime: Runtime, tallies: TallyStore) -> None:
        self._runtime = runtime
        self._rooms = runtime.repository(ROOM_LOG)
        self._tables = runtime.repository(TABLE_LOG)
        self._profiles = runtime.repository(PROFILE_LOG)
        self._tallies = tallies

    async def start(self) -> None:
        await self._runtime.answer(RecordRoom, self._record_now)
        await self._runtime.subscribe(
            "attendance", self._rooms, lambda _code, room, _version: self._follow(room), wakes=_changes_a_record
        )

    async def record_game(self, table: Table) -> None:
        room = (await self._rooms.read(room_of(table.id))).state if table.terms.purpose.in_class else None
        if room is not None:
            await self._record_game(room, table)

    async def record_games(self, code: str) -> None:
        """Those of the room's present tables that have ended, so that they are counted by the time of its podiums."""
        if room := (await self._rooms.read(code)).state:
            await self._record_games_at(room, [plan.id for plan in room.tables])

    async def _record_now(self, request: RecordRoom) -> Done:
        if room := (await self._rooms.read(request.code)).state:
            await self._follow(room)
            await self.record_games(room.code)
        return Done()

    async def _follow(self, room: Room) -> None:
        for player in room.pupils:
            await self._record(room, player, attendance_at(room, player))
        await self._record_games_at(room, room.rulings)

    async def _record_games_at(self, room: Room, tables: Iterable[str]) -> None:
        for table_id in tables if room.pupils else ():
            if table := (await self._tables.read(table_id)).state:
                await self._record_game(room, table)

    async def _record_game(self, room: Room, table: Table) -> None:
        for player in room.pupils.keys() & table.players:
            game, ruling = game_at(table, player), ruling_at(room, table.id, player)
            if game and await self._record(room, player, attendance_at(room, player), game, *filter(None, [ruling])):
                await self._tallies.after_game_in_class(profile_of(room.pupils[player]))

    async def _record(self, room: Room, player: str, *facts: RoomFact) -> bool:
        """Says whether any of them may have been new."""
        pupil = room.pupils[player]
        profile_id = profile_of(pupil)
        known = self._profiles.cached(profile_id).state
        if player in room.erased_devices or (known and all(map(known.record.holds, facts))):
            return False
        if known is None and not (await self._profiles.read(profile_id)).state and not await self._is_a_pupil(pupil):
            return False
        await self._profiles.execute(profile_id, lambda profile, _: decide.note(profile, profile_id, facts))
        return True

    async def _is_a_pupil(self, pupil: str) -> bool:
        """A profile that isn't stored has yet to be opened, or else was erased with its pupil."""
        try:
            await self._runtime.ask(CheckCard(pupil=pupil, card=None))
        except Refused:
            return False
        return True


def _changes_a_record(event: RoomEvent) -> bool:
    is_a_pupil = isinstance(event, PlayerJoined) and event.pupil is not None
    return is_a_pupil or isinstance(event, GameForfeited | ResultCorrected)

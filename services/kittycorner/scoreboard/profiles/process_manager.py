"""A process manager: it brings the rooms of a profile's games into line with the profile's log.

The profile decides first, so no crash can leave a game that it doesn't know of, and that erasing it would miss.
"""

from contextlib import suppress

from kittycorner.domain.profile.events import GameBegun
from kittycorner.domain.profile.games import TIME_TO_OPEN, choice_for
from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.room.commands import CloseRoom, OpenSolo
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.shared.actor import SYSTEM, Actor
from kittycorner.domain.shared.ids import room_of
from kittycorner.domain.table.commands import Resign
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.runtime.runtime import Runtime


class GameProcessManager:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._profiles = runtime.repository(PROFILE_LOG)
        self._rooms = runtime.repository(ROOM_LOG)
        self._tables = runtime.repository(TABLE_LOG)

    async def subscribe(self) -> None:
        await self._runtime.subscribe(
            "scoreboard",
            self._profiles,
            lambda profile_id, _profile, _version: self.reconcile(profile_id),
            wakes=lambda event: isinstance(event, GameBegun),
        )

    async def reconcile(self, profile_id: str) -> None:
        profile = (await self._profiles.read(profile_id)).state
        if profile is None or profile.ended:
            return
        recent = self._runtime.now() - TIME_TO_OPEN
        for game in profile.undecided.values():
            if profile.tables[game.table] > recent and not (await self._rooms.read(room_of(game.table))).state:
                await self._open(game, profile_id)
        for ending in profile.latest_endings:
            if ending.by == "starting_another" and profile.tables[ending.table] > recent:
                await self._stop(ending.table)

    async def _open(self, game: GameBegun, profile_id: str) -> None:
        code = room_of(game.table)
        await self._runtime.ask(
            OpenSolo(actor=Actor.playing_as(game.player), code=code, choice=choice_for(game, profile_id))
        )
        # If the profile was erased meanwhile, its deletion may have looked for this room too soon.
        profile = (await self._profiles.read(profile_id)).state
        if profile is None or profile.ended:
            await self._runtime.ask(CloseRoom(actor=SYSTEM, code=code))

    async def _stop(self, table_id: str) -> None:
        """Its ending is in the profile already. This only stops play on a device that is still at that table."""
        table = (await self._tables.read(table_id)).state
        for seat in table.seats if table and not table.finished else ():
            if not seat.computer:
                with suppress(Refused):
                    await self._runtime.ask(Resign(actor=SYSTEM, table=table_id, player=seat.player))

"""Opening rooms and letting devices in."""

import asyncio
from collections.abc import Callable
from datetime import datetime
from functools import partial

from kittycorner.domain.room.codes import codes_from
from kittycorner.domain.room.commands import Admitted, EnterRoom, OpenRoom, OpenSolo, ReplaceTeacherDevices
from kittycorner.domain.room.decide import door, opening, solo
from kittycorner.domain.room.events import RoomDecision, RoomEvent
from kittycorner.domain.room.solo_plan import plan_game
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.actor import new_device
from kittycorner.domain.shared.ids import CODE_LENGTH
from kittycorner.domain.shared.names import clean_name
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.eventsourcing.repository import Repository
from kittycorner.lobby.roster import Rosters


class Admission:
    def __init__(self, rooms: Repository[Room, RoomEvent], rosters: Rosters, clock: Callable[[], datetime]) -> None:
        self._rooms = rooms
        self._rosters = rosters
        self._clock = clock

    async def open_room(self, request: OpenRoom, teacher: str | None = None) -> Admitted:
        """A class's lesson is opened for a teacher who has an id already."""
        teacher, codes = teacher or new_device(request.command), codes_from(request.command.key, CODE_LENGTH)
        while True:
            code = next(codes)
            try:
                await self._rooms.execute(code, partial(opening.open_room, request, code, teacher), request.command)
            except Refused as refused:
                if refused.refusal.code != "code_taken":
                    raise
            else:
                return Admitted(code=code, device=teacher)

    async def open_solo(self, request: OpenSolo) -> Done:
        plan = await asyncio.to_thread(plan_game, request.actor.id, request.choice)
        await self._rooms.execute(
            request.code, lambda room, now: solo.open_game(room, request, plan, now), request.command
        )
        return Done()

    async def enter(self, request: EnterRoom) -> Admitted:
        code, device = request.code, new_device(request.command)
        room, namesakes = (await self._rooms.read(code)).state, list[str]()

        def decide(room: Room | None, now: datetime) -> RoomDecision:
            return door.enter(room, device, request.wants, now, namesakes)

        if room and (room.arrivals is not None or room.of_class or request.wants == "seat"):
            namesakes = await self._rosters.namesakes(room, request.name)
        # Asking first means that a name isn't stored for a room that will turn it away, nor again for a repeat.
        if isinstance(outcome := decide(room, self._clock()), Refusal):
            raise Refused(outcome)
        if room and outcome and request.wants != "teacher":
            room = await self._rosters.add(room, device, clean_name(request.name), decide, request.command)
        else:
            room = (await self._rooms.execute(code, decide, request.command)).state
        knock = room.knocks.get(device) if room else None
        return Admitted(code=code, device=device, number=knock.number if knock else None)

    async def replace_teacher_devices(self, request: ReplaceTeacherDevices) -> Admitted:
        device = new_device(request.command)
        await self._rooms.execute(
            request.code, lambda room, _: door.replace_teacher_devices(room, device, request.key_of), request.command
        )
        return Admitted(code=request.code, device=device)

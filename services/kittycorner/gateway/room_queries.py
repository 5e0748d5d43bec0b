"""A room's state, with the names and podiums that other services keep for it."""

from dataclasses import dataclass

from cachetools import TTLCache

from kittycorner.domain.room.commands import ReadRoster
from kittycorner.domain.room.roster import Roster
from kittycorner.domain.room.state import Room
from kittycorner.domain.room.view import RoomView, view_room
from kittycorner.domain.shared.podium import Podiums, ReadPodiums
from kittycorner.runtime.runtime import Runtime

MOST_ROOMS = 2_000
KEPT_SECONDS = 5


@dataclass(frozen=True)
class RoomFacts:
    room: Room
    version: int
    roster: Roster
    results: Podiums

    def view(self, viewer: str | None) -> RoomView:
        return view_room(self.room, self.version, viewer, self.roster, self.results)


class RoomQueries:
    """Names and podiums change only with the room's log, so a whole class that asks at once costs one look at SQL."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._gathered: TTLCache[str, RoomFacts] = TTLCache(MOST_ROOMS, KEPT_SECONDS)

    async def facts(self, room: Room, version: int) -> RoomFacts:
        known = self._gathered.get(room.code)
        if known and known.room is room:
            return known
        facts = await self._runtime.tasks.single_flight(
            ("facts", room.code, version), lambda: _gather(self._runtime, room, version)
        )
        self._gathered[room.code] = facts
        return facts


async def _gather(runtime: Runtime, room: Room, version: int) -> RoomFacts:
    roster = Roster() if not room.purpose.in_class else await runtime.ask(ReadRoster(code=room.code))
    ended = room.round is not None and room.round.ended
    results = await runtime.ask(ReadPodiums(code=room.code, round=room.round_number)) if ended else Podiums()
    return RoomFacts(room, version, roster, results)

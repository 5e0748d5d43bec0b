"""A room's views, with the names and podiums that other services keep for it."""

from dataclasses import replace
from datetime import datetime

from cachetools import TTLCache

from kittycorner.domain.room.commands import ReadRoster
from kittycorner.domain.room.past import Past
from kittycorner.domain.room.roster import Roster
from kittycorner.domain.room.state import Room
from kittycorner.domain.room.view import RoomViews
from kittycorner.domain.shared.podium import ReadPodiums
from kittycorner.runtime.runtime import Runtime

MOST_ROOMS = 2_000
NAMES_KEPT_SECONDS = 5
PAST_KEPT_SECONDS = 3_600


class RoomQueries:
    """Names and podiums change only with the room's log, so a whole class that asks at once costs one look at SQL."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._views: TTLCache[str, RoomViews] = TTLCache(MOST_ROOMS, NAMES_KEPT_SECONDS)
        # A code can be used again, so the key says which room had it.
        self._pasts: TTLCache[tuple[str, datetime], Past] = TTLCache(MOST_ROOMS, PAST_KEPT_SECONDS)

    async def facts(self, room: Room, version: int) -> RoomViews:
        known = self._views.get(room.code)
        if known and known.room is room:
            return known
        views = await self._runtime.tasks.single_flight(
            ("facts", room.code, version), lambda: self._gather(room, version)
        )
        self._views[room.code] = views
        return views

    async def _gather(self, room: Room, version: int) -> RoomViews:
        roster = await self._runtime.ask(ReadRoster(code=room.code)) if room.purpose.in_class else Roster()
        past = self._pasts.get((room.code, room.opened_at), Past()).up_to(room)
        if past.lacks_results(room):
            past = replace(past, results=await self._runtime.ask(ReadPodiums(code=room.code, round=room.round_number)))
        if room.purpose.in_class:
            self._pasts[room.code, room.opened_at] = past
        return RoomViews(room, version, roster, past)

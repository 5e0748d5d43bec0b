"""Who is connected, and whose moves keep being refused. Only the teacher's desk is told."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cachetools import TTLCache

from kittycorner.eventsourcing.repository import Clock
from kittycorner.eventsourcing.support.tasks import Tasks
from kittycorner.gateway.redis import Redis

# Three heartbeats.
OFFLINE_AFTER_SECONDS = 15
KEPT_SECONDS = 600
MOST_ROOMS = 20_000


@dataclass(frozen=True)
class Sightings:
    marks: dict[str, float]
    now: float

    def is_online(self, player: str) -> bool:
        return self.now - self.marks.get(player, 0) < OFFLINE_AFTER_SECONDS

    def refusals(self, table: str, turn: int) -> int:
        return int(self.marks.get(f"{table}/{turn}", 0))


class Presence:
    """One hash for each room: when each player was last seen, and how often each turn's move was refused."""

    def __init__(self, redis: Redis, tasks: Tasks, clock: Clock) -> None:
        self._redis = redis
        self._tasks = tasks
        self._clock = clock
        self._in_memory: TTLCache[str, dict[str, float]] = TTLCache(MOST_ROOMS, KEPT_SECONDS)

    def seen(self, room: str, players: Iterable[str | None]) -> None:
        marks = dict.fromkeys(filter(None, players), self._clock().timestamp())
        if marks and self._redis.client:
            self._send(room, "HSET", *(part for mark in marks.items() for part in mark))
        elif marks:
            self._in_memory[room] = self._in_memory.get(room, {}) | marks

    def refused(self, room: str, table: str, turn: int) -> None:
        field = f"{table}/{turn}"
        if self._redis.client:
            self._send(room, "HINCRBY", field, 1)
        else:
            marks = self._in_memory.setdefault(room, {})
            marks[field] = marks.get(field, 0) + 1

    async def of_room(self, room: str) -> Sightings | None:
        """None while Redis is down."""
        now = self._clock().timestamp()
        if (client := self._redis.client) is None:
            return Sightings(self._in_memory.get(room, {}), now)
        stored: dict[Any, Any] | None = await self._redis.attempt(lambda: client.hgetall(_key(room)))
        return None if stored is None else Sightings({name.decode(): float(mark) for name, mark in stored.items()}, now)

    def _send(self, room: str, command: str, *arguments: str | float) -> None:
        if client := self._redis.client:
            pipeline = client.pipeline(transaction=False)
            pipeline.execute_command(command, _key(room), *arguments)
            pipeline.expire(_key(room), KEPT_SECONDS)
            self._tasks.spawn(self._redis.attempt(pipeline.execute))


def _key(room: str) -> str:
    return f"kittycorner:presence:{room}"

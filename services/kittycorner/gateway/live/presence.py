"""Who is connected, and whose moves keep being refused. Only the teacher's desk is told."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cachetools import TTLCache

from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.redis import Redis
from kittycorner.runtime.runtime import Runtime

# Three heartbeats.
OFFLINE_AFTER_SECONDS = 15
KEPT_SECONDS = 600
MOST_ROOMS = 20_000
SUBJECT = "presence"


@dataclass(frozen=True)
class Sightings:
    marks: dict[str, float]
    now: float

    def is_online(self, player: str) -> bool:
        return self.now - self.marks.get(player, 0) < OFFLINE_AFTER_SECONDS

    def refusals(self, table: str, turn: int) -> int:
        return int(self.marks.get(f"{table}/{turn}", 0))


class Marks(Message):
    room: str
    marks: dict[str, float]


class MarksInMemory:
    """Without Redis, each gateway keeps every room's marks, and tells the others of those that it makes."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._by_room: TTLCache[str, dict[str, float]] = TTLCache(MOST_ROOMS, KEPT_SECONDS)

    async def start(self) -> None:
        await self._runtime.transport.listen(SUBJECT, lambda data: self._keep(Marks.model_validate_json(data)))

    def of_room(self, room: str) -> dict[str, float]:
        return self._by_room.get(room, {})

    def add(self, made: Marks) -> None:
        self._keep(made)
        self._runtime.tasks.spawn(self._runtime.transport.broadcast(SUBJECT, made.model_dump_json().encode()))

    def _keep(self, made: Marks) -> None:
        self._by_room[made.room] = self.of_room(made.room) | made.marks


class Presence:
    """One hash for each room: when each player was last seen, and how often each turn's move was refused."""

    def __init__(self, redis: Redis, runtime: Runtime) -> None:
        self._redis = redis
        self._tasks = runtime.tasks
        self._clock = runtime.now
        self._in_memory = runtime.singleton(MarksInMemory)

    def seen(self, room: str, players: Iterable[str | None]) -> None:
        marks = dict.fromkeys(filter(None, players), self._clock().timestamp())
        if marks and self._redis.client:
            self._send(room, "HSET", *(part for mark in marks.items() for part in mark))
        elif marks:
            self._in_memory.add(Marks(room=room, marks=marks))

    def refused(self, room: str, table: str, turn: int) -> None:
        field = f"{table}/{turn}"
        if self._redis.client:
            self._send(room, "HINCRBY", field, 1)
        else:
            self._in_memory.add(Marks(room=room, marks={field: self._in_memory.of_room(room).get(field, 0) + 1}))

    async def of_room(self, room: str) -> Sightings | None:
        """None while Redis is down."""
        now = self._clock().timestamp()
        if (client := self._redis.client) is None:
            return Sightings(self._in_memory.of_room(room), now)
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

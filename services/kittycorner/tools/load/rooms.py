"""Seating tables in class-sized rooms, and closing those rooms afterwards."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Self, TypeVar

from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.children import Child, LoadTable
from kittycorner.tools.load.client import Client
from kittycorner.tools.load.games import SEATS

T = TypeVar("T")

TABLES_IN_A_ROOM = 8
ROOMS_AT_ONCE = 8


@dataclass
class LoadRoom:
    client: Client
    code: str
    teacher_token: str
    children: list[Child] = field(default_factory=list)
    tables: list[LoadTable] = field(default_factory=list)

    @classmethod
    async def open(cls, client: Client, turn_seconds: int) -> Self:
        settings = {"game": "classic", "table_size": SEATS, "turn_seconds": turn_seconds}
        opened = await client.ask("POST", "rooms", body=settings)
        if not (isinstance(opened, dict) and {"code", "token"} <= opened.keys()):
            raise Failure(f"{client.url} didn't open a room. Is it a Kittycorner?")
        return cls(client, opened["code"], opened["token"])

    async def join(self, number: int) -> Child:
        joined = await self.client.ask("POST", f"rooms/{self.code}/players", body={"name": f"Child {number}"})
        child = Child(joined["player_id"], joined["token"])
        self.children.append(child)
        await child.connect(self.client)
        return child

    async def start(self) -> None:
        """Returns once every socket has its table."""
        view = await self.client.ask("POST", f"rooms/{self.code}/rounds", self.teacher_token, {"round": 1})
        by_id = {child.id: child for child in self.children}
        self.tables = [LoadTable(table["id"], [by_id[seat] for seat in table["players"]]) for table in view["tables"]]
        for table in self.tables:
            table.expect(turn=1)
            await table.arrival()

    async def close(self) -> None:
        await asyncio.gather(*(child.leave() for child in self.children))
        await self.client.ask("DELETE", f"rooms/{self.code}", self.teacher_token)


@asynccontextmanager
async def seated(
    client: Client, tables: int, turn_seconds: int, on_join: Callable[[], object] = lambda: None
) -> AsyncIterator[list[LoadRoom]]:
    """Rooms whose round has just started."""
    rooms: list[LoadRoom] = []

    async def fill(first_table: int) -> None:
        room = await LoadRoom.open(client, turn_seconds)
        rooms.append(room)
        for number in range(SEATS * min(TABLES_IN_A_ROOM, tables - first_table)):
            await room.join(number + 1)
            on_join()

    try:
        await run_concurrently(fill, range(0, tables, TABLES_IN_A_ROOM))
        # No round starts until all have joined, since a rate limit could outlast the first turn.
        await run_concurrently(LoadRoom.start, rooms)
        yield rooms
    finally:
        # If the site has gone, that is the failure to report, and it will close the rooms when they go idle.
        with suppress(Failure):
            await run_concurrently(LoadRoom.close, rooms)
        await asyncio.gather(*(child.leave() for room in rooms for child in room.children))


async def run_concurrently(work: Callable[[T], Awaitable[object]], items: Iterable[T]) -> None:
    """The first failure stops the rest, and is raised by itself."""
    remaining = iter(items)

    async def work_through() -> None:
        for item in remaining:
            await work(item)

    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(ROOMS_AT_ONCE):
                workers.create_task(work_through())
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None

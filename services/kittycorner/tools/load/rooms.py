"""Seating tables in class-sized rooms, and closing those rooms afterwards."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from time import perf_counter
from typing import Self, TypeVar

from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.browsers import Browser, PollingBrowser, SocketBrowser
from kittycorner.tools.load.client import Client, HttpError
from kittycorner.tools.load.games import CLASSIC, SEATS
from kittycorner.tools.load.stats import Stats
from kittycorner.tools.load.tables import LoadTable, see_all

T = TypeVar("T")

TABLES_IN_A_ROOM = 8
ROOMS_AT_ONCE = 8


@dataclass
class LoadRoom:
    client: Client
    code: str
    teacher_token: str
    sockets: bool
    children: dict[str, Browser] = field(default_factory=dict)
    """By their ids."""
    tables: list[LoadTable] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.projector = self.browser_for(self.teacher_token)

    @classmethod
    async def open(cls, client: Client, turn_seconds: int, *, sockets: bool = True) -> Self:
        settings = {"game": CLASSIC.game, "table_size": SEATS, "turn_seconds": turn_seconds}
        try:
            opened = await client.ask("POST", "rooms", body=settings)
        except HttpError as refusal:
            if refusal.status == HTTPStatus.UNAUTHORIZED and refusal.code:
                raise Failure("This site has sign-in on. Give --teacher-cookie, from a recent sign-in.") from None
            raise
        if not (isinstance(opened, dict) and {"code", "token"} <= opened.keys()):
            raise Failure(f"{client.url} didn't open a room. Is it a Kittycorner?")
        return cls(client, opened["code"], opened["token"], sockets)

    @property
    def browsers(self) -> list[Browser]:
        return [self.projector, *self.children.values()]

    def browser_for(self, token: str) -> Browser:
        return (SocketBrowser if self.sockets else PollingBrowser)(self.client, self.code, token)

    async def join(self, number: int) -> None:
        joined = await self.client.ask("POST", f"rooms/{self.code}/players", body={"name": f"Child {number}"})
        child = self.children[joined["player_id"]] = self.browser_for(joined["token"])
        await child.connect()

    async def start(self) -> None:
        """Returns once every child has their table, and the game's pieces to draw it with."""
        view = await self.client.ask("POST", f"rooms/{self.code}/rounds", self.teacher_token, {"round": 1})
        self.tables = [LoadTable(one["id"], [self.children[seat] for seat in one["players"]]) for one in view["tables"]]
        await see_all(list(self.children.values()), "A game's start", lambda child: child.turn)
        for _ in self.browsers:
            await self.client.send("GET", f"variants/{CLASSIC.id}")

    async def see_podiums(self, stats: Stats) -> None:
        """If a game is unfinished, the teacher ends the round first."""
        ends = [table.finished_at for table in self.tables if table.finished_at]
        following = [browser for browser in self.browsers if not browser.lost]
        try:
            if len(ends) < len(self.tables):
                ends.append(perf_counter())
                await self.client.ask("POST", f"rooms/{self.code}/rounds/1/end", self.teacher_token)
            await see_all(following, "The podiums", lambda browser: browser.podiums_at)
        except Failure as failure:
            stats.errors.append(f"Room {self.code}: {failure}")
            return
        if shown := [browser.podiums_at for browser in following if browser.podiums_at]:
            stats.podium_seconds.append(max(shown) - max(ends))

    async def close(self) -> None:
        await asyncio.gather(*(browser.leave() for browser in self.browsers))
        await self.client.ask("DELETE", f"rooms/{self.code}", self.teacher_token)


@asynccontextmanager
async def seated(
    client: Client,
    tables: int,
    turn_seconds: int,
    on_join: Callable[[], object] = lambda: None,
    *,
    sockets: bool = True,
) -> AsyncIterator[list[LoadRoom]]:
    """Rooms whose round has just started."""
    rooms: list[LoadRoom] = []

    async def fill(first_table: int) -> None:
        room = await LoadRoom.open(client, turn_seconds, sockets=sockets)
        rooms.append(room)
        await room.projector.connect()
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
        await asyncio.gather(*(browser.leave() for room in rooms for browser in room.browsers))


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

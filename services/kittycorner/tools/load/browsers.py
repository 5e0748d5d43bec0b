"""A browser in a room, as the site sees it: on a socket, or polling from behind a proxy that blocks sockets."""

import asyncio
import json
import re
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from time import perf_counter

from aiohttp import ClientWebSocketResponse, WSMsgType
from pydantic_core import from_json, to_json

from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.client import ANSWER_SECONDS, Client, HttpError
from kittycorner_engine import Cells

POLL_SECONDS = 1

# Real browsers parse on their own processors, and we may be sharing the site's. So we parse only what we use.
_TURN = re.compile(r'"turn":(\d+)')
_PLACEMENTS = '"placements":'
_HAS_PODIUMS = '"podiums":[{'


class Browser(ABC):
    def __init__(self, client: Client, room: str, token: str) -> None:
        self.token = token
        self.turn = 0
        """In the latest update of a table."""
        self.podiums_at: float | None = None
        """When it was first shown podiums, by `perf_counter`."""
        self.lost: Failure | None = None
        """Why it no longer follows its room."""
        self.on_update: Callable[[], None] = lambda: None
        self._client = client
        self._room = room
        self._placements = ""
        self._following: asyncio.Task[None] | None = None

    def handles_of(self, piece: str) -> list[list[int]]:
        """By orientation, in the latest placements. Empty if the piece fits nowhere."""
        _, found, rest = self._placements.partition(f'"{piece}":')
        handles: list[list[int]] = from_json(rest[: rest.index("]]") + 2]) if found else []
        return handles

    async def connect(self) -> None:
        """Returns once it has been let in."""
        self.turn = 0
        await self._enter()
        self.lost = None
        self._following = asyncio.create_task(self._follow_until_lost())

    async def leave(self) -> None:
        if self._following:
            self._following.cancel()
            await asyncio.wait([self._following])

    @abstractmethod
    async def move(self, table: str, turn: int, cells: Cells) -> None:
        """Returns once the site has stored it."""

    @abstractmethod
    async def _enter(self) -> None: ...

    @abstractmethod
    async def _follow(self) -> None: ...

    async def _follow_until_lost(self) -> None:
        lost = Failure("The site closed a child's socket.")
        try:
            await self._follow()
        except Failure as failure:
            lost = failure
        finally:
            self.lost = lost
            self.on_update()

    def _see_table(self, update: str) -> None:
        if turn := _TURN.search(update):
            self.turn = int(turn[1])
        if (start := update.rfind(_PLACEMENTS)) >= 0:
            self._placements = update[start + len(_PLACEMENTS) : -1]
        self.on_update()

    def _see_room(self, room: str) -> None:
        if self.podiums_at is None and _HAS_PODIUMS in room:
            self.podiums_at = perf_counter()
            self.on_update()


class SocketBrowser(Browser):
    _socket: ClientWebSocketResponse
    _answer: asyncio.Future[str | None] | None = None

    async def move(self, table: str, turn: int, cells: Cells) -> None:
        if self.lost:
            raise self.lost
        self._answer = asyncio.get_running_loop().create_future()
        move = {"type": "move", "key": secrets.token_hex(16), "table": table, "turn": turn, "cells": cells}
        with self._client.reaching():
            await self._socket.send_frame(to_json(move), WSMsgType.TEXT)
            answer = await self._answer
        if answer is None:
            raise Failure("The site closed a child's socket.")
        if problem := from_json(answer).get("problem"):
            raise HttpError(problem["status"], json.dumps(problem).encode())

    async def _enter(self) -> None:
        with self._client.reaching():
            self._socket = await self._client.session.ws_connect(self._client.url.with_path("/api/live"))
            await self._socket.send_json({"token": self.token, "placements": True, "room_changes": True})
            first = await self._socket.receive(ANSWER_SECONDS)
        if first.type is not WSMsgType.TEXT or first.data.startswith('{"type":"goodbye"'):
            await self._socket.close()
            raise Failure(f"A socket was turned away: {first.data}")

    async def _follow(self) -> None:
        try:
            while (message := await self._socket.receive()).type is WSMsgType.TEXT:
                if message.data.startswith('{"type":"table"'):
                    self._see_table(message.data)
                elif message.data.startswith('{"type":"answer"'):
                    self._settle(message.data)
                else:
                    self._see_room(message.data)
        finally:
            self._settle(None)
            await self._socket.close()

    def _settle(self, answer: str | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_result(answer)


class PollingBrowser(Browser):
    async def move(self, table: str, turn: int, cells: Cells) -> None:
        await self._client.send("POST", f"tables/{table}/moves", self.token, {"turn": turn, "cells": cells})
        await self._fetch_table(table)

    async def _enter(self) -> None:
        self._versions: dict[str, int] = {}
        await self._poll()

    async def _follow(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await self._poll()

    async def _poll(self) -> None:
        heartbeat = await self._client.ask("GET", "heartbeat", self.token)
        if self._versions.get(self._room, 0) < heartbeat["room"]:
            self._versions[self._room] = heartbeat["room"]
            self._see_room((await self._client.send("GET", f"rooms/{self._room}", self.token)).decode())
        behind = (table for table, version in heartbeat["tables"].items() if self._versions.get(table, 0) < version)
        await asyncio.gather(*map(self._fetch_table, behind))

    async def _fetch_table(self, table: str) -> None:
        update = await self._client.send("GET", f"tables/{table}/update", self.token)
        if (version := json.loads(update)["table"]["version"]) > self._versions.get(table, 0):
            self._versions[table] = version
            self._see_table(update.decode())

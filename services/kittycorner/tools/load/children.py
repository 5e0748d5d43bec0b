"""A child's socket, and the moment at which a move has reached a whole table."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from time import perf_counter

from aiohttp import ClientWebSocketResponse, WSMsgType

from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.client import ANSWER_SECONDS, Client

# Only a table's update has this field. Parsing every message would cost more than all the rest of our work.
_TURN = re.compile(r'"turn":(\d+)')


@dataclass(eq=False)
class Child:
    id: str
    token: str
    turn: int = 0
    """The turn number in the socket's latest update."""
    connected: bool = False
    on_update: Callable[[], None] = lambda: None
    _listening: asyncio.Task[None] | None = None

    async def connect(self, client: Client) -> None:
        """Returns once the socket has been let in."""
        with client.reaching():
            socket = await client.session.ws_connect(client.url.with_path("/api/live"))
            await socket.send_json({"token": self.token})
            first = await socket.receive(ANSWER_SECONDS)
        if first.type is not WSMsgType.TEXT or '"type":"goodbye"' in first.data:
            await socket.close()
            raise Failure(f"A socket was turned away: {first.data}")
        self.turn = 0
        self.connected = True
        self._listening = asyncio.create_task(self._listen(socket))

    async def leave(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening])

    async def _listen(self, socket: ClientWebSocketResponse) -> None:
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT and (found := _TURN.search(message.data)):
                    self.turn = int(found[1])
                    self.on_update()
        finally:
            self.connected = False
            self.on_update()
            await socket.close()


@dataclass(eq=False)
class LoadTable:
    id: str
    children: list[Child]
    """In seat order."""
    _turn: int = field(default=0, init=False)
    _arrival: asyncio.Future[float | None] | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        for child in self.children:
            child.on_update = self._check_arrival

    def expect(self, turn: int) -> None:
        self._turn = turn
        self._arrival = asyncio.get_running_loop().create_future()
        self._check_arrival()

    async def arrival(self) -> float:
        """When the last socket received the expected turn, by `perf_counter`."""
        assert self._arrival is not None
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                arrived = await self._arrival
        except TimeoutError:
            raise Failure(f"A turn didn't reach its sockets within {ANSWER_SECONDS} seconds.") from None
        if arrived is None:
            raise Failure("The site closed a child's socket.")
        return arrived

    def _check_arrival(self) -> None:
        if self._arrival is None or self._arrival.done():
            return
        behind = [child for child in self.children if child.turn < self._turn]
        if not behind:
            self._arrival.set_result(perf_counter())
        elif not all(child.connected for child in behind):
            self._arrival.set_result(None)

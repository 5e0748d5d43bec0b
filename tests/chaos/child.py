"""A child who knows only what their socket says, and who sometimes double-clicks, hangs up or has two tabs."""

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import chain
from random import Random

from aiohttp import ClientWebSocketResponse, ClientWSTimeout, WSMsgType

from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.client import Client, HttpError
from tests.chaos.network import WORTH_RETRYING, Network

# More than two heartbeats.
SILENCE_SECONDS = 12
TWO_TABS = 0.2
DOUBLE_CLICK = 0.1
BY_SOCKET = 0.75
HANGS_UP = 0.05
# As long as a browser waits before it sends a move again by HTTP.
ANSWER_SECONDS = 2.5
# A browser doesn't wait for a silent gateway to agree that their socket is closed.
SOCKET_TIMEOUT = ClientWSTimeout(ws_receive=SILENCE_SECONDS, ws_close=0.1)
NO_ANSWER = {"status": HTTPStatus.SERVICE_UNAVAILABLE}


@dataclass
class Child:
    id: str
    token: str
    network: Network
    rng: Random
    thinking_seconds: Callable[[], float]
    dawdles_at: Callable[[str, int], bool]
    _socket: ClientWebSocketResponse | None = None
    _answers: dict[str, asyncio.Future] = field(default_factory=dict)
    """By key. Each ends in the move's problem, or in None if it was stored."""

    async def attend(self, dismissed: asyncio.Event):
        """A game can end while one of its moves is still being sent again. The child stays for that answer."""
        taken = set()
        async with asyncio.TaskGroup() as turns:

            def see(update):
                table = update["table"]
                self.network.record.see_placements(table, update.get("placements"), self.id)
                moves = enumerate(table["moves"], start=update["kept_moves"])
                self.network.record.shown[table["id"]] |= {(index, frozenset(move["cells"])) for index, move in moves}
                if table["to_move"] == self.id and (turn := (table["id"], table["turn"])) not in taken:
                    taken.add(turn)
                    turns.create_task(self._take_turn(*turn))

            connected = turns.create_task(self._stay_connected(see))
            await dismissed.wait()
            connected.cancel()

    async def _stay_connected(self, see):
        async for gateway in self.network.tries():
            try:
                with suppress(Failure), gateway.reaching():
                    await self._listen(gateway, see)
            finally:
                self._socket = None
                for key in list(self._answers):
                    self._settle(key, NO_ANSWER)

    async def _listen(self, gateway: Client, see):
        async with asyncio.timeout(SILENCE_SECONDS):
            socket = await gateway.session.ws_connect(gateway.url.with_path("/api/live"), timeout=SOCKET_TIMEOUT)
        async with socket:
            await socket.send_json({"token": self.token, "placements": True})
            while (received := await socket.receive()).type is WSMsgType.TEXT:
                message = json.loads(received.data)
                self._socket = socket
                if message["type"] == "table":
                    see(message)
                elif message["type"] == "answer":
                    self._settle(message["key"], message.get("problem"))
                elif message["type"] == "goodbye" and message["status"] not in WORTH_RETRYING:
                    self.network.record.problems.append(f"A socket was sent away for good: {message}")

    def _settle(self, key, problem):
        if answer := self._answers.pop(key, None):
            answer.set_result(problem)

    async def _take_turn(self, table, turn):
        if self.dawdles_at(table, turn):
            self.network.record.dawdled.add((table, turn))
            return
        await asyncio.sleep(self.thinking_seconds())
        legal = await self.network.insist("GET", f"tables/{table}/legal-moves", self.token)
        if legal["turn"] != turn:
            return  # The audit will find how the turn was lost.
        held = self.network.record.placements[table, self.id]
        if held["turn"] == turn and sum(map(len, chain(*held["handles"].values()))) != len(legal["moves"]):
            self.network.record.problems.append(f"{table}: a child's placements for turn {turn} aren't its legal moves")
        tries = [(self.rng.choice(legal["moves"]), secrets.token_hex(16))]
        habit = self.rng.random()
        if habit < TWO_TABS:
            tries.append((self.rng.choice(legal["moves"]), secrets.token_hex(16)))
            self.network.record.races += 1
        elif habit < TWO_TABS + DOUBLE_CLICK:
            tries *= 2
        await asyncio.gather(*(self._send(table, turn, cells, key) for cells, key in tries))

    async def _send(self, table, turn, cells, key):
        try:
            move = {"turn": turn, "cells": cells}
            if not (self.rng.random() < BY_SOCKET and await self._stored_by_socket(table, move, key)):
                await self.network.insist("POST", f"tables/{table}/moves", self.token, move, key)
        except HttpError as refusal:
            if refusal.code != "stale_turn":
                raise
        else:
            self.network.record.confirmed[table, turn].add(frozenset(cells))

    async def _stored_by_socket(self, table, move, key) -> bool:
        """False if it may or may not have been. Raises HttpError for a refusal."""
        if (socket := self._socket) is None:
            return False
        answer = self._answers.setdefault(key, asyncio.get_running_loop().create_future())
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await socket.send_json({"type": "move", "key": key, "table": table, **move})
                if self.rng.random() < HANGS_UP:
                    await socket.close()
                    raise ConnectionAbortedError
                problem = await asyncio.shield(answer)
        except (OSError, TimeoutError):
            problem = NO_ANSWER
        if problem and problem["status"] not in WORTH_RETRYING:
            raise HttpError(problem["status"], json.dumps(problem).encode())
        self.network.record.by_socket["sent again" if problem else "answered"] += 1
        return not problem

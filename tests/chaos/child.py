"""A child who knows only what their socket says, and who sometimes double-clicks or plays from two tabs."""

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from aiohttp import WSMsgType

from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.client import HttpError
from tests.chaos.network import Network

# More than two heartbeats.
SILENCE_SECONDS = 12
TWO_TABS = 0.2
DOUBLE_CLICK = 0.1


@dataclass
class Child:
    id: str
    token: str
    network: Network
    rng: Random
    thinking_seconds: Callable[[], float]
    dawdles_at: Callable[[str, int], bool]

    async def attend(self):
        """Until cancelled."""
        taken = set()
        async with asyncio.TaskGroup() as turns:

            def see(update):
                table = update["table"]
                moves = enumerate(table["moves"], start=update["kept_moves"])
                self.network.record.shown[table["id"]] |= {(index, frozenset(move["cells"])) for index, move in moves}
                if table["to_move"] == self.id and (turn := (table["id"], table["turn"])) not in taken:
                    taken.add(turn)
                    turns.create_task(self._take_turn(*turn))

            while True:
                with suppress(Failure):
                    await self._listen(see)
                await self.network.pause()

    async def _listen(self, see):
        gateway = self.network.any_gateway()
        with gateway.reaching():
            async with gateway.session.ws_connect(gateway.url.with_path("/api/live")) as socket:
                await socket.send_json({"token": self.token})
                while (received := await socket.receive(SILENCE_SECONDS)).type is WSMsgType.TEXT:
                    message = json.loads(received.data)
                    if message["type"] == "table":
                        see(message)
                    elif message["type"] == "goodbye" and message["status"] not in (429, 503):
                        self.network.record.problems.append(f"A socket was sent away for good: {message}")

    async def _take_turn(self, table, turn):
        if self.dawdles_at(table, turn):
            self.network.record.dawdled.add((table, turn))
            return
        await asyncio.sleep(self.thinking_seconds())
        legal = await self.network.insist("GET", f"tables/{table}/legal-moves", self.token)
        if legal["turn"] != turn:
            return  # The audit will find how the turn was lost.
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
            await self.network.insist("POST", f"tables/{table}/moves", self.token, {"turn": turn, "cells": cells}, key)
        except HttpError as refusal:
            if refusal.code != "stale_turn":
                raise
        else:
            self.network.record.confirmed[table, turn].add(frozenset(cells))

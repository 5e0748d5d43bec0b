"""What a whole Classic game sends to a child, with headers: `python -m tests.benchmarks.bytes_to_a_child`.

It is played twice: with moves and placements on the socket, and as 0.1.0's pages did, by a request for each.
"""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from kittycorner.tools.load.games import SEATS, prepare_game
from tests.benchmarks.sites import new_site, run_benchmark
from tests.integration.classroom import Classroom, Person, client_of

GAMES = 3


def main():
    with new_site(None, embedded=True) as site:
        for on_the_socket in (True, False):
            sent = [asyncio.run(bytes_in_a_game(site, seed, on_the_socket)) for seed in range(GAMES)]
            print(f"{'On the socket' if on_the_socket else 'By requests'}: {sum(sent) / GAMES / SEATS / 1000:.0f} kB")


class CountingProxy:
    def __init__(self, port: int):
        self.url = ""
        self.downloaded = 0
        self._port = port

    @asynccontextmanager
    async def listening(self):
        async with await asyncio.start_server(self._relay, "127.0.0.1", 0) as server:
            self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            yield self

    async def _relay(self, from_browser, to_browser):
        async def copy(reader, writer):
            while data := await reader.read(65_536):
                self.downloaded += len(data) if writer is to_browser else 0
                writer.write(data)
            writer.close()

        from_site, to_site = await asyncio.open_connection("127.0.0.1", self._port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(copy(from_browser, to_site), copy(from_site, to_browser))


async def bytes_in_a_game(site, seed: int, on_the_socket: bool) -> int:
    async with AsyncExitStack() as stack:
        proxy = await stack.enter_async_context(CountingProxy(int(site.url.rpartition(":")[2])).listening())
        direct, counted = [await stack.enter_async_context(client_of(way)) for way in (site, proxy)]
        room = await Classroom.open(direct, children=SEATS, turn_seconds=60)
        (table,) = await room.start()
        children = [Person(counted, room.child(seat["player_id"]).token) for seat in (await room.table(table))["seats"]]
        sockets = [await stack.enter_async_context(child.live(placements=on_the_socket)) for child in children]

        async def see(turn):
            for child, live in zip(children, sockets, strict=True):
                if not any(message["type"] == "table" and message["table"]["turn"] == turn for message in live.heard):
                    await live.until("table")
                if not on_the_socket:
                    await child.get(f"tables/{table}/placements")

        await see(1)
        for turn, move in enumerate(prepare_game(seed), start=1):
            if on_the_socket:
                assert "version" in await sockets[move.seat].move(table, turn, move.cells, key=f"{turn:032}")
            else:
                await children[move.seat].post(f"tables/{table}/moves", {"turn": turn, "cells": move.cells})
            await see(turn + 1)
        return proxy.downloaded


if __name__ == "__main__":
    run_benchmark(main)

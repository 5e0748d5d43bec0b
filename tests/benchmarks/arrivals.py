"""How long 1,000 children take to join, and to reconnect at once: `python -m tests.benchmarks.arrivals`."""

import asyncio
import json
from functools import partial
from time import perf_counter
from typing import Annotated

import typer

from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.browsers import Browser
from kittycorner.tools.load.client import client_of
from kittycorner.tools.load.games import SEATS
from kittycorner.tools.load.machine import run
from kittycorner.tools.load.playing import play
from kittycorner.tools.load.rooms import TABLES_IN_A_ROOM, LoadRoom, run_concurrently
from kittycorner.tools.load.stats import Stats
from kittycorner.tools.load.tables import see_all
from tests.benchmarks.measuring import prepared_games
from tests.benchmarks.sites import Embedded, NatsProgram, Tables, new_site, run_benchmark
from tests.rig.site import Site

CLASS_SIZE = TABLES_IN_A_ROOM * SEATS
MOVES_BEFORE_RECONNECTING = 20
RETRY_SECONDS = 1
MOST_TRIES = 30

Spread = Annotated[float, typer.Option(min=0, max=60, help="The seconds over which children press Join.")]


def main(nats: NatsProgram = None, embedded: Embedded = False, tables: Tables = 250, spread: Spread = 10):
    with new_site(nats, embedded) as site:
        run(_measure(site, tables * SEATS, spread))


async def _measure(site: Site, children: int, spread: float):
    games = [game[:MOVES_BEFORE_RECONNECTING] for game in prepared_games()]
    async with client_of(site.url) as client:
        rooms = [await LoadRoom.open(client, turn_seconds=600) for _ in range(0, children, CLASS_SIZE)]
        # A class at a time, so that its joins all contend for one log.
        joins = [partial(_join, rooms[index // CLASS_SIZE], index) for index in range(children)]
        print(f"{children} children joining within {spread:g} s: {await _all_in(joins, spread)}")

        await run_concurrently(LoadRoom.start, rooms)
        tables, stats = [table for room in rooms for table in room.tables], Stats()
        await play(tables, games, pause=0, seconds=600, stats=stats)
        if stats.errors:
            raise Failure(stats.errors[0])
        seated = [child for table in tables for child in table.children]
        returns = [partial(_reconnect, child) for child in seated]

        await asyncio.gather(*(child.leave() for child in seated))
        print(f"Reconnecting at once, {MOVES_BEFORE_RECONNECTING} moves into their games: {await _all_in(returns)}")

        gateway = next(iter(site.services))
        site.kill(gateway)
        await asyncio.gather(*(child.leave() for child in seated))
        await asyncio.to_thread(site.start, gateway)
        print(f"Reconnecting at once to a restarted gateway, from when it is ready: {await _all_in(returns)}")
        await asyncio.gather(*(child.leave() for child in seated))


async def _all_in(arrivals, spread: float = 0) -> str:
    async def arrive(index, arrival):
        await asyncio.sleep(spread * index / len(arrivals))
        pressed = perf_counter()
        return await arrival(), perf_counter() - pressed

    began = perf_counter()
    retries, waits = zip(*await asyncio.gather(*map(arrive, range(len(arrivals)), arrivals)), strict=True)
    return f"all in after {perf_counter() - began:.1f} s, longest wait {max(waits):.2f} s, {sum(retries)} retries"


async def _join(room: LoadRoom, index: int) -> int:
    """In once the socket has shown the room."""

    async def press_join():
        body, key = {"name": f"Child {index}"}, f"{room.teacher_token}{index}"
        joined = json.loads(await room.client.send("POST", f"rooms/{room.code}/players", body=body, key=key))
        child = room.children[joined["player_id"]] = room.browser_for(joined["token"])
        await child.connect()

    return await _retries_of(press_join)


async def _reconnect(child: Browser) -> int:
    """In once the socket has shown the game as it stands."""

    async def come_back():
        await child.connect()
        await see_all([child], "The game", lambda _: child.turn > MOVES_BEFORE_RECONNECTING)

    return await _retries_of(come_back)


async def _retries_of(attempt) -> int:
    for retries in range(MOST_TRIES):
        try:
            await attempt()
        except Failure as failure:
            last_failure = failure
            await asyncio.sleep(RETRY_SECONDS)
        else:
            return retries
    raise last_failure


if __name__ == "__main__":
    run_benchmark(main)

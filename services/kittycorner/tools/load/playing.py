"""Playing prepared games at seated tables, and timing each move."""

import asyncio
from collections.abc import Sequence
from itertools import cycle
from time import perf_counter

from kittycorner.runtime.failure import Failure
from kittycorner.runtime.garbage import collect_in_steps
from kittycorner.tools.load.games import PreparedGame
from kittycorner.tools.load.rooms import LoadRoom, run_concurrently
from kittycorner.tools.load.stats import Stats
from kittycorner.tools.load.tables import LoadTable


async def play_to_podiums(
    rooms: Sequence[LoadRoom], games: Sequence[PreparedGame], pause: float, seconds: float, stats: Stats
) -> None:
    await play([table for room in rooms for table in room.tables], games, pause, seconds, stats)
    await run_concurrently(lambda room: room.see_podiums(stats), rooms)


async def play(
    tables: Sequence[LoadTable], games: Sequence[PreparedGame], pause: float, seconds: float, stats: Stats
) -> None:
    """Each table moves once in every pause, until its game ends, time is up, or it meets an error.

    Moves follow a fixed schedule. If each pause ran from the previous answer, tables that one stall had delayed
    would stay synchronised from then on, which real tables never do.
    """

    async def play_at(table: LoadTable, game: PreparedGame, delay: float) -> None:
        await asyncio.sleep(delay)
        first_move_at = began + delay
        for number, move in enumerate(game, start=1):
            try:
                stats.move_seconds.append(await table.timed_move(number, move))
            except Failure as failure:
                # Whether the move was stored is unknown, so the rest of the prepared game may not fit.
                stats.errors.append(f"Table {table.id}, turn {number}: {failure}")
                return
            if number == len(game):
                table.finished_at = perf_counter() - stats.move_seconds[-1]
                return
            next_move_at = max(first_move_at + number * pause, perf_counter())
            if next_move_at - began > seconds:
                return
            await asyncio.sleep(next_move_at - perf_counter())

    # A full garbage collection in this process would be measured as the site's latency.
    collecting = asyncio.create_task(collect_in_steps())
    began = perf_counter()
    # First moves are spread over one pause, so that the tables don't move in step.
    delays = [min(pause, seconds) * index / len(tables) for index in range(len(tables))]
    try:
        await asyncio.gather(*map(play_at, tables, cycle(games), delays))
    finally:
        collecting.cancel()
    stats.elapsed = perf_counter() - began

"""How soon a class's reviews are ready, and what they do to live turns: `python -m tests.benchmarks.reviews`."""

import asyncio
from collections.abc import Callable
from statistics import median
from time import monotonic

from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.search.player import choose_move
from tests.benchmarks.sites import Embedded, NatsProgram, new_site, run_benchmark
from tests.integration.classroom import Classroom, Person, client_of, is_computers_turn

ASK_AGAIN_SECONDS = 1
THINKING_SECONDS = 0.2
UNDISTURBED_SECONDS = 5
BEGINNER = 2


def main(
    nats: NatsProgram = None, embedded: Embedded = False, game: str = "classic", table_size: int = 4, children: int = 30
):
    with new_site(nats, embedded, computer_workers=1) as site:
        asyncio.run(measure(site, children, game=game, table_size=table_size))


async def measure(site, children: int, **settings):
    async with client_of(site) as http:
        room = await Classroom.open(http, children=children, **settings)
        tables = await room.start()
        played = [await play_like_beginners(room, table) for table in tables]
        await room.results()
        began = monotonic()
        waits = asyncio.gather(
            *(
                wait_for_review(room.child(seat["player_id"]), table["id"])
                for table in played
                for seat in table["seats"]
                if not seat["computer"]
            )
        )
        beside = await time_live_turns(http, until=waits.done)
        ready = [at - began for at in await waits]
        stop = monotonic() + UNDISTURBED_SECONDS
        alone = await time_live_turns(http, until=lambda: monotonic() > stop)
    moves = sum(len(table["moves"]) for table in played)
    print(f"{len(ready)} reviews of {moves} moves: half within {median(ready):.1f} s, all within {max(ready):.1f} s")
    for when, turns in (("beside the reviews", beside), ("afterwards", alone)):
        middle, longest = 1000 * median(turns), 1000 * max(turns)
        print(f"A move and the computer's reply, {when}: median {middle:.0f} ms, longest {longest:.0f} ms")


async def play_like_beginners(room: Classroom, table_id: str) -> dict:
    table = await room.table(table_id)
    position = Position.start(VARIANTS[table["variant"]], reserve_starts=True)
    while table["to_move"]:
        for move in table["moves"][len(position.moves) :]:
            position = position.place(move["colour"], move["cells"])
        if is_computers_turn(table):
            table = await room.table(table_id)
            continue
        cells = choose_move(
            position, table["colour_to_move"], level=BEGINNER, seed=100 * table["number"] + table["turn"]
        )
        table = await room.child(table["to_move"]).post(
            f"tables/{table_id}/moves", {"turn": table["turn"], "cells": cells}
        )
    return table


async def wait_for_review(child: Person, table_id: str) -> float:
    while True:
        if (await child.get(f"tables/{table_id}/review"))["status"] == "ready":
            return monotonic()
        await asyncio.sleep(ASK_AGAIN_SECONDS)


async def time_live_turns(http, until: Callable[[], bool]) -> list[float]:
    """In the class next door, a child plays Duo against the computer."""
    turns = []
    while not until():
        room = await Classroom.open(http, children=1, table_size=2)
        (table_id,), (child,) = await room.start(), room.children
        table = await room.table(table_id)
        while table["to_move"] and not until():
            await asyncio.sleep(THINKING_SECONDS)
            began = monotonic()
            table = await child.move(table_id)
            while is_computers_turn(table):
                await asyncio.sleep(0.005)
                table = await room.table(table_id)
            turns.append(monotonic() - began)
    return turns


if __name__ == "__main__":
    run_benchmark(main)

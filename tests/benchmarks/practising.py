"""What 30 children who practise do to class tables: `python -m tests.benchmarks.practising`."""

import asyncio
import multiprocessing
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from random import Random
from time import monotonic

from kittycorner.tools.load.client import Client, HttpError, client_of
from kittycorner.tools.load.machine import run
from kittycorner_engine import VARIANTS
from tests.benchmarks.measuring import measure_play, prepared_games
from tests.benchmarks.sites import Embedded, NatsProgram, Seconds, Tables, new_site, run_benchmark
from tests.rig.workers import status_of, workers_of

CLASS_PAUSE_SECONDS = 2
USUAL_COMPUTER_PAUSE = 0.7
THINKING_SECONDS = (3, 12)
POLL_SECONDS = 0.2
HINT_CHANCE = 0.2
PRACTISED = ("classic", "classic", "classic", "trigon", "classic", "duo", "classic")
"""A waiting child practises the class's own game, so at a table of four, three computers answer each move."""


def main(
    nats: NatsProgram = None, embedded: Embedded = False, tables: Tables = 40, seconds: Seconds = 60, children: int = 30
):
    # The children have a process of their own, or they would delay the very loop that times the class's moves.
    others = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    with new_site(nats, embedded, computer_pause_seconds=USUAL_COMPUTER_PAUSE) as site, others:
        prepared_games()
        others.submit(load_every_variant, site.url).result()
        print(f"Undisturbed: {measure_play(site, tables, CLASS_PAUSE_SECONDS, seconds)}")
        practising = []

        def begin():
            practising.append(others.submit(practise, site.url, children, seconds))

        print(f"Beside {children} who practise: {measure_play(site, tables, CLASS_PAUSE_SECONDS, seconds, begin)}")
        for name, waits in sorted(practising[0].result().items()):
            waits.sort()
            print(f"{name}: {len(waits)}, half within {waits[len(waits) // 2]:.2f} s, all within {waits[-1]:.2f} s")
        for pid in workers_of(site):
            print(f"A worker, having used every variant, held at most {int(status_of(pid)['VmHWM'][:-3]) // 1000} MB")


def load_every_variant(url: str):
    """Analysis waits for the search, so afterwards the children meet that, and not the one-move player."""

    async def analyse_each():
        async with client_of(url) as client:
            for variant in VARIANTS:
                while (await client.ask("POST", "analysis", body={"variant": variant, "moves": []}))["waiting"]:
                    pass

    run(analyse_each())


def practise(url: str, children: int, seconds: float) -> dict[str, list[float]]:
    """How long they waited, by what for."""
    waits, stop = defaultdict(list), monotonic() + seconds

    async def everybody():
        async with client_of(url) as client:
            choices = zip(range(children), cycle(PRACTISED), cycle(range(9, 0, -1)))
            await asyncio.gather(*(_play(client, Random(seed), *choice, stop, waits) for seed, *choice in choices))

    run(everybody())
    return dict(waits)


async def _play(client: Client, rng: Random, variant: str, level: int, stop: float, waits):
    await asyncio.sleep(rng.uniform(0, THINKING_SECONDS[0]))
    cells = (await client.ask("POST", "practice/hints", body={"variant": variant}))["cells"]
    game = await client.ask("POST", "practice", body={"variant": variant, "level": level, "cells": cells})
    table, token, path = game["table"], game["token"], f"tables/{game['table']['id']}"
    while table["to_move"] and monotonic() < stop:
        began, turn = monotonic(), table["turn"]
        if table["to_move"] != game["player_id"]:
            while table["turn"] == turn and table["to_move"]:
                await asyncio.sleep(POLL_SECONDS)
                table = await client.ask("GET", path, token)
            waits[f"Replies at level {level}"].append(monotonic() - began)
            continue
        if rng.random() < HINT_CHANCE:
            waits[await _hint(client, path, token, turn)].append(monotonic() - began)
        await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
        cells = rng.choice((await client.ask("GET", f"{path}/legal-moves", token))["moves"])
        table = await client.ask("POST", f"{path}/moves", token, {"turn": turn, "cells": cells})


async def _hint(client: Client, path: str, token: str, turn: int) -> str:
    try:
        await client.send("POST", f"{path}/hints", token, {"turn": turn})
    except HttpError as refusal:
        return f"Hints refused as {refusal.code}"
    return "Hints"


if __name__ == "__main__":
    run_benchmark(main)

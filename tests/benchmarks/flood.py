"""What one room that floods the API does to the others: `python -m tests.benchmarks.flood`."""

import asyncio
import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, islice
from time import monotonic

from kittycorner.tools.load.client import HttpError, client_of
from kittycorner.tools.load.machine import run
from kittycorner.tools.load.rooms import TABLES_IN_A_ROOM, seated
from tests.benchmarks.measuring import measure_play
from tests.benchmarks.sites import Embedded, NatsProgram, Seconds, Tables, new_site, run_benchmark

PAUSE_SECONDS = 2
MOST_REQUESTS_FROM_A_CHILD = 50_000
SEATING_SECONDS = 120


def main(nats: NatsProgram = None, embedded: Embedded = False, tables: Tables = 200, seconds: Seconds = 60):
    context = multiprocessing.get_context("spawn")
    all_seated = context.Barrier(2, timeout=SEATING_SECONDS)
    # The flood has a process of its own, or it would delay the very loop that times the moves.
    flooder = ProcessPoolExecutor(1, context, initializer=_remember, initargs=(all_seated,))
    with new_site(nats, embedded) as site, flooder:
        print(f"Undisturbed: {measure_play(site, tables, PAUSE_SECONDS, seconds)}")
        flooding = flooder.submit(flood, site.url, seconds)
        print(f"Beside the flood: {measure_play(site, tables, PAUSE_SECONDS, seconds, all_seated.wait)}")
        answers = flooding.result()
        print(f"The flood: {answers.total() / seconds:.0f} requests a second, answered {dict(answers)}")


def flood(url: str, seconds: float) -> Counter[int]:
    return run(_flood(url, seconds))


async def _flood(url: str, seconds: float) -> Counter[int]:
    """Every child of a class asks again as soon as they are answered, and ignores being told to wait."""
    answers = Counter()

    async def pester(table, child):
        requests = [
            ("GET", f"tables/{table.id}/legal-moves", None),
            ("GET", f"rooms/{room.code}", None),
            ("POST", f"tables/{table.id}/moves", {"turn": 1, "cells": ["j10"]}),
        ]
        for method, path, body in islice(cycle(requests), MOST_REQUESTS_FROM_A_CHILD):
            if monotonic() > stop:
                return
            try:
                await client.send(method, path, child.token, body)
                answers[200] += 1
            except HttpError as refusal:
                answers[refusal.status] += 1

    async with client_of(url) as client, seated(client, TABLES_IN_A_ROOM, turn_seconds=600) as (room,):
        await asyncio.to_thread(_barriers[0].wait)
        stop = monotonic() + seconds
        await asyncio.gather(*(pester(table, child) for table in room.tables for child in table.children))
    return answers


# A barrier can reach another process only as that process starts.
_barriers = []


def _remember(barrier):
    _barriers.append(barrier)


if __name__ == "__main__":
    run_benchmark(main)

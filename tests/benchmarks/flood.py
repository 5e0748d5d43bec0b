"""What one room that floods the API does to the others: `python -m tests.benchmarks.flood`."""

import asyncio
import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from enum import StrEnum, auto
from itertools import cycle
from time import monotonic
from typing import Annotated

import typer

from kittycorner.tools.load.client import HttpError, client_of
from kittycorner.tools.load.machine import run
from kittycorner.tools.load.rooms import TABLES_IN_A_ROOM, seated
from tests.benchmarks.measuring import measure_play
from tests.benchmarks.sites import Embedded, NatsProgram, Seconds, Tables, new_site, run_benchmark

PAUSE_SECONDS = 2
SEATING_SECONDS = 120


class Flood(StrEnum):
    REQUESTS = auto()
    SOCKETS = auto()
    KNOCKS = auto()


def main(
    nats: NatsProgram = None,
    embedded: Embedded = False,
    tables: Tables = 200,
    seconds: Seconds = 60,
    of: Flood = Flood.REQUESTS,
    limits: Annotated[bool, typer.Option(help="Without them, nobody is slowed or refused.")] = True,
):
    context = multiprocessing.get_context("spawn")
    all_seated = context.Barrier(2, timeout=SEATING_SECONDS)
    # The flood has a process of its own, or it would delay the very loop that times the moves.
    flooder = ProcessPoolExecutor(1, context, initializer=_remember, initargs=(all_seated,))
    unlimited = {} if limits else {"member_burst": 10**9, "room_burst": 10**9}
    with new_site(nats, embedded, **unlimited) as site, flooder:
        quiet = measure_play(site, tables, PAUSE_SECONDS, seconds)
        print(f"Undisturbed: {quiet}")
        flooding = flooder.submit(flood, site.url, seconds, of.value)
        disturbed = measure_play(site, tables, PAUSE_SECONDS, seconds, all_seated.wait)
        print(f"Beside the flood: {disturbed}")
        answers = flooding.result()
        print(f"The flood: {answers.total() / seconds:.0f} {of} a second, answered {dict(answers)}")
        print(f"The 99% grew {disturbed.stats.figures()['p99_ms'] / quiet.stats.figures()['p99_ms']:.2f} times")


def flood(url: str, seconds: float, of: str) -> Counter[int]:
    return run(_flood(url, seconds, Flood(of)))


async def _flood(url: str, seconds: float, of: Flood) -> Counter[int]:
    """Every child of a class asks again as soon as they are answered, and ignores being told to wait."""
    answers = Counter()

    async def send(method, path, token="", body=None) -> int:
        try:
            await client.send(method, path, token, body)
        except HttpError as refusal:
            return refusal.status
        return 200

    async def open_socket(token) -> int:
        async with client.session.ws_connect(client.url.with_path("/api/live")) as socket:
            await socket.send_json({"token": token, "all_tables": True})
            return (await socket.receive_json()).get("status", 200)

    async def pester(table, child):
        steps = {
            Flood.REQUESTS: [
                (send, "GET", f"tables/{table.id}/legal-moves", child.token),
                (send, "GET", f"rooms/{room.code}", child.token),
                (send, "POST", f"tables/{table.id}/moves", child.token, {"turn": 1, "cells": ["j10"]}),
            ],
            Flood.SOCKETS: [(open_socket, child.token)],
            Flood.KNOCKS: [(send, "POST", f"rooms/{room.code}/knocks", "", {"wants": "seat", "name": "Nobody"})],
        }
        for step, *arguments in cycle(steps[of]):
            if monotonic() > stop:
                return
            answers[await step(*arguments)] += 1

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

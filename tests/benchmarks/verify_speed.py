"""How fast `kittycorner verify` reads and judges Classic games on each bus: `python -m tests.benchmarks.verify_speed`.

Each room holds one whole game of four, with a timer. The command and NATS share the machine's cores, and the scores are
in SQLite. The command's own start-up isn't counted, but that of its second process is.
"""

import asyncio
import json
import os
import secrets
import tempfile
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter
from typing import Annotated

import typer

from deploy.local.servers import Nats
from kittycorner.cli.terminal import progress
from kittycorner.domain.room.codes import codes_from
from kittycorner.domain.room.commands import EndRound
from kittycorner.domain.shared.ids import CODE_LENGTH
from kittycorner.domain.table.commands import PlacePiece
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import START
from kittycorner.operations.installation import open_installation
from kittycorner.operations.rebuild import rebuild
from kittycorner.operations.verify.compare import verify
from kittycorner.runtime.settings import Settings
from kittycorner.tools.load.games import prepare_game
from tests.benchmarks.sites import run_benchmark
from tests.rig.servers import running
from tests.services.story import CODE, Story

DIFFERENT_GAMES = 50
ROOMS_AT_ONCE = 100


def main(games: Annotated[int, typer.Option(min=1, max=100_000)] = 2_000):
    played = [logs_of_a_game(seed) for seed in range(min(games, DIFFERENT_GAMES))]
    for bus in ("SQLite", "NATS"):
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kittycorner-benchmark-")))
            nats_url = stack.enter_context(running(Nats, folder)).url if bus == "NATS" else None
            settings = Settings(data=folder, nats_url=nats_url, database_url=f"sqlite:///{folder}/scores")
            asyncio.run(fill(settings, played, games))
            began = perf_counter()
            asyncio.run(verify_all(settings))
            rate = games / (perf_counter() - began)
            print(f"{bus}: {rate:.0f} games a second ({os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f})")


async def verify_all(settings: Settings):
    async with open_installation(settings, progress) as installation:
        assert (await verify(installation)).differences == []


def logs_of_a_game(seed: int) -> dict[str, list[str]]:
    story = Story(children=4)
    for move in prepare_game(seed):
        story.tell(PlacePiece, turn=story.table.turn, player=story.table.to_move.player, cells=move.cells)
    story.order(EndRound, round=1)
    return {log: list(map(with_command_id, commits)) for log, commits in story.logs.items()}


def with_command_id(commit: str) -> str:
    command = {"key": secrets.token_hex(16), "body": secrets.token_hex(4)}
    return json.dumps(json.loads(commit) | {"command": command}, separators=(",", ":"))


async def fill(settings: Settings, played: list[dict[str, list[str]]], games: int):
    codes, source = set(), codes_from("verify", CODE_LENGTH)
    while len(codes) < games:
        codes.add(next(source))
    rooms = zip(codes, cycle(played))
    async with open_installation(settings, progress, to_restore=True) as installation:

        async def store(code, logs):
            for log, commits in logs.items():
                end, copy = START, LogId("room" if log == CODE else "table", log.replace(CODE, code))
                for commit in commits:
                    end = (await installation.store.append(copy, commit.replace(CODE, code).encode(), end)).cursor

        while batch := list(islice(rooms, ROOMS_AT_ONCE)):
            await asyncio.gather(*(store(*room) for room in batch))
        await rebuild(installation)


if __name__ == "__main__":
    run_benchmark(main)

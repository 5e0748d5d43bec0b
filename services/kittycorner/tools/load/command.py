"""The command itself: prepare, seat, play and report."""

import asyncio
import json
import math
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle, islice

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.client import client_of
from kittycorner.tools.load.games import SEATS, PreparedGame, prepare_game
from kittycorner.tools.load.machine import allow_open_files, run
from kittycorner.tools.load.playing import play_to_podiums
from kittycorner.tools.load.rooms import seated
from kittycorner.tools.load.stats import Stats

DIFFERENT_GAMES = 16
# Clocks run, but none should run out: a missed turn would spoil the rest of a prepared game.
SPARE_TURN_SECONDS = 90
SPARE_FILES = 100


@dataclass(frozen=True)
class Load:
    url: str
    tables: int
    pause: float
    seconds: float
    sockets: bool
    teacher_cookie: str = field(repr=False)


def run_load(load: Load, as_json: bool) -> None:
    if math.isnan(load.pause) or math.isnan(load.seconds):
        raise Failure("--pause and --seconds have to be numbers.")
    allow_open_files(load.tables * (SEATS + 2) + SPARE_FILES)
    with _progress() as progress:
        stats = run(_run(load, progress))
    print(json.dumps(stats.figures()) if as_json else stats, flush=True)
    if stats.errors:
        raise Failure(f"{len(stats.errors)} tables or rooms stopped at an error. {stats.errors[0]}")


async def _run(load: Load, progress: Progress) -> Stats:
    stats, tables, pause, seconds = Stats(), load.tables, load.pause, load.seconds
    async with client_of(load.url, load.teacher_cookie) as client:
        seeds = progress.track(range(min(tables, DIFFERENT_GAMES)), description="Preparing games")
        games = [prepare_game(seed) for seed in seeds]
        joined = partial(progress.advance, progress.add_task("Seating children", total=tables * SEATS))
        turn_seconds = math.ceil(pause) + SPARE_TURN_SECONDS
        async with seated(client, tables, turn_seconds, joined, sockets=load.sockets) as rooms:
            showing = asyncio.create_task(_show_moves(progress, stats, _most_moves(games, tables, pause, seconds)))
            await play_to_podiums(rooms, games, pause, seconds, stats)
            showing.cancel()
    return stats


def _most_moves(games: list[PreparedGame], tables: int, pause: float, seconds: float) -> int:
    in_time = seconds / pause if pause else math.inf
    return math.ceil(sum(min(len(game), in_time) for game in islice(cycle(games), tables)))


async def _show_moves(progress: Progress, stats: Stats, total: int) -> None:
    playing = progress.add_task("Playing moves", total=total)
    while True:
        progress.update(playing, completed=stats.moves)
        await asyncio.sleep(0.5)


def _progress() -> Progress:
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(*columns, console=console, disable=not console.is_terminal, transient=True, refresh_per_second=2)

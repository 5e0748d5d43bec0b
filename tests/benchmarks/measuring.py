"""One run of the load generator, with what each process spent on it."""

import asyncio
import math
import time
from dataclasses import dataclass
from functools import cache

from kittycorner.tools.load.client import client_of
from kittycorner.tools.load.command import DIFFERENT_GAMES, SPARE_TURN_SECONDS
from kittycorner.tools.load.games import PreparedGame, prepare_game
from kittycorner.tools.load.machine import run
from kittycorner.tools.load.playing import play_to_podiums
from kittycorner.tools.load.rooms import seated
from kittycorner.tools.load.stats import Stats
from tests.benchmarks.sites import processes_of, services_of
from tests.benchmarks.usage import usage_of
from tests.rig.site import Site

SAMPLE_SECONDS = 5


@dataclass
class Measured:
    stats: Stats
    seconds: dict[str, float]
    """Processor time during play, by process."""
    megabytes: dict[str, float]
    """The most that each process held."""
    services: list[str]

    @property
    def services_megabytes(self) -> float:
        return sum(self.megabytes[name] for name in self.services)

    def __str__(self):
        moves = max(1, self.stats.moves)
        costs = ", ".join(f"{name} {seconds * 1000 / moves:.2f}" for name, seconds in self.seconds.items())
        memory = ", ".join(f"{name} {megabytes:.0f}" for name, megabytes in self.megabytes.items())
        lines = [
            str(self.stats),
            *(f"  {error}" for error in self.stats.errors[:3]),
            f"  Processor ms a move: {sum(self.seconds.values()) * 1000 / moves:.2f} in all; {costs}",
            f"  Most memory, MB: services {self.services_megabytes:.0f} in all; {memory}",
        ]
        return "\n".join(lines)


@cache
def prepared_games() -> list[PreparedGame]:
    return [prepare_game(seed) for seed in range(DIFFERENT_GAMES)]


def measure_play(
    site: Site, tables: int, pause: float, seconds: float, when_seated=lambda: None, sockets=True
) -> Measured:
    return run(_measure(site, tables, pause, seconds, when_seated, sockets))


async def _measure(site: Site, tables: int, pause: float, seconds: float, when_seated, sockets: bool) -> Measured:
    games, processes, stats = prepared_games(), processes_of(site), Stats()
    turn_seconds = math.ceil(pause) + SPARE_TURN_SECONDS
    async with client_of(site.url) as client, seated(client, tables, turn_seconds, sockets=sockets) as rooms:
        await asyncio.to_thread(when_seated)
        samples, own_before = [usage_of(processes)], time.process_time()
        playing = asyncio.create_task(play_to_podiums(rooms, games, pause, seconds, stats))
        while not playing.done():
            await asyncio.wait([playing], timeout=SAMPLE_SECONDS)
            samples.append(await asyncio.to_thread(usage_of, processes))
        playing.result()
        own = time.process_time() - own_before
    first, last = samples[0], samples[-1]
    return Measured(
        stats,
        seconds={**{name: last[name].seconds - first[name].seconds for name in last}, "load": own},
        megabytes={name: max(sample[name].megabytes for sample in samples) for name in last},
        services=[process.name for process in services_of(site)],
    )

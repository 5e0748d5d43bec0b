"""How long a new process takes to load a room of 20,000 commits: `python -m tests.benchmarks.long_log`."""

import asyncio
import secrets
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from time import perf_counter

from deploy.local.servers import Nats
from kittycorner.domain.room import events
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for
from tests.benchmarks.sites import run_benchmark
from tests.rig.servers import running

CODE = "BCDFGH"
CHILDREN = 30
RUNS = 5


def main(commits: int = 20_150):
    """The default leaves 150 commits after the latest snapshot. Every commit has an idempotency key."""
    for store in ("SQLite", "NATS"):
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kittycorner-benchmark-")))
            nats_url = stack.enter_context(running(Nats, folder)).url if store == "NATS" else None
            settings = Settings(data=folder, nats_url=nats_url)
            asyncio.run(fill(settings, commits))
            for snapshot in (True, False):
                times = [asyncio.run(load(settings, commits, snapshot)) for _ in range(RUNS)]
                how = "from its snapshot" if snapshot else "with its snapshot deleted"
                print(f"{store}, {how}: {median(times):.2f} s, from {min(times):.2f} to {max(times):.2f}")


def event_at(version):
    if version == 0:
        settings = events.RoomSettings(table_size=4, turn_seconds=60, game="classic")
        return events.RoomOpened(code=CODE, teacher="teacher", settings=settings)
    if version <= CHILDREN:
        return events.PlayerJoined(player=f"child{version}")
    return events.AllowanceSet(player=f"child{version % CHILDREN + 1}", allowance=("extra", "usual")[version % 2])


async def fill(settings, commits):
    runtime = runtime_for(settings)
    await runtime.store.open()
    for version in range(commits):
        command = CommandId(key=secrets.token_hex(16), body=secrets.token_hex(4))
        await runtime.repository(ROOM_LOG).execute(CODE, lambda *_, version=version: [event_at(version)], command)
    await asyncio.sleep(1)
    await runtime.close()


async def load(settings, commits, snapshot):
    runtime = runtime_for(settings)
    await runtime.store.open()
    if not snapshot:
        await runtime.store.delete_snapshots()
    began = perf_counter()
    loaded = await runtime.repository(ROOM_LOG).read(CODE)
    took = perf_counter() - began
    await runtime.close()
    assert loaded.version == commits
    return took


if __name__ == "__main__":
    run_benchmark(main)

"""What a club's page costs after 20 games and after 2,000: `python -m tests.benchmarks.club_term`.

A visit is what a child's browser does: it connects, reads the room, presses Ready and thinks better of it, while the
teacher and the other members are sent each change. The cost is measured as in `room_cost`. A cold load is
what a service does first if it hasn't used the room for a few minutes: it reads the snapshot and the commits since.
"""

import asyncio
import json
from contextlib import AsyncExitStack
from functools import partial
from importlib.metadata import version
from statistics import median
from time import process_time

from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.repository import Repository
from kittycorner.eventsourcing.snapshots import COMMITS_BETWEEN, Snapshots
from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for
from tests.benchmarks.room_cost import GENEROUS, Meter, connect
from tests.benchmarks.sites import new_site, run_benchmark
from tests.integration.classroom import Classroom, client_of, socket_to, succeeded

MEMBERS = 20


def main(games: int = 2_000, samples: int = 15):
    with new_site(None, embedded=True, **GENEROUS) as site:
        asyncio.run(measure(site, games, samples))


async def club_after(http, games):
    """Each game has one move, and is then ended by the teacher."""
    room = await Classroom.open(http, children=MEMBERS, format="club", table_size=2)

    async def play(first):
        one, other = room.children[first : first + 2]
        for _ in range(2 * games // MEMBERS):
            await one.post(f"{room.path}/ready", {"friend": first + 2})
            view = await other.post(f"{room.path}/ready", {"friend": first + 1})
            table = next(table for table in view["tables"] if one.id in table["players"])
            await room.child(table["players"][0]).move(table["id"])
            await room.teacher.post(f"{room.path}/rounds/{table['round']}/end")

    await asyncio.gather(*map(play, range(0, MEMBERS, 2)))
    return room


async def visit(room):
    child = room.children[0]
    async with socket_to(child.http) as socket:
        await socket.send(json.dumps({"token": child.token, "room_changes": True}))
        await socket.recv()
        await child.get(room.path)
        await child.post(f"{room.path}/ready")
        succeeded(await child.send("DELETE", f"{room.path}/ready"))


async def print_cold_loads(site, codes, samples):
    runtime = runtime_for(Settings(data=site.data))
    await runtime.store.open()
    snapshots = Snapshots(Room, version("kittycorner"), runtime.store, runtime.tasks)
    for code in codes:
        seconds = []
        for _ in range(samples):
            began = process_time()
            loaded = await Repository(ROOM_LOG, runtime.store, runtime.now, snapshots).read(code)
            seconds.append(process_time() - began)
        print(
            f"A cold load after {loaded.state.round_number:,} games: {median(seconds) * 1000:.1f} ms, with "
            f"{loaded.version % COMMITS_BETWEEN} commits to replay"
        )
    await runtime.close()


async def measure(site, games, samples):
    async with client_of(site) as http, AsyncExitStack() as stack:
        young, old = await club_after(http, 20), await club_after(http, games)
        for room in (young, old):
            await connect(stack, room, room_changes=True)
        title = f"A visit after 20 games and after {(await old.view())['club']['games']:,}"
        await Meter(site).compare(title, samples, partial(visit, young), partial(visit, old))
        sizes = [len((await room.teacher.send("GET", room.path)).content) for room in (young, old)]
        print(f"The teacher's view: {sizes[0]:,} and {sizes[1]:,} bytes")
    await print_cold_loads(site, [young.code, old.code], samples)


if __name__ == "__main__":
    run_benchmark(main)

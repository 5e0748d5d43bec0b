"""What a room's change costs a server, small and large: `python -m tests.benchmarks.room_cost`.

It measures the processor time of one `kittycorner serve`, so the command, its subscribers, the views and every socket's
update all count. Each change gets a quiet moment to itself, and what the server spends in an idle one is taken off.
"""

import asyncio
import json
import time
from contextlib import AsyncExitStack
from statistics import median

from tests.benchmarks.sites import new_site, run_benchmark, services_of
from tests.integration.classroom import Classroom, client_of, socket_to

# Longer than subscribers take to acknowledge what they skip.
QUIET_SECONDS = 0.25
GENEROUS = {"member_burst": 100_000, "room_burst": 100_000}


class Meter:
    def __init__(self, site):
        (server,) = services_of(site)
        # Linux's clock of another process's processor time, as clock_getcpuclockid(3) gives it.
        self._clock = (~server.pid << 3) | 2

    async def milliseconds(self, work=None):
        before = time.clock_gettime(self._clock)
        await asyncio.gather(asyncio.sleep(QUIET_SECONDS), *([work] if work else []))
        return 1000 * (time.clock_gettime(self._clock) - before)

    async def compare(self, title, samples, small, large, after=lambda: asyncio.sleep(0)):
        """Each piece of work takes turns with the other, since the machine's speed drifts."""
        costs = [], [], []
        for _ in range(samples):
            for cost, work in zip(costs, (small, large, lambda: None), strict=True):
                cost.append(await self.milliseconds(work()))
            await after()
            await asyncio.sleep(2 * QUIET_SECONDS)
        small_cost, large_cost, idle = map(median, costs)
        small_cost, large_cost = small_cost - idle, large_cost - idle
        print(f"{title}: {small_cost:.1f} ms and {large_cost:.1f} ms, {large_cost / small_cost:.2f} times")


async def connect(stack: AsyncExitStack, room: Classroom, **hello):
    """The teacher and every child, with sockets that are read as they fill."""

    async def read(socket):
        async for _ in socket:
            pass

    for person in (room.teacher, *room.children):
        socket = await stack.enter_async_context(socket_to(person.http, max_size=None))
        await socket.send(json.dumps({"token": person.token, "placements": True, **hello}))
        await socket.recv()
        stack.callback(asyncio.create_task(read(socket)).cancel)


def main(rounds: int = 100, samples: int = 21):
    with new_site(None, embedded=True, **GENEROUS) as site:
        asyncio.run(measure(site, rounds, samples))


async def measure(site, rounds, samples):
    async with client_of(site) as http:
        small, large = await Classroom.open(http, children=9), await Classroom.open(http, children=59)
        await small.start()
        for number in range(1, rounds + 1):
            await large.start(number)
            # Only so that there are podiums and standings to show.
            for table in (await large.view())["tables"] if number in (1, rounds) else ():
                await large.child(table["players"][0]).move(table["id"])
            await large.end_now(number)

        async def make_room():
            for room in (small, large):
                await room.teacher.send("DELETE", f"{room.path}/players/{room.children.pop().id}")

        print(f"The 10th join in round 1, and the 60th after {rounds} rounds, with everybody connected")
        for title, room_changes in (("Sockets that get changes, as browsers do", True), ("Whole rooms", False)):
            async with AsyncExitStack() as stack:
                for room in (small, large):
                    await connect(stack, room, room_changes=room_changes)
                joins = (lambda: small.join("Robin")), (lambda: large.join("Robin"))
                await Meter(site).compare(title, samples, *joins, after=make_room)


if __name__ == "__main__":
    run_benchmark(main)

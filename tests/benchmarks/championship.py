"""How long a round of 256 takes to be paired and live: `python -m tests.benchmarks.championship`.

It runs from the teacher's Start until each child's socket has their table and where their pieces fit.
"""

import asyncio
import json
import random
from contextlib import AsyncExitStack
from time import perf_counter

from tests.benchmarks.sites import Embedded, NatsProgram, new_site, run_benchmark
from tests.integration.classroom import Classroom, client_of, socket_to

ENTRANTS = 256


def main(nats: NatsProgram = None, embedded: Embedded = False, rounds: int = 3):
    with new_site(nats, embedded) as site:
        asyncio.run(measure(site, rounds))


async def measure(site, rounds):
    async with client_of(site) as http, AsyncExitStack() as stack:
        room = await Classroom.open(http, children=ENTRANTS, format="championship", rounds=rounds, turn_seconds=60)
        seated: asyncio.Queue[None] = asyncio.Queue()

        async def listen(socket):
            async for text in socket:
                if (message := json.loads(text))["type"] == "table" and message["since"] is None:
                    seated.put_nowait(None)

        for person in (room.teacher, *room.children):
            socket = await stack.enter_async_context(socket_to(http, max_size=None))
            await socket.send(json.dumps({"token": person.token, "placements": True, "room_changes": True}))
            stack.callback(asyncio.create_task(listen(socket)).cancel)
        await asyncio.sleep(2)

        for number in range(1, rounds + 1):
            began = perf_counter()
            view = await room.teacher.post(f"{room.path}/rounds", {"round": number})
            answered = perf_counter() - began
            # Each child gets their own table, and the teacher all of them.
            for _ in range(ENTRANTS + len(view["tables"])):
                await seated.get()
            print(
                f"Round {number}: answered in {answered:.2f} s, and on every screen in {perf_counter() - began:.2f} s"
            )
            await room.end_now(number)
            for table in view["tables"] if number < rounds else ():
                winner = random.choice([*table["players"], *table["players"], None])
                await room.teacher.send("PUT", f"tables/{table['id']}/result", {"winner": winner})
            await asyncio.sleep(1)


if __name__ == "__main__":
    run_benchmark(main)

"""Garbage collection in steps that are too short to hold up a move.

Python collects after so many more objects were made than freed. A server mostly replaces its objects, so that is
seldom, and it then has those of every socket to look through at once.
"""

import asyncio
import gc
import sys

STEP_SECONDS = 0.2
STEPS_BETWEEN_WEIGHINGS = 5
# Old cycles, such as closed sockets', take a long look at everything, so that waits until memory has grown this much.
GROWTH = 2
# Between steps, only a burst of this many new objects is worth a collection.
BURST = 20_000
NEVER = 1_000_000_000


async def collect_in_steps() -> None:
    # What exists now stays, so the collector needn't keep looking through it.
    gc.freeze()
    usual = gc.get_threshold()
    gc.set_threshold(BURST, NEVER, NEVER)
    try:
        await _collect()
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()


async def _collect() -> None:
    least = sys.getallocatedblocks()
    while True:
        for _ in range(STEPS_BETWEEN_WEIGHINGS):
            await asyncio.sleep(STEP_SECONDS)
            gc.collect(1)
        if (blocks := sys.getallocatedblocks()) > least * GROWTH:
            gc.collect()
            least = sys.getallocatedblocks()
        least = min(least, blocks)

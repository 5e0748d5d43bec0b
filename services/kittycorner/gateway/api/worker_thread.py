"""Keeps longer work off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from kittycorner.eventsourcing.core.refusal import Refused

ResultT = TypeVar("ResultT")


class WorkerThread:
    """One thread, because each busy thread takes its own share of the interpreter from the class games."""

    def __init__(self, name: str, longest_queue: int) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._free_places = longest_queue

    async def run(self, work: Callable[[], ResultT]) -> ResultT:
        if self._free_places == 0:
            raise Refused("too_fast")
        self._free_places -= 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work))
        finally:
            self._free_places += 1

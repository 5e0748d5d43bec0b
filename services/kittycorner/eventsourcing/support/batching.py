"""Group commit: writes that arrive while one is on its way to disk go together in the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from kittycorner.eventsourcing.support.tasks import Tasks

ItemT = TypeVar("ItemT")
ResultT = TypeVar("ResultT")

LARGEST_BATCH = 500


class Batcher(Generic[ItemT, ResultT]):
    def __init__(
        self,
        write: Callable[[list[ItemT]], Awaitable[Sequence[ResultT]]],
        tasks: Tasks,
        announce: Callable[[Sequence[ResultT]], None] = lambda _results: None,
    ) -> None:
        """`announce` is given each batch's results, once those who wait for them have been woken."""
        self._write = write
        self._announce = announce
        self._tasks = tasks
        self._waiting: list[tuple[ItemT, asyncio.Future[ResultT]]] = []
        self._writing = False

    async def add(self, item: ItemT) -> ResultT:
        result: asyncio.Future[ResultT] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, result))
        if not self._writing:
            self._writing = True
            self._tasks.spawn(self._write_all())
        return await result

    async def _write_all(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
                await self._write_batch(batch)
        finally:
            self._writing = False

    async def _write_batch(self, batch: list[tuple[ItemT, asyncio.Future[ResultT]]]) -> None:
        try:
            results = await self._write([item for item, _ in batch])
        except Exception as error:
            for _, waiter in batch:
                if not waiter.done():
                    waiter.set_exception(error)
            return
        for (_, waiter), result in zip(batch, results, strict=True):
            if not waiter.done():
                waiter.set_result(result)
        self._announce(results)

"""Background work that is never lost to the garbage collector, never fails in silence, and can be stopped."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from functools import partial
from typing import Any, TypeVar

from kittycorner.eventsourcing.errors import Outage
from kittycorner.runtime.logs import log

T = TypeVar("T")

FIRST_RETRY_SECONDS = 0.05
LONGEST_RETRY_SECONDS = 1.0


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._shared: dict[Hashable, asyncio.Task[Any]] = {}

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def single_flight(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Callers with one key share one run, which goes on though they give up. Its failure is theirs to report."""
        if key not in self._shared or self._shared[key].done():
            task = self._shared[key] = asyncio.create_task(work())
            self._running.add(task)
            task.add_done_callback(partial(self._unshare, key))
        shared: asyncio.Task[T] = self._shared[key]
        return await asyncio.shield(shared)

    def repeat(self, work: Callable[[], Awaitable[object]], every: float) -> None:
        self.spawn(_repeat(work, every))

    async def stop(self, after: float = 0) -> None:
        """Gives the tasks that long to finish, then cancels the rest."""
        if self._running and after:
            await asyncio.wait(self._running, timeout=after)
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=1)

    def _unshare(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if self._shared.get(key) is task:
            del self._shared[key]

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("background work failed", exc_info=task.exception())


async def retry_with_backoff(work: Callable[[], Awaitable[T]]) -> T:
    """Tries for ever."""
    pause = FIRST_RETRY_SECONDS
    while True:
        try:
            return await work()
        except Outage as outage:
            if pause < LONGEST_RETRY_SECONDS <= pause * 2:
                log.warning("waiting out an outage", cause=str(outage))
            await asyncio.sleep(pause)
            pause = min(pause * 2, LONGEST_RETRY_SECONDS)


async def _repeat(work: Callable[[], Awaitable[object]], every: float) -> None:
    while True:
        try:
            await retry_with_backoff(work)
        except Exception:
            log.exception("repeated work failed")
        await asyncio.sleep(every)

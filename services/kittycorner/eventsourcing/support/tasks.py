"""Background work that is never lost to the garbage collector, never fails in silence, and can be stopped."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from functools import partial
from typing import Any, TypeVar

import structlog
from tenacity import RetryCallState, retry, retry_if_exception_type, wait_exponential

from kittycorner.eventsourcing.errors import Outage

log: structlog.stdlib.BoundLogger = structlog.get_logger(__package__)

T = TypeVar("T")

# By then the outage has lasted about a second.
ATTEMPTS_BEFORE_WARNING = 5


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._in_flight: dict[Hashable, asyncio.Task[Any]] = {}

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def single_flight(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Callers with one key share one run, which goes on though they give up. Its failure is theirs to report."""
        if key not in self._in_flight or self._in_flight[key].done():
            task = self._in_flight[key] = asyncio.create_task(work())
            self._running.add(task)
            task.add_done_callback(partial(self._landed, key))
        shared: asyncio.Task[T] = self._in_flight[key]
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

    def _landed(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if self._in_flight.get(key) is task:
            del self._in_flight[key]

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("background work failed", exc_info=task.exception())


def _warn_once(state: RetryCallState) -> None:
    if state.attempt_number == ATTEMPTS_BEFORE_WARNING and state.outcome:
        log.warning("waiting out an outage", cause=str(state.outcome.exception()))


@retry(retry=retry_if_exception_type(Outage), wait=wait_exponential(0.05, max=1), before_sleep=_warn_once)
async def retry_with_backoff(work: Callable[[], Awaitable[T]]) -> T:
    """Tries again for as long as there is an Outage."""
    return await work()


async def _repeat(work: Callable[[], Awaitable[object]], every: float) -> None:
    while True:
        try:
            await retry_with_backoff(work)
        except Exception:
            log.exception("repeated work failed")
        await asyncio.sleep(every)

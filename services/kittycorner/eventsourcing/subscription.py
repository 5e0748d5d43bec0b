"""Following logs: an entry only wakes its follower, which looks at the log's present state and falls into line."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Generic

from structlog.contextvars import bind_contextvars, clear_contextvars

from kittycorner.domain.shared.ids import KindName, LogId
from kittycorner.eventsourcing.core.kind import EventT, StateT
from kittycorner.eventsourcing.dead_letters import DEAD_LETTER_LOG, SetAside
from kittycorner.eventsourcing.repository import KEPT_SECONDS, MOST_KEPT, Clock, Repository
from kittycorner.eventsourcing.store.interface import Delivery, Entry, EventStore
from kittycorner.eventsourcing.support.recent import Recent
from kittycorner.eventsourcing.support.tasks import Tasks, retry_with_backoff
from kittycorner.runtime import metrics
from kittycorner.runtime.logs import log

MOST_LOGS_IN_HAND = 500
# Most entries wake nobody. Acknowledging them together saves a write to the bus for each.
ACKNOWLEDGE_TOGETHER_SECONDS = 0.2


def retry_subject(follower: str, kind: KindName) -> str:
    return f"{follower}.retry.{kind}"


class Subscription(Generic[StateT, EventT]):
    """Acts on one log at a time for each log, and on many logs at once."""

    def __init__(
        self,
        name: str,
        repository: Repository[StateT, EventT],
        react: Callable[[StateT, int], Awaitable[object]],
        wakes: Callable[[EventT], bool],
        store: EventStore,
        clock: Clock,
        tasks: Tasks,
        keeps_up: bool,
    ) -> None:
        self._name = name
        self._repository = repository
        self._react = react
        self._wakes = wakes
        self._keeps_up = keeps_up
        self._clock = clock
        self._tasks = tasks
        self._aside = Repository(DEAD_LETTER_LOG, store, clock)
        self._waiting: dict[LogId, dict[int, Delivery]] = {}
        self._kept: Recent[list[Entry]] = Recent(MOST_KEPT, KEPT_SECONDS)
        self._passed: list[Delivery] = []
        self._capacity = asyncio.Semaphore(MOST_LOGS_IN_HAND)
        self._lag = metrics.FOLLOWER_LAG.labels(name)
        self._set_aside_count = metrics.SET_ASIDE.labels(name)

    def deliver(self, delivery: Delivery) -> None:
        if self._lets_sleep(delivery.entry):
            if not self._passed:
                self._tasks.spawn(self._acknowledge_passed())
            self._passed.append(delivery)
            return
        log_id = delivery.entry.log
        if log_id not in self._waiting:
            self._waiting[log_id] = {}
            self._tasks.spawn(self._work_on(log_id))
        # Keyed by version, so that repeats don't pile up during an outage.
        self._waiting[log_id][delivery.entry.cursor.version] = delivery

    async def retry(self, log_id: bytes) -> bytes:
        """Falls into line with a log whose message was set aside. Answers with the error's class, or with nothing."""

        async def fall_into_line() -> None:
            aggregate = await self._repository.read(log_id.decode())
            if aggregate.state is not None:
                await self._react(aggregate.state, aggregate.version)

        try:
            await retry_with_backoff(fall_into_line)
        except Exception as error:
            log.exception("a retried message broke its handler again", follower=self._name, log=log_id.decode())
            self._set_aside_count.inc()
            return type(error).__name__.encode()
        return b""

    async def _work_on(self, log_id: LogId) -> None:
        clear_contextvars()
        bind_contextvars(room=log_id.room, **({"table": log_id.id} if log_id.kind == "table" else {}))
        try:
            while waiting := self._waiting[log_id]:
                self._waiting[log_id] = {}
                deliveries = [waiting[version] for version in sorted(waiting)]
                await self._handle([delivery.entry for delivery in deliveries])
                for delivery in deliveries:
                    await delivery.acknowledge()
        finally:
            del self._waiting[log_id]

    async def _acknowledge_passed(self) -> None:
        await asyncio.sleep(ACKNOWLEDGE_TOGETHER_SECONDS)
        passed, self._passed = self._passed, []
        for delivery in passed:
            await delivery.acknowledge()

    async def _handle(self, entries: list[Entry]) -> None:
        try:
            woken_at = self._repository.parse(entries[0].data).at
            await retry_with_backoff(lambda: self._fall_into_line(entries))
            self._lag.observe((self._clock() - woken_at).total_seconds())
        except Exception as error:
            log.exception("a message broke its handler and is set aside", follower=self._name)
            await retry_with_backoff(partial(self._set_aside, entries[-1], error))

    def _lets_sleep(self, entry: Entry) -> bool:
        try:
            commit = self._repository.parse(entry.data)
            if any(map(self._wakes, commit.events)):
                return False
            if self._keeps_up:
                self._keep(entry)
        except Exception:
            return False  # Handling it fails in the same way, and sets it aside.
        return True

    def _keep(self, entry: Entry) -> None:
        if (kept := self._kept.get(entry.log.id)) is None:
            self._kept.put(entry.log.id, kept := [])
        if self._repository.cached(entry.log.id).version < entry.cursor.version:
            kept.append(entry)

    async def _fall_into_line(self, entries: list[Entry]) -> None:
        async with self._capacity:
            aggregate = self._repository.cached(entries[0].log.id)
            for entry in self._kept.get(aggregate.log.id) or ():
                aggregate.hear(entry)
            self._kept.drop(aggregate.log.id)
            if not all(map(aggregate.hear, entries)):
                await aggregate.catch_up()
            if aggregate.state is not None:
                await self._react(aggregate.state, aggregate.version)

    async def _set_aside(self, entry: Entry, error: Exception) -> None:
        event = SetAside(
            follower=self._name,
            kind=entry.log.kind,
            log=entry.log.id,
            version=entry.cursor.version,
            error=type(error).__name__,
        )
        await self._aside.execute(entry.log.room, lambda aside, _: [] if event in (aside or ()) else [event])
        self._set_aside_count.inc()

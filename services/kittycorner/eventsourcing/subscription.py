"""Durable subscriptions, which drive projections and process managers.

Entries can arrive twice, late or out of order. So an entry only wakes its subscriber, which then reconciles with the
log's present state. An outage is retried for ever, and any other failure becomes a dead letter.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Generic

from structlog.contextvars import bind_contextvars, clear_contextvars

from kittycorner.eventsourcing.core.commit import EventT
from kittycorner.eventsourcing.core.decider import StateT
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.dead_letters import DeadLetterQueue
from kittycorner.eventsourcing.repository import Clock, Repository
from kittycorner.eventsourcing.store.interface import Delivery, Entry, EventStore, NotYetReadable
from kittycorner.eventsourcing.support.tasks import Tasks, log, retry_with_backoff

MOST_LOGS_AT_ONCE = 500
# Most entries wake nobody. Acknowledging those in batches saves a write to the store for each.
BATCH_SECONDS = 0.2


@dataclass(frozen=True)
class Subscriber(Generic[StateT, EventT]):
    name: str
    """The store keeps the subscription's place under this name, so it never changes."""
    reconcile: Callable[[str, StateT, int], Awaitable[object]]
    """Called with a log's id, state and version. It must be safe to repeat."""
    wakes: Callable[[EventT], bool]
    """A commit with no such event is skipped."""
    applies_skipped: bool = False
    """Fold skipped entries into the cache, so that waking needs no read. Worth it if every log wakes it in the end."""


@dataclass(frozen=True)
class SubscriptionMetrics:
    observe_lag: Callable[[float], None]
    count_dead_letter: Callable[[], None]


class Subscription(Generic[StateT, EventT]):
    """Reconciles with many logs at once, but with each log only once at a time."""

    def __init__(
        self,
        subscriber: Subscriber[StateT, EventT],
        store: EventStore,
        repository: Repository[StateT, EventT],
        dead_letters: DeadLetterQueue,
        clock: Clock,
        tasks: Tasks,
        metrics: SubscriptionMetrics,
    ) -> None:
        self._subscriber = subscriber
        self._store = store
        self._repository = repository
        self._dead_letters = dead_letters
        self._clock = clock
        self._tasks = tasks
        self._metrics = metrics
        self._waiting: dict[LogId, dict[int, Delivery]] = {}
        self._skipped: list[Delivery] = []
        self._capacity = asyncio.Semaphore(MOST_LOGS_AT_ONCE)

    def deliver(self, delivery: Delivery) -> None:
        if self._can_skip(delivery.entry):
            self._skip(delivery)
            return
        log_id = delivery.entry.log
        if log_id not in self._waiting:
            self._waiting[log_id] = {}
            self._tasks.spawn(self._work_on(log_id))
        # Keyed by version, so that repeats don't pile up during an outage.
        self._waiting[log_id][delivery.entry.cursor.version] = delivery

    async def retry(self, log_id: bytes) -> bytes:
        """Reconciles with a log that has a dead letter. Answers with the error's class, or with nothing."""
        try:
            await retry_with_backoff(partial(self._reconcile, log_id.decode(), []))
        except Exception as error:
            log.exception("a retried message broke its handler again", follower=self._name, log=log_id.decode())
            self._metrics.count_dead_letter()
            return type(error).__name__.encode()
        return b""

    @property
    def _name(self) -> str:
        return self._subscriber.name

    def _can_skip(self, entry: Entry) -> bool:
        try:
            return not any(map(self._subscriber.wakes, self._repository.parse(entry.data).events))
        except Exception:
            return False  # Handling it fails in the same way, and makes it a dead letter.

    def _skip(self, delivery: Delivery) -> None:
        if self._subscriber.applies_skipped:
            with suppress(Exception):  # It fails again when the log wakes us, and becomes a dead letter then.
                entry = delivery.entry
                self._repository.cached(entry.log.id).apply(entry, self._repository.parse(entry.data))
        if not self._skipped:
            self._tasks.spawn(self._acknowledge_skipped())
        self._skipped.append(delivery)

    async def _acknowledge_skipped(self) -> None:
        await asyncio.sleep(BATCH_SECONDS)
        skipped, self._skipped = self._skipped, []
        for delivery in skipped:
            await delivery.acknowledge()

    async def _work_on(self, log_id: LogId) -> None:
        clear_contextvars()
        bind_contextvars(**{self._repository.kind.lineage[0].name: log_id.root, log_id.kind: log_id.id})
        try:
            while waiting := self._waiting[log_id]:
                self._waiting[log_id] = {}
                deliveries = [waiting[version] for version in sorted(waiting)]
                with suppress(NotYetReadable):  # They aren't acknowledged, so they come again.
                    await self._handle(log_id, [delivery.entry for delivery in deliveries])
                    for delivery in deliveries:
                        await delivery.acknowledge()
        finally:
            del self._waiting[log_id]

    async def _handle(self, log_id: LogId, entries: list[Entry]) -> None:
        try:
            committed_at = self._repository.parse(entries[0].data).at
            await retry_with_backoff(partial(self._reconcile, log_id.id, entries))
            self._metrics.observe_lag((self._clock() - committed_at).total_seconds())
        except NotYetReadable:
            raise
        except Exception as error:
            log.exception("a message broke its handler and is set aside", follower=self._name)
            await retry_with_backoff(partial(self._dead_letters.add, self._name, entries[-1], error))
            self._metrics.count_dead_letter()

    async def _reconcile(self, log_id: str, entries: list[Entry]) -> None:
        async with self._capacity:
            if entries:
                # Or the subscriber could read the log as it was before them, find nothing to do, and never wake again.
                await self._store.wait_until_readable(entries[-1])
            aggregate = self._repository.cached(log_id)
            # The entries that woke us spare a read, if they are the very next ones.
            if not (entries and all(map(aggregate.apply, entries))):
                await aggregate.catch_up()
            if aggregate.state is not None:
                await self._subscriber.reconcile(log_id, aggregate.state, aggregate.version)

"""What a process gives its services: the event store, messaging, SQL, a clock and background tasks."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import cached_property, partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, TypeVar

from kittycorner.domain.shared.ids import room_of
from kittycorner.eventsourcing.core.commit import EventT
from kittycorner.eventsourcing.core.decider import StateT
from kittycorner.eventsourcing.core.kind import LogKind
from kittycorner.eventsourcing.core.request import Request
from kittycorner.eventsourcing.dead_letters import DEAD_LETTER_LOG, DeadLetterQueue, retry_subject
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.messaging import Messaging
from kittycorner.eventsourcing.repository import Repository
from kittycorner.eventsourcing.snapshots import Snapshots
from kittycorner.eventsourcing.store.interface import EventStore, Transport
from kittycorner.eventsourcing.subscription import Subscriber, Subscription, SubscriptionMetrics
from kittycorner.eventsourcing.support.tasks import Tasks, retry_with_backoff
from kittycorner.runtime import data_folder, metrics
from kittycorner.runtime.clock import SteadyClock
from kittycorner.runtime.settings import Settings

if TYPE_CHECKING:
    from kittycorner.eventsourcing.catalogue import Catalogue
    from kittycorner.eventsourcing.projection import Schema
    from kittycorner.runtime.database import Database

T = TypeVar("T")

PROBE_SECONDS = 2


class Runtime:
    def __init__(
        self,
        settings: Settings,
        store: EventStore,
        transport: Transport,
        clock: SteadyClock,
        declare: Callable[[], "Catalogue"],
    ) -> None:
        self.settings = settings
        self.store = store
        self.transport = transport
        self.clock = clock
        self.now = clock.now
        self._declare = declare
        self._migrated: set[Schema] = set()
        self.tasks = Tasks()
        self.on_close = AsyncExitStack()
        messaging = Messaging(transport, _logs_in)
        self.ask, self.ask_for_json, self.answer = messaging.ask, messaging.ask_for_json, messaging.answer
        self._repositories: dict[str, Repository[Any, Any]] = {}
        self.dead_letters = DeadLetterQueue(self.repository(DEAD_LETTER_LOG), transport)
        self._checks: dict[str, list[Callable[[], Awaitable[None]]]] = {}
        self.started: set[str] = set()
        self._singletons: dict[object, Any] = {}

    @cached_property
    def catalogue(self) -> "Catalogue":
        """Made when it is first needed, so that the services without SQL never load it."""
        return self._declare()

    async def close(self) -> None:
        await self.tasks.stop()
        await self.transport.drain()
        await self.store.close()
        await self.on_close.aclose()

    def singleton(self, make: "Callable[[Runtime], T]") -> T:
        if make not in self._singletons:
            self._singletons[make] = make(self)
        made: T = self._singletons[make]
        return made

    def repository(self, kind: LogKind[StateT, EventT]) -> Repository[StateT, EventT]:
        """Services in one process share these, so that each commit is replayed once."""
        if kind.name not in self._repositories:
            state = kind.snapshot_as
            snapshots = Snapshots(state, version("kittycorner"), self.store, self.tasks) if state else None
            self._repositories[kind.name] = Repository(kind, self.store, self.now, snapshots)
        return self._repositories[kind.name]

    async def database(self, schema: "Schema", *, wait: bool = True) -> "Database":
        """The service's SQL, migrated. If the server is down, it waits or raises Outage."""
        if schema not in self._migrated:
            migrate = partial(self._database.migrate, schema)
            await (retry_with_backoff(migrate) if wait else migrate())
            self._migrated.add(schema)
            self._checks.setdefault(schema.service, []).append(partial(self._database.check, schema))
        return self._database

    async def subscribe(
        self,
        name: str,
        repository: Repository[StateT, EventT],
        reconcile: Callable[[str, StateT, int], Awaitable[object]],
        wakes: Callable[[EventT], bool],
        applies_skipped: bool = False,
    ) -> None:
        """Calls `reconcile` with a log's id, state and version after each commit that has an event which `wakes`."""
        subscriber = Subscriber(name, reconcile, wakes, applies_skipped)
        counters = SubscriptionMetrics(
            metrics.SUBSCRIPTION_LAG.labels(name).observe, metrics.DEAD_LETTERS.labels(name).inc
        )
        subscription = Subscription(
            subscriber, self.store, repository, self.dead_letters, self.now, self.tasks, counters
        )
        await self.store.subscribe(name, repository.kind.name, subscription.deliver)
        await self.transport.answer(retry_subject(name, repository.kind.name), subscription.retry)

    async def declare_ready(self, service: str) -> None:
        async def probed(_: bytes) -> bytes:
            return b"ready" if await self.is_ready(service) else b"not ready"

        self.started.add(service)
        await self.transport.answer(f"{service}.probe", probed)

    async def is_ready(self, service: str) -> bool:
        """Whether this process's copy of the service has started, and can write to what it needs."""
        try:
            async with asyncio.timeout(PROBE_SECONDS):
                for check in (self.store.check, *self._checks.get(service, ())):
                    await check()
        except (Outage, TimeoutError):
            return False
        return service in self.started

    async def probe(self, service: str) -> bool:
        """Whether some copy of the service is ready."""
        try:
            return await self.transport.request(f"{service}.probe", b"", PROBE_SECONDS) == b"ready"
        except Outage:
            return False

    @cached_property
    def _database(self) -> "Database":
        # Imported here, so that the services without SQL start sooner and hold less.
        from kittycorner.runtime.database import Database

        url = self.settings.database_url or f"sqlite:///{data_folder.create(self.settings.data) / data_folder.SQL_FILE}"
        database = Database(url)
        self.on_close.push_async_callback(database.close)
        return database


def _logs_in(request: Request[Any]) -> dict[str, str]:
    fields = request.__dict__
    if "table" in fields:
        return {"room": room_of(fields["table"]), "table": fields["table"]}
    if "log" in fields:
        return {fields["kind"]: fields["log"]}
    return {"room": fields["code"]} if "code" in fields else {}

"""The one place where a process's store, database and clock are wired together for its services."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kittycorner.domain.shared.ids import KindName
from kittycorner.eventsourcing import messaging
from kittycorner.eventsourcing.core.kind import EventT, LogKind, StateT
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import AnswerT, Request
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.messaging import RequestT
from kittycorner.eventsourcing.repository import Clock, Repository
from kittycorner.eventsourcing.store.interface import EventStore
from kittycorner.eventsourcing.store.nats.store import NatsStore
from kittycorner.eventsourcing.store.nats.subjects import Layout
from kittycorner.eventsourcing.store.sqlite.store import SqliteStore
from kittycorner.eventsourcing.subscription import Subscription, retry_subject
from kittycorner.eventsourcing.support.tasks import Tasks, retry_with_backoff
from kittycorner.runtime import data_folder
from kittycorner.runtime.settings import Settings

if TYPE_CHECKING:
    from kittycorner.runtime.database import Database

PROBE_SECONDS = 2


def wall_clock() -> datetime:
    return datetime.now(UTC)


def store_for(settings: Settings) -> EventStore:
    if settings.nats_url:
        return NatsStore(settings.nats_url, Layout(settings.streams, settings.stream_replicas))
    return SqliteStore(settings.data / data_folder.LOGS_FILE)


class Runtime:
    def __init__(self, settings: Settings, clock: Clock = wall_clock) -> None:
        self.settings = settings
        self.now = clock
        self.store = store_for(settings)
        self.tasks = Tasks()
        self.on_close = AsyncExitStack()
        self._checks: dict[str, list[Callable[[], Awaitable[None]]]] = {}
        self._repository: dict[KindName, Repository[Any, Any]] = {}
        self._ready: set[str] = set()

    async def close(self) -> None:
        await self.tasks.stop()
        await self.store.close()
        await self.on_close.aclose()

    def repository(self, log_type: LogKind[StateT, EventT]) -> Repository[StateT, EventT]:
        """Services in one process share these, so that each commit is replayed once."""
        if log_type.kind not in self._repository:
            self._repository[log_type.kind] = Repository(log_type, self.store, self.now)
        return self._repository[log_type.kind]

    async def database(self, service: str, migrations: Path, *, patient: bool = True) -> "Database":
        """The service's SQL, migrated. If the server is down, it waits or raises Outage."""
        migrate = partial(self._database.migrate, service, migrations)
        await (retry_with_backoff(migrate) if patient else migrate())
        self._checks.setdefault(service, []).append(self._database.check)
        return self._database

    async def ask(self, request: Request[AnswerT], timeout: float = messaging.PATIENCE_SECONDS) -> AnswerT:
        return await messaging.ask(self.store, request, timeout)

    async def answer(self, request_type: type[RequestT], handle: Callable[[RequestT], Awaitable[Message]]) -> None:
        await messaging.answer(self.store, request_type, handle)

    async def subscribe(
        self,
        name: str,
        repository: Repository[StateT, EventT],
        react: Callable[[StateT, int], Awaitable[object]],
        wakes: Callable[[EventT], bool],
        keeps_up: bool = False,
    ) -> None:
        """Calls `react` with a log's state and version after each commit that has an event which `wakes`.

        A follower that every log wakes in the end `keeps_up` by keeping the entries, rather than reading them then.
        """
        following = Subscription(name, repository, react, wakes, self.store, self.now, self.tasks, keeps_up)
        await self.store.follow(name, repository.log_type.kind, following.deliver)
        await self.store.answer(retry_subject(name, repository.log_type.kind), following.retry)

    async def declare_ready(self, service: str) -> None:
        async def probed(_: bytes) -> bytes:
            return b"ready" if await self.is_ready(service) else b"not ready"

        self._ready.add(service)
        await self.store.answer(f"{service}.probe", probed)

    async def is_ready(self, service: str) -> bool:
        """Whether this process's copy of the service has started, and can reach what it needs."""
        try:
            for check in (self.store.check, *self._checks.get(service, ())):
                await check()
        except Outage:
            return False
        return service in self._ready

    async def probe(self, service: str) -> bool:
        """Whether some copy of the service is ready."""
        try:
            return await self.store.request(f"{service}.probe", b"", PROBE_SECONDS) == b"ready"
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

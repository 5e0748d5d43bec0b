"""The one place where a process's bus, database and clock are wired together for its services."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kittycorner.domain.shared.ids import LogKind
from kittycorner.eventsourcing import messaging
from kittycorner.eventsourcing.core.kind import EventT, LogType, StateT
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import AnswerT, Request
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.messaging import RequestT
from kittycorner.eventsourcing.repository import Clock, Replicas
from kittycorner.eventsourcing.store.interface import Bus
from kittycorner.eventsourcing.store.nats.store import NatsBus
from kittycorner.eventsourcing.store.nats.subjects import Layout
from kittycorner.eventsourcing.store.sqlite.store import SqliteBus
from kittycorner.eventsourcing.subscription import Following, retry_subject
from kittycorner.eventsourcing.support.tasks import Tasks, through_outages
from kittycorner.runtime import data_folder
from kittycorner.runtime.settings import Settings

if TYPE_CHECKING:
    from kittycorner.runtime.database import Database

PROBE_SECONDS = 2


def wall_clock() -> datetime:
    return datetime.now(UTC)


def bus_for(settings: Settings) -> Bus:
    if settings.nats_url:
        return NatsBus(settings.nats_url, Layout(settings.streams, settings.stream_replicas))
    return SqliteBus(settings.data / data_folder.LOGS_FILE)


class Runtime:
    def __init__(self, settings: Settings, clock: Clock = wall_clock) -> None:
        self.settings = settings
        self.now = clock
        self.bus = bus_for(settings)
        self.tasks = Tasks()
        self.on_close = AsyncExitStack()
        self._checks: dict[str, list[Callable[[], Awaitable[None]]]] = {}
        self._replicas: dict[LogKind, Replicas[Any, Any]] = {}
        self._ready: set[str] = set()

    async def close(self) -> None:
        await self.tasks.stop()
        await self.bus.close()
        await self.on_close.aclose()

    def replicas(self, log_type: LogType[StateT, EventT]) -> Replicas[StateT, EventT]:
        """Services in one process share these, so that each commit is replayed once."""
        if log_type.kind not in self._replicas:
            self._replicas[log_type.kind] = Replicas(log_type, self.bus, self.now)
        return self._replicas[log_type.kind]

    async def database(self, service: str, migrations: Path, *, patient: bool = True) -> "Database":
        """The service's SQL, migrated. If the server is down, it waits or raises Outage."""
        migrate = partial(self._database.migrate, service, migrations)
        await (through_outages(migrate) if patient else migrate())
        self._checks.setdefault(service, []).append(self._database.check)
        return self._database

    async def ask(self, request: Request[AnswerT], patience: float = messaging.PATIENCE_SECONDS) -> AnswerT:
        return await messaging.ask(self.bus, request, patience)

    async def answer(self, request_type: type[RequestT], handle: Callable[[RequestT], Awaitable[Message]]) -> None:
        await messaging.answer(self.bus, request_type, handle)

    async def follow(
        self,
        name: str,
        replicas: Replicas[StateT, EventT],
        react: Callable[[StateT, int], Awaitable[object]],
        wakes: Callable[[EventT], bool],
        keeps_up: bool = False,
    ) -> None:
        """Calls `react` with a log's state and version after each commit that has an event which `wakes`.

        A follower that every log wakes in the end `keeps_up` by keeping the entries, rather than reading them then.
        """
        following = Following(name, replicas, react, wakes, self.bus, self.now, self.tasks, keeps_up)
        await self.bus.follow(name, replicas.log_type.kind, following.deliver)
        await self.bus.answer(retry_subject(name, replicas.log_type.kind), following.retry)

    async def declare_ready(self, service: str) -> None:
        async def probed(_: bytes) -> bytes:
            return b"ready" if await self.is_ready(service) else b"not ready"

        self._ready.add(service)
        await self.bus.answer(f"{service}.probe", probed)

    async def is_ready(self, service: str) -> bool:
        """Whether this process's copy of the service has started, and can reach what it needs."""
        try:
            for check in (self.bus.check, *self._checks.get(service, ())):
                await check()
        except Outage:
            return False
        return service in self._ready

    async def probe(self, service: str) -> bool:
        """Whether some copy of the service is ready."""
        try:
            return await self.bus.request(f"{service}.probe", b"", PROBE_SECONDS) == b"ready"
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

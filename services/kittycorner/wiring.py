"""The one place where services, stores and kinds of log are put together. A service is imported only when it starts."""

from collections.abc import Sequence
from importlib import import_module

from kittycorner.eventsourcing.repository import Clock
from kittycorner.eventsourcing.store.nats.connection import Connection
from kittycorner.eventsourcing.store.nats.store import NatsStore
from kittycorner.eventsourcing.store.nats.subjects import Layout
from kittycorner.eventsourcing.store.nats.transport import NatsTransport
from kittycorner.eventsourcing.store.sqlite.store import SqliteStore
from kittycorner.eventsourcing.store.sqlite.transport import InProcessTransport
from kittycorner.eventsourcing.support.tasks import retry_with_backoff
from kittycorner.runtime import data_folder, unfinished_restore
from kittycorner.runtime.runtime import Runtime, wall_clock
from kittycorner.runtime.settings import Settings

# The gateway comes last, so that its first beat finds the others there.
SERVICES = ("lobby", "table", "timer", "scoreboard", "computer", "gateway")


def runtime_for(settings: Settings, clock: Clock = wall_clock) -> Runtime:
    if settings.nats_url:
        nats = Connection(settings.nats_url, Layout(settings.streams, settings.stream_replicas))
        return Runtime(settings, NatsStore(nats), NatsTransport(nats), clock)
    return Runtime(settings, SqliteStore(settings.data / data_folder.LOGS_FILE), InProcessTransport(), clock)


async def start_services(runtime: Runtime, services: Sequence[str]) -> None:
    await runtime.store.open()
    await retry_with_backoff(lambda: unfinished_restore.refuse_if_marked(runtime.store))
    for service in services:
        await import_module(f"kittycorner.{service}.service").start(runtime)
        await runtime.declare_ready(service)

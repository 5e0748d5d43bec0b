"""Reaching an installation's logs and SQL from a command, whether or not its services are running."""

import asyncio
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AbstractContextManager, aclosing, asynccontextmanager

from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import is_code, is_table_id, room_of
from kittycorner.eventsourcing.core.commit import EventT
from kittycorner.eventsourcing.core.decider import StateT
from kittycorner.eventsourcing.core.kind import LogId, LogKind
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.errors import Misconfigured, Outage
from kittycorner.eventsourcing.projection import Schema
from kittycorner.eventsourcing.store.interface import Entry
from kittycorner.gateway.middleware.reasons import detail_of
from kittycorner.operations.log_lines import first_cause
from kittycorner.runtime import data_folder, erasures, unfinished_restore
from kittycorner.runtime.database import Database
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.logs import configure_logging
from kittycorner.runtime.projector import Projector
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for

CONNECT_SECONDS = 10

Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
"""Given what is being done and how much of it there is, gives a function to call with each amount done."""


class Installation:
    def __init__(self, runtime: Runtime, progress: Progress) -> None:
        self.runtime = runtime
        self.settings = runtime.settings
        self.store = runtime.store
        self.catalogue = runtime.catalogue
        self.progress = progress

    async def database(self, schema: Schema) -> Database:
        """Unlike a service, a command doesn't wait out an outage."""
        settings = self.settings
        if settings.nats_url and not settings.database_url and not (settings.data / data_folder.SQL_FILE).is_file():
            raise Failure("This command needs the SQL too. Set KITTYCORNER_DATABASE_URL as the lobby has it.")
        return await self.runtime.database(schema, wait=False)

    async def erasures(self) -> erasures.ErasureStore:
        return erasures.ErasureStore(self.runtime, await self.database(erasures.SCHEMA))

    async def services_are_running(self) -> bool:
        """Any of those that write."""
        if not self.settings.nats_url:
            return await asyncio.to_thread(_folder_is_claimed, self.settings)
        writers = {one.owner for one in self.catalogue} | {
            one.schema.service for one in self.catalogue.projected.values()
        }
        probes = (self.runtime.transport.request(f"{service}.probe", b"", CONNECT_SECONDS) for service in writers)
        return any(isinstance(answer, bytes) for answer in await asyncio.gather(*probes, return_exceptions=True))

    async def scan(self, doing: str, take: Callable[[Entry], None]) -> None:
        with self.progress(doing, await self.store.count()) as advance:
            await self.scan_shard(None, take, advance)

    async def scan_shard(
        self, shard: int | None, take: Callable[[Entry], None], advance: Callable[[int], None]
    ) -> None:
        async with aclosing(self.store.scan(shard)) as pages:
            async for page in pages:
                for entry in page:
                    if entry.log != unfinished_restore.RESTORE_LOG:
                        take(entry)
                advance(len(page))

    async def root_ids(self) -> set[str]:
        return {log.id for kind in self.catalogue.retentions for log in await self.store.logs(kind)}

    async def project(self, kind: LogKind[StateT, EventT], log_id: str) -> None:
        """After a command's own append: the service that keeps the log's projections current may be stopped."""
        for projection in self.catalogue[kind.name].projections:
            if projection.subscriber:
                database = await self.database(projection.table.schema)
                await Projector(projection, self.runtime.repository(kind), database).project(log_id)

    def count(self, logs: Iterable[LogId]) -> dict[str, int]:
        kinds = Counter(log.kind for log in logs)
        return {one.counted_as: kinds[one.kind.name] for one in self.catalogue if one.counted_as}

    def log_named(self, typed: str) -> LogId:
        if log := self.catalogue.find(typed.strip().upper()):
            return log
        examples = ", ".join(
            f"a {one.kind.name}'s such as {one.kind.example_id}" for one in self.catalogue if one.counted_as
        )
        raise Failure(f"{typed} is no log's id: {examples}.")

    async def state_of(self, kind: LogKind[StateT, EventT], log_id: str) -> StateT | None:
        try:
            return (await self.runtime.repository(kind).read(log_id)).state
        except (ValueError, LookupError) as error:
            cause = first_cause(error) if isinstance(error, ValidationError) else error
            raise Failure(f"The log of {log_id} can't be replayed: {cause}. Run `kittycorner verify`.") from None

    async def room_named(self, typed: str) -> Room:
        code = typed.strip().upper()
        if is_table_id(code):
            raise Failure(f"{code} is a table. Its room's code is {room_of(code)}.")
        room = await self.state_of(ROOM_LOG, code) if is_code(code) else None
        if room is None:
            raise Failure(f"No room has the code {typed}.")
        return room


@asynccontextmanager
async def open_installation(
    settings: Settings, progress: Progress, *, to_restore: bool = False
) -> AsyncIterator[Installation]:
    """Only a restore may open one that is new, or half restored."""
    configure_logging("text", "error")
    if not (to_restore or settings.nats_url or (settings.data / data_folder.LOGS_FILE).is_file()):
        raise Failure(f"No games are stored in {settings.data}. Pass --data, or set KITTYCORNER_NATS_URL.")
    runtime = runtime_for(settings)
    try:
        try:
            await asyncio.wait_for(runtime.store.open(), CONNECT_SECONDS)
        except TimeoutError:
            raise Failure("NATS doesn't answer at KITTYCORNER_NATS_URL, or its JetStream is off.") from None
        if not to_restore:
            await unfinished_restore.refuse_if_marked(runtime.store)
        yield Installation(runtime, progress)
    except Refused as refused:
        raise Failure(detail_of(refused.refusal)) from None
    except Outage as outage:
        raise Failure(f"Stopped by an outage: {str(outage).splitlines()[0]}") from None
    except DBAPIError as error:
        raise Failure(f"SQL failed: {str(error.orig).splitlines()[0]}") from None
    except sqlite3.Error as error:
        raise Failure(f"Can't read {settings.data / data_folder.LOGS_FILE}: {error}.") from None
    finally:
        await runtime.close()


def _folder_is_claimed(settings: Settings) -> bool:
    try:
        with data_folder.claimed(settings.data, wait=0.1):
            return False
    except Misconfigured:
        return True

"""Reaching an installation's logs and SQL from a command, whether or not its services are running."""

import asyncio
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

from pydantic import ValidationError
from sqlalchemy.exc import DBAPIError

from kittycorner.domain.room.evolve import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import is_code, is_profile_id, is_table_id, room_of
from kittycorner.eventsourcing.core.commit import EventT
from kittycorner.eventsourcing.core.decider import StateT
from kittycorner.eventsourcing.core.kind import LogId, LogKind
from kittycorner.eventsourcing.errors import Misconfigured, Outage
from kittycorner.eventsourcing.store.interface import EventStore
from kittycorner.operations.log_lines import first_cause
from kittycorner.runtime import data_folder, unfinished_restore
from kittycorner.runtime.database import Database
from kittycorner.runtime.failure import Failure, printable
from kittycorner.runtime.logs import configure_logging
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings, read_settings, unknown_settings
from kittycorner.wiring import runtime_for

CONNECT_SECONDS = 10
THOSE_THAT_WRITE = ("lobby", "table", "timer", "scoreboard")


def settings_for(data: Path | None) -> Settings:
    """`--data` must never be passed over for a district that the environment happens to name."""
    settings = read_settings(data=data)
    if data and settings.nats_url and (settings.database_url or (data / data_folder.LOGS_FILE).is_file()):
        raise Failure(
            f"--data names {data}, but KITTYCORNER_NATS_URL names a district. "
            "Leave out --data, or unset KITTYCORNER_NATS_URL and KITTYCORNER_DATABASE_URL."
        )
    for misspelling in unknown_settings():
        print(f"kittycorner: {printable(misspelling)}", file=sys.stderr)
    return settings


@asynccontextmanager
async def installation(settings: Settings, *, to_restore: bool = False) -> AsyncIterator[Runtime]:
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
        yield runtime
    except Outage as outage:
        raise Failure(f"Stopped by an outage: {str(outage).splitlines()[0]}") from None
    except DBAPIError as error:
        raise Failure(f"SQL failed: {str(error.orig).splitlines()[0]}") from None
    except sqlite3.Error as error:
        raise Failure(f"Can't read {settings.data / data_folder.LOGS_FILE}: {error}.") from None
    finally:
        await runtime.close()


async def database_of(runtime: Runtime, service: str) -> Database:
    """Unlike a service, a command doesn't wait out an outage."""
    settings = runtime.settings
    if settings.nats_url and not settings.database_url and not (settings.data / data_folder.SQL_FILE).is_file():
        raise Failure("This command needs the SQL too. Set KITTYCORNER_DATABASE_URL as the lobby has it.")
    migrations = import_module(f"kittycorner.{service}.store").MIGRATIONS
    return await runtime.database(service, migrations, patient=False)


async def services_are_running(runtime: Runtime) -> bool:
    if not runtime.settings.nats_url:
        return await asyncio.to_thread(_folder_is_claimed, runtime.settings)
    probes = (runtime.transport.request(f"{service}.probe", b"", CONNECT_SECONDS) for service in THOSE_THAT_WRITE)
    return any(isinstance(answer, bytes) for answer in await asyncio.gather(*probes, return_exceptions=True))


async def rooms_and_profiles(store: EventStore) -> set[str]:
    return {log.id for log in (*await store.logs("room"), *await store.logs("profile"))}


def log_named(typed: str) -> LogId:
    name = typed.strip().upper()
    if is_profile_id(name):
        return LogId("profile", name)
    if not (is_code(name) or is_table_id(name)):
        raise Failure(f"{typed} is neither a room's code, such as BCDFGH, nor a table's id, such as BCDFGH-1-3.")
    return LogId("room" if is_code(name) else "table", name)


async def state_of(runtime: Runtime, kind: LogKind[StateT, EventT], log_id: str) -> StateT | None:
    try:
        return (await runtime.repository(kind).read(log_id)).state
    except (ValueError, LookupError) as error:
        cause = first_cause(error) if isinstance(error, ValidationError) else error
        raise Failure(f"The log of {log_id} can't be replayed: {cause}. Run `kittycorner verify`.") from None


async def room_named(runtime: Runtime, typed: str) -> Room:
    code = typed.strip().upper()
    if is_table_id(code):
        raise Failure(f"{code} is a table. Its room's code is {room_of(code)}.")
    room = await state_of(runtime, ROOM_LOG, code) if is_code(code) else None
    if room is None:
        raise Failure(f"No room has the code {typed}.")
    return room


def _folder_is_claimed(settings: Settings) -> bool:
    try:
        with data_folder.claimed(settings.data):
            return False
    except Misconfigured:
        return True

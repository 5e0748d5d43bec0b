"""SQL, on SQLite or PostgreSQL. Each service has its own tables and migrations, and never reads another's."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, event, exc, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, SQLModel, create_engine

from kittycorner.eventsourcing.errors import Misconfigured, Outage
from kittycorner.eventsourcing.projection import Schema
from kittycorner.eventsourcing.support import private_files

T = TypeVar("T")

POSTGRESQL_CONNECTIONS = 4
READ_ONLY = "25006"
MIGRATION_LOCK = 0x6B69747479
# Alembic keeps the migration in hand in module globals.
_alembic_in_use = threading.Lock()


class Database:
    def __init__(self, url: str) -> None:
        self._is_sqlite = url.startswith("sqlite")
        self._engine = _sqlite_engine(url) if self._is_sqlite else _postgresql_engine(url)
        # SQLite takes one writer at a time, and queueing for a thread is fairer than polling its lock.
        self._threads = ThreadPoolExecutor(1 if self._is_sqlite else POSTGRESQL_CONNECTIONS, thread_name_prefix="sql")

    async def run(self, work: Callable[[Session], T]) -> T:
        """Does the work in one transaction, off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, work)

    async def check(self, schema: Schema) -> None:
        """A standby would answer a SELECT, but refuses even a write that changes nothing."""
        write = text(f"UPDATE {schema.service}_schema_version SET version_num = version_num WHERE 1 = 0")
        await self.run(lambda session: session.connection().execute(write))

    async def migrate(self, schema: Schema) -> None:
        service, migrations = schema.service, schema.migrations
        try:
            await self.run(lambda session: self._migrate(session.connection(), service, migrations))
        except exc.DatabaseError as error:
            raise Misconfigured(f"Can't set up the {service}'s SQL tables: {error.orig}") from None

    async def scrub(self) -> None:
        """After an erasure: SQLite overwrites deleted rows, but its write-ahead log still holds the old pages."""
        if self._is_sqlite:
            await asyncio.get_running_loop().run_in_executor(self._threads, self._empty_write_ahead_log)

    def insert(self, model: type[SQLModel]) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that takes ON CONFLICT."""
        return sqlite.insert(model) if self._is_sqlite else postgresql.insert(model)

    def upsert(self, model: type[SQLModel]) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that replaces any row with the same primary key."""
        insert = self.insert(model)
        columns = {column.name: insert.excluded[column.name] for column in insert.table.columns}
        return insert.on_conflict_do_update(index_elements=list(insert.table.primary_key), set_=columns)

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)
        self._engine.dispose()

    def _transact(self, work: Callable[[Session], T]) -> T:
        try:
            with Session(self._engine, expire_on_commit=False) as session, session.begin():
                return work(session)
        except (exc.OperationalError, exc.InterfaceError) as error:
            raise Outage(f"SQL failed: {error.orig}") from error
        except exc.InternalError as error:
            if error.connection_invalidated:
                raise Outage(f"the database ended the session: {error.orig}") from error
            if getattr(error.orig, "sqlstate", None) != READ_ONLY:
                raise
            # After a failover, new connections may reach a server that does take writes.
            self._engine.dispose()
            raise Outage("the database is read-only") from error

    def _empty_write_ahead_log(self) -> None:
        with closing(self._engine.raw_connection()) as connection:
            cursor = connection.cursor()
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            if cursor.fetchall()[0][0]:
                raise Outage("another program is reading the SQL file")

    def _migrate(self, connection: Connection, service: str, migrations: Path) -> None:
        if not self._is_sqlite:
            connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": MIGRATION_LOCK})
        config = Config(attributes={"connection": connection, "version_table": f"{service}_schema_version"})
        config.set_main_option("path_separator", "newline")
        config.set_main_option("script_location", str(Path(__file__).parent / "alembic").replace("%", "%%"))
        config.set_main_option("version_locations", str(migrations).replace("%", "%%"))
        try:
            with _alembic_in_use:
                command.upgrade(config, "head")
        except CommandError as error:
            raise Misconfigured(f"The {service}'s SQL tables are from a newer Kittycorner: {error}") from None


def _postgresql_engine(url: str) -> Engine:
    return create_engine(
        # A plain postgresql:// could select psycopg2.
        make_url(url).set(drivername="postgresql+psycopg"),
        pool_size=POSTGRESQL_CONNECTIONS,
        pool_pre_ping=True,
        # No prepared statements: behind PgBouncer, the next transaction may be on a connection that lacks them.
        connect_args={"connect_timeout": 3, "tcp_user_timeout": 10_000, "prepare_threshold": None},
        # Errors would print their parameters, names included.
        hide_parameters=True,
    )


def _sqlite_engine(url: str) -> Engine:
    engine = create_engine(url, connect_args={"check_same_thread": False}, hide_parameters=True)
    if engine.url.database and engine.url.database != ":memory:":
        private_files.prepare_sqlite(Path(engine.url.database))

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _record: object) -> None:
        # The driver's own transactions leave out reads and schema changes, so we begin them ourselves.
        connection.isolation_level = None
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine

"""The event store for one process, in a SQLite file."""

import asyncio
import sqlite3
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import START, Conflict, Cursor, Delivery, Entry, Unwatch
from kittycorner.eventsourcing.store.sqlite.consumer import Consumer
from kittycorner.eventsourcing.store.sqlite.file import SHARDS, Append, LogFile
from kittycorner.eventsourcing.store.write_check import WriteCheck
from kittycorner.eventsourcing.support.batching import Batcher
from kittycorner.eventsourcing.support.tasks import Tasks

T = TypeVar("T")

READ_AT_ONCE = 200
SCANNED_AT_ONCE = 1_000
LOOK_FOR_OTHERS_SECONDS = 0.25


class SqliteStore:
    shards = SHARDS

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: LogFile | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._tasks = Tasks()
        # Those who appended go first, so listeners find their aggregates already evolved.
        self._appends = Batcher(self._store, self._tasks, lambda stored: self._announce(list(filter(None, stored))))
        self._writes = WriteCheck(lambda: self._use(LogFile.write_probe))
        self._consumers: list[Consumer] = []
        self._watchers: dict[str | None, list[Callable[[Entry], None]]] = {}

    async def open(self) -> None:
        self._file = await asyncio.get_running_loop().run_in_executor(self._thread, LogFile, self._path)
        self._tasks.repeat(self._save_consumers, every=1)
        # An operator's command appends from another process, and nothing else would tell us.
        self._tasks.repeat(self._hear_other_processes, every=LOOK_FOR_OTHERS_SECONDS)

    async def close(self) -> None:
        await self._tasks.stop()
        with suppress(Outage):
            await self._save_consumers()
            await self._use(LogFile.close)
        self._file = None
        self._thread.shutdown()

    async def check(self) -> None:
        await self._writes.check()

    async def append(self, log: LogId, data: bytes, after: Cursor) -> Entry:
        entry = await self._appends.add((log, data, after))
        if entry is None:
            raise Conflict
        return entry

    async def read(self, log: LogId, after: Cursor = START) -> list[Entry]:
        return await self._use(lambda file: file.read(log, after))

    async def logs(self, kind: str) -> list[LogId]:
        return await self._use(lambda file: file.logs(kind))

    async def count(self) -> int:
        return await self._use(LogFile.count)

    async def scan(self, shard: int | None = None) -> AsyncGenerator[list[Entry], None]:
        position, end = 0, await self._use(LogFile.end)
        while position < end:
            page = await self._use(
                partial(LogFile.read_all, after_position=position, limit=SCANNED_AT_ONCE, shard=shard)
            )
            position = page[-1].cursor.position if page else end
            yield [entry for entry in page if entry.cursor.position <= end]

    async def purge(self, root: str) -> None:
        await self._use(lambda file: file.purge(root))

    async def subscribe(self, subscriber: str, kind: str, deliver: Callable[[Delivery], None]) -> None:
        position = await self._use(lambda file: file.consumer_position(subscriber, kind))
        consumer = Consumer(subscriber, kind, position, deliver)
        self._consumers.append(consumer)
        self._tasks.spawn(consumer.keep_up(lambda seen: self._use(lambda file: file.read_all(seen, READ_AT_ONCE))))

    async def wait_until_readable(self, entry: Entry) -> None:
        """It already is, because deliveries are read from the file too."""

    async def watch(self, root: str | None, hear: Callable[[Entry], None]) -> Unwatch:
        self._watchers.setdefault(root, []).append(hear)

        async def unwatch() -> None:
            self._watchers[root].remove(hear)
            if not self._watchers[root]:
                del self._watchers[root]

        return unwatch

    async def save_snapshot(self, log: LogId, data: bytes) -> None:
        await self._use(lambda file: file.save_snapshot(log, data))

    async def load_snapshot(self, log: LogId) -> bytes | None:
        return await self._use(lambda file: file.load_snapshot(log))

    async def delete_snapshots(self) -> None:
        await self._use(LogFile.delete_snapshots)

    async def _store(self, appends: list[Append]) -> list[Entry | None]:
        try:
            entries = await self._use(lambda file: file.append(appends))
        except Outage:
            self._writes.append_was_refused()
            raise
        if any(entries):
            self._writes.append_worked()
        return entries

    async def _hear_other_processes(self) -> None:
        self._announce(await self._use(LogFile.appended_by_others))

    def _announce(self, entries: list[Entry]) -> None:
        # Listeners are called from the loop, so that a fault in one can't make a stored append look failed.
        loop = asyncio.get_running_loop()
        for entry in entries:
            for hear in (*self._watchers.get(entry.log.root, ()), *self._watchers.get(None, ())):
                loop.call_soon(hear, entry)
        if entries:
            loop.call_soon(self._offer, entries)

    def _offer(self, entries: list[Entry]) -> None:
        for entry in entries:
            for consumer in self._consumers:
                consumer.offer(entry)

    async def _save_consumers(self) -> None:
        for consumer in self._consumers:
            if consumer.finished_position != consumer.saved_position:
                await self._save(consumer, consumer.finished_position)

    async def _save(self, consumer: Consumer, position: int) -> None:
        await self._use(lambda file: file.save_consumer_position(consumer.name, consumer.kind, position))
        consumer.saved_position = position

    async def _use(self, work: Callable[[LogFile], T]) -> T:
        if self._file is None:
            raise Outage("the log file isn't open")
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, self._file)
        except sqlite3.OperationalError as error:
            raise Outage(f"the log file failed: {error}") from error

"""The bus for one process: logs in a SQLite file, and everything else by direct call."""

import asyncio
import sqlite3
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from kittycorner.domain.shared.ids import KindName, LogId
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import START, Conflict, Cursor, Delivery, Entry, Handler, Unwatch
from kittycorner.eventsourcing.store.sqlite.consumer import Follower
from kittycorner.eventsourcing.store.sqlite.file import Append, LogFile
from kittycorner.eventsourcing.support.batching import Batcher
from kittycorner.eventsourcing.support.tasks import Tasks

T = TypeVar("T")

READ_AT_ONCE = 200
SCANNED_AT_ONCE = 1_000
LOOK_FOR_OTHERS_SECONDS = 0.25


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: LogFile | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="bus")
        self._tasks = Tasks()
        self._appends = Batcher(self._store, self._tasks)
        self._followers: list[Follower] = []
        self._watchers: dict[str | None, list[Callable[[Entry], None]]] = {}
        self._handlers: dict[str, Handler] = {}

    async def open(self) -> None:
        self._file = await asyncio.get_running_loop().run_in_executor(self._thread, LogFile, self._path)
        self._tasks.repeat(self._save_followers, every=1)
        # An operator's command appends from another process, and nothing else would tell us.
        self._tasks.repeat(self._hear_other_processes, every=LOOK_FOR_OTHERS_SECONDS)

    async def close(self) -> None:
        self._handlers.clear()
        await self._tasks.stop()
        with suppress(Outage):
            await self._save_followers()
            await self._use(LogFile.close)
        self._file = None
        self._thread.shutdown()

    async def check(self) -> None:
        await self._use(lambda file: file.read_all(0, limit=1))

    async def append(self, log: LogId, data: bytes, after: Cursor) -> Entry:
        entry = await self._appends.add((log, data, after))
        if entry is None:
            raise Conflict
        return entry

    async def read(self, log: LogId, after: Cursor = START) -> list[Entry]:
        return await self._use(lambda file: file.read(log, after))

    async def logs(self, kind: KindName) -> list[LogId]:
        return await self._use(lambda file: file.logs(kind))

    async def count(self) -> int:
        return await self._use(LogFile.count)

    async def scan(self) -> AsyncGenerator[list[Entry], None]:
        position, end = 0, await self._use(LogFile.end)
        while position < end:
            page = await self._use(partial(LogFile.read_all, after_position=position, limit=SCANNED_AT_ONCE))
            position = page[-1].cursor.position if page else end
            yield [entry for entry in page if entry.cursor.position <= end]

    async def purge(self, room: str) -> None:
        await self._use(lambda file: file.purge(room))

    async def follow(self, follower: str, kind: KindName, deliver: Callable[[Delivery], None]) -> None:
        position = await self._use(lambda file: file.follower_position(follower, kind))
        following = Follower(follower, kind, position, deliver)
        self._followers.append(following)
        self._tasks.spawn(following.keep_up(lambda seen: self._use(lambda file: file.read_all(seen, READ_AT_ONCE))))

    async def watch(self, room: str | None, hear: Callable[[Entry], None]) -> Unwatch:
        self._watchers.setdefault(room, []).append(hear)

        async def unwatch() -> None:
            self._watchers[room].remove(hear)
            if not self._watchers[room]:
                del self._watchers[room]

        return unwatch

    async def answer(self, subject: str, handler: Handler) -> None:
        self._handlers[subject] = handler

    async def request(self, subject: str, data: bytes, timeout: float, about: str | None = None) -> bytes:
        if subject not in self._handlers:
            raise Outage(f"nobody answers {subject}")
        try:
            async with asyncio.timeout(timeout):
                return await self._handlers[subject](data)
        except TimeoutError:
            raise Outage(f"no answer to {subject}") from None

    async def _store(self, appends: list[Append]) -> list[Entry | None]:
        entries = await self._use(lambda file: file.append(appends))
        self._announce([entry for entry in entries if entry])
        return entries

    async def _hear_other_processes(self) -> None:
        self._announce(await self._use(LogFile.appended_by_others))

    def _announce(self, entries: list[Entry]) -> None:
        # Listeners are called from the loop, so that a fault in one can't make a stored append look failed.
        loop = asyncio.get_running_loop()
        for entry in entries:
            for hear in (*self._watchers.get(entry.log.room, ()), *self._watchers.get(None, ())):
                loop.call_soon(hear, entry)
            for follower in self._followers:
                loop.call_soon(follower.offer, entry)

    async def _save_followers(self) -> None:
        for follower in self._followers:
            if follower.finished_position != follower.saved_position:
                await self._save(follower, follower.finished_position)

    async def _save(self, follower: Follower, position: int) -> None:
        await self._use(lambda file: file.save_follower_position(follower.name, follower.kind, position))
        follower.saved_position = position

    async def _use(self, work: Callable[[LogFile], T]) -> T:
        if self._file is None:
            raise Outage("the log file isn't open")
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, self._file)
        except sqlite3.OperationalError as error:
            raise Outage(f"the log file failed: {error}") from error

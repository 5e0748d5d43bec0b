"""Delivering to one durable subscription, from the SQLite store."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from kittycorner.eventsourcing.store.interface import MOST_UNACKNOWLEDGED, Delivery, Entry
from kittycorner.eventsourcing.support.tasks import retry_with_backoff


class Consumer:
    """Takes entries straight from the appends while it keeps up, and from the file when it is behind."""

    def __init__(self, name: str, kind: str, position: int, deliver: Callable[[Delivery], None]) -> None:
        self.name = name
        self.kind = kind
        self.saved_position = position
        self._deliver = deliver
        self._seen = position
        self._unacknowledged: dict[int, None] = {}
        self._behind = asyncio.Event()
        self._behind.set()
        self._has_capacity = asyncio.Event()
        self._has_capacity.set()

    @property
    def finished_position(self) -> int:
        """Everything up to here is acknowledged, so a restart goes on from it."""
        return next(iter(self._unacknowledged), self._seen + 1) - 1

    def offer(self, entry: Entry) -> None:
        if entry.cursor.position == self._seen + 1 and self._has_capacity.is_set():
            self._take(entry)
        elif entry.cursor.position > self._seen:
            self._behind.set()

    async def keep_up(self, read_after: Callable[[int], Awaitable[list[Entry]]]) -> None:
        while True:
            await self._behind.wait()
            await self._has_capacity.wait()
            self._behind.clear()
            for entry in await retry_with_backoff(lambda: read_after(self._seen)):
                self._behind.set()
                if entry.cursor.position > self._seen:
                    self._take(entry)

    def _take(self, entry: Entry) -> None:
        self._seen = entry.cursor.position
        if entry.log.kind == self.kind:
            self._unacknowledged[self._seen] = None
            if len(self._unacknowledged) >= MOST_UNACKNOWLEDGED:
                self._has_capacity.clear()
            self._deliver(Delivery(entry, partial(self._acknowledge, self._seen)))

    async def _acknowledge(self, position: int) -> None:
        self._unacknowledged.pop(position, None)
        if len(self._unacknowledged) < MOST_UNACKNOWLEDGED:
            self._has_capacity.set()

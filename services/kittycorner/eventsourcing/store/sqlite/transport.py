"""Requests between the services of one process, by direct call."""

import asyncio
from collections.abc import Callable

from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import Handler


class InProcessTransport:
    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}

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

    async def broadcast(self, subject: str, data: bytes) -> None:
        """There is no other process to tell."""

    async def listen(self, subject: str, hear: Callable[[bytes], None]) -> None:
        """Nor any to hear."""

    async def drain(self) -> None:
        self._handlers.clear()

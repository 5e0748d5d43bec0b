"""Requests over NATS.

A queue group keeps giving requests to a member that has hung. So each copy says every second that it is alive, and
callers choose among those that have. Requests about one log go to the same copy, whose cache makes it much faster.
"""

import asyncio
import hashlib
import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from cachetools import TTLCache
from nats import errors
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import Handler
from kittycorner.eventsourcing.store.nats.client import Received
from kittycorner.eventsourcing.store.nats.connection import NatsConnection
from kittycorner.eventsourcing.store.nats.subjects import ALIVE, ANY_COPY, EVERY_COPY, copy_prefix
from kittycorner.eventsourcing.support.tasks import Tasks

MOST_IN_HAND = 1_000
DRAIN_SECONDS = 3
MOST_COPIES = 256
ALIVE_SECONDS = 1
KNOWN_FOR_SECONDS = 2.5


class NatsTransport:
    def __init__(self, nats: NatsConnection) -> None:
        self._nats = nats
        self._own_prefix = copy_prefix(secrets.token_hex(8))
        self._answering: list[Subscription] = []
        self._services: set[str] = set()
        self._is_listening = False
        self._announcing = Tasks()
        self._in_hand = Tasks()
        self._capacity = asyncio.Semaphore(MOST_IN_HAND)
        self._copies: dict[str, TTLCache[str, None]] = defaultdict(lambda: TTLCache(MOST_COPIES, KNOWN_FOR_SECONDS))

    async def drain(self) -> None:
        await self._announcing.stop()
        with suppress(Outage), self._nats.in_use():
            async with asyncio.timeout(DRAIN_SECONDS):
                await asyncio.gather(*(each.drain() for each in self._answering))  # type: ignore[no-untyped-call]
        await self._in_hand.stop(after=DRAIN_SECONDS)

    async def answer(self, subject: str, handler: Handler) -> None:
        # nats-py awaits a subscription's callbacks one by one, so each request gets a task of its own.
        async def asked(message: Msg) -> None:
            await self._capacity.acquire()
            self._in_hand.spawn(self._reply(message, handler))

        for prefix in (ANY_COPY, self._own_prefix):
            self._answering.append(await self._nats.client.subscribe(f"{prefix}.{subject}", "copies", asked))
        if not self._services:
            self._announcing.repeat(self._say_alive, every=ALIVE_SECONDS)
        self._services.add(_service_of(subject))

    async def request(self, subject: str, data: bytes, timeout: float, about: str | None = None) -> bytes:
        copies = self._copies[_service_of(subject)]
        with self._nats.in_use():
            await self._listen_for_copies()
            reply = await self._ask_a_live_copy(copies, subject, data, timeout, about or secrets.token_hex(4))
            return await self._nats.client.ask(f"{ANY_COPY}.{subject}", data, timeout) if reply is None else reply

    async def broadcast(self, subject: str, data: bytes) -> None:
        with suppress(Outage), self._nats.in_use():
            await self._nats.client.publish(f"{EVERY_COPY}.{subject}", f"{self._own_prefix} ".encode() + data)

    async def listen(self, subject: str, hear: Callable[[bytes], None]) -> None:
        def heard(message: Received) -> None:
            sender, _, data = message.data.partition(b" ")
            if sender.decode() != self._own_prefix:
                hear(data)

        await self._nats.client.listen(f"{EVERY_COPY}.{subject}", heard)

    async def _listen_for_copies(self) -> None:
        async def heard(message: Msg) -> None:
            prefix, *services = message.data.decode().split()
            for service in services:
                self._copies[service][prefix] = None

        if not self._is_listening:
            self._is_listening = True
            await self._nats.client.subscribe(ALIVE, cb=heard)

    async def _say_alive(self) -> None:
        with suppress(Outage), self._nats.in_use():
            await self._nats.client.publish(ALIVE, " ".join([self._own_prefix, *self._services]).encode())

    async def _ask_a_live_copy(
        self, copies: TTLCache[str, None], subject: str, data: bytes, timeout: float, about: str
    ) -> bytes | None:
        # Rendezvous hashing: callers that know the same copies make the same choice, with nothing shared.
        chosen = max(copies, key=lambda copy: hashlib.blake2b(f"{copy} {about}".encode()).digest(), default=None)
        if chosen is None:
            return None
        try:
            return await self._nats.client.ask(f"{chosen}.{subject}", data, timeout)
        except errors.Error as error:
            copies.pop(chosen, None)
            if isinstance(error, errors.NoRespondersError):
                return None
            raise

    async def _reply(self, message: Msg, handler: Handler) -> None:
        try:
            reply = await handler(message.data)
            with suppress(Outage), self._nats.in_use():
                await self._nats.client.publish(message.reply, reply)
        finally:
            self._capacity.release()


def _service_of(subject: str) -> str:
    return subject.partition(".")[0]

"""Requests over NATS.

Any copy of a service can answer any request, but one that has the log in its cache answers several times faster.
So each reply names its copy, and a caller sends the requests about one log to the same copy for as long as it answers.
"""

import asyncio
import hashlib
import secrets
from collections import defaultdict
from contextlib import suppress

from cachetools import TTLCache
from nats import errors
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import Handler
from kittycorner.eventsourcing.store.nats.connection import Connection
from kittycorner.eventsourcing.store.nats.subjects import ANY_COPY, copy_prefix
from kittycorner.eventsourcing.support.tasks import Tasks

MOST_IN_HAND = 1_000
DRAIN_SECONDS = 3
MOST_COPIES = 256
KNOWN_FOR_SECONDS = 120


class NatsTransport:
    def __init__(self, nats: Connection) -> None:
        self._nats = nats
        self._own_prefix = copy_prefix(secrets.token_hex(8))
        self._answering: list[Subscription] = []
        self._in_hand = Tasks()
        self._capacity = asyncio.Semaphore(MOST_IN_HAND)
        self._copies: dict[str, TTLCache[str, None]] = defaultdict(lambda: TTLCache(MOST_COPIES, KNOWN_FOR_SECONDS))

    async def drain(self) -> None:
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

    async def request(self, subject: str, data: bytes, timeout: float, about: str | None = None) -> bytes:
        copies = self._copies[subject.partition(".")[0]]
        with self._nats.in_use():
            reply = await self._ask_preferred(copies, subject, data, timeout, about) if about else None
            reply = reply or await self._nats.client.request(f"{ANY_COPY}.{subject}", data, timeout)
        if reply.reply:
            copies[reply.reply] = None
        return reply.data

    async def _ask_preferred(
        self, copies: TTLCache[str, None], subject: str, data: bytes, timeout: float, about: str
    ) -> Msg | None:
        known = list(copies)
        if len(known) < 2:
            return None
        # Rendezvous hashing: callers that know the same copies make the same choice, with nothing shared.
        preferred = max(known, key=lambda copy: hashlib.blake2b(f"{copy} {about}".encode()).digest())
        try:
            return await self._nats.client.request(f"{preferred}.{subject}", data, timeout)
        except errors.Error as error:
            copies.pop(preferred, None)
            if isinstance(error, errors.NoRespondersError):
                return None
            raise

    async def _reply(self, message: Msg, handler: Handler) -> None:
        try:
            reply = await handler(message.data)
            with suppress(Outage), self._nats.in_use():
                await self._nats.client.publish(message.reply, reply, reply=self._own_prefix)
        finally:
            self._capacity.release()

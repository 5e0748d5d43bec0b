"""nats-py's client, made to ride out any error, and to spend less on the messages that every move brings."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from nats import errors
from nats.aio.client import Client
from nats.protocol.parser import PERMISSIONS_ERR

from kittycorner.eventsourcing.support.tasks import log

NO_RESPONDERS = b"503"
_BEFORE_STATUS = b"NATS/1.0 "


class Received(NamedTuple):
    """A message, as it came."""

    subject: bytes
    reply: bytes
    data: bytes
    headers: bytes

    @property
    def status(self) -> bytes | None:
        """Only the server's own notices have one."""
        return self.headers.removeprefix(_BEFORE_STATUS)[:3] if self.headers.startswith(_BEFORE_STATUS) else None

    def number(self, header: str) -> int:
        return int(self.headers.partition(f"\n{header}:".encode())[2].partition(b"\r")[0])


class NatsClient(Client):
    def __init__(self) -> None:
        super().__init__()
        self._listeners: dict[int, Callable[[Received], None]] = {}
        self._replies_to = ""
        self._request_numbers = count()
        self._unanswered: dict[bytes, asyncio.Future[Received | None]] = {}

    async def listen(
        self, subject: str, hear: Callable[[Received], None], queue: str = ""
    ) -> Callable[[], Awaitable[None]]:
        """Like `subscribe`, without its queue, task and parsed headers, which cost as much as replaying a move.

        It returns a function that unsubscribes.
        """
        number = self._sid + 1
        self._listeners[number] = hear
        try:
            subscription = await self.subscribe(subject, queue)
        except BaseException:
            del self._listeners[number]
            raise

        async def stop() -> None:
            del self._listeners[number]
            with suppress(errors.Error):
                await subscription.unsubscribe()

        return stop

    async def listen_for_replies(self) -> None:
        """Once, before any `ask`."""
        self._replies_to = self.new_inbox()
        await self.listen(f"{self._replies_to}.*", lambda reply: self._settle(reply.subject, reply))

    async def ask(self, subject: str, data: bytes, timeout: float, headers: dict[str, str] | None = None) -> bytes:
        """Like `request`, which takes three times as long to make up an inbox and wait on it."""
        loop, inbox = asyncio.get_running_loop(), f"{self._replies_to}.{next(self._request_numbers)}".encode()
        self._unanswered[inbox] = loop.create_future()
        deadline = loop.call_later(timeout, self._settle, inbox, None)
        try:
            await self.publish(subject, data, inbox.decode(), headers)
            reply = await self._unanswered[inbox]
        finally:
            deadline.cancel()
            del self._unanswered[inbox]
        if reply is None:
            raise errors.TimeoutError
        if reply.status == NO_RESPONDERS:
            raise errors.NoRespondersError
        return reply.data

    def _settle(self, inbox: bytes, reply: Received | None) -> None:
        if (waiting := self._unanswered.get(inbox)) and not waiting.done():
            waiting.set_result(reply)

    async def _process_msg(self, sid: int, subject: bytes, reply: bytes, data: bytes, headers: bytes) -> None:
        if (hear := self._listeners.get(sid)) is None:
            await super()._process_msg(sid, subject, reply, data, headers)
            return
        try:
            hear(Received(subject, reply, data, headers or b""))
        except Exception:
            # Raising would end the loop that reads the connection.
            log.exception("a message from NATS broke its listener")

    async def _process_err(self, err_msg: str) -> None:
        """nats-py closes for good on most errors from the server, such as its having too many connections."""
        if PERMISSIONS_ERR in err_msg:
            await super()._process_err(err_msg)
        else:
            await self._process_op_err(errors.Error(f"nats: {err_msg}"))

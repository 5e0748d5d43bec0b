"""Typed requests and answers between services.

A request is its id, a newline and its JSON. A reply is one byte that says how it went, then its JSON.
"""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any, TypeVar, cast

from structlog.contextvars import bind_contextvars, get_contextvars, reset_contextvars

from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.core.request import AnswerT, Request
from kittycorner.eventsourcing.errors import Broken, Outage
from kittycorner.eventsourcing.store.interface import Transport
from kittycorner.eventsourcing.support.tasks import log

RequestT = TypeVar("RequestT", bound=Request[Any])

ANSWERED, REFUSED, OUTAGE, BROKEN = b"+", b"-", b"~", b"!"
ATTEMPT_SECONDS = 2.5
PAUSE_SECONDS = 0.2
TIMEOUT_SECONDS = 3.0
# Work that its caller has long given up on is dropped, so that it can't land much later.
HANDLER_SECONDS = 5.0


class Messaging:
    def __init__(self, transport: Transport, logs_in: Callable[[Request[Any]], dict[str, str]]) -> None:
        """`logs_in` gives the ids of the logs that a request is about, by kind, with the most specific last."""
        self._transport = transport
        self._logs_in = logs_in

    async def ask(self, request: Request[AnswerT], timeout: float = TIMEOUT_SECONDS) -> AnswerT:
        """Raises Refused, Broken, or Outage once no copy of the service has answered for `timeout` seconds."""
        return cast(AnswerT, request.answer.model_validate_json(await self.ask_for_json(request, timeout)))

    async def ask_for_json(self, request: Request[Any], timeout: float = TIMEOUT_SECONDS) -> bytes:
        data = f"{get_contextvars().get('request', '')}\n{request.model_dump_json()}".encode()
        about = next(reversed(self._logs_in(request).values()), None)
        subject, give_up_at, tries = request.subject(request.topic), monotonic() + timeout, 0
        # Not with tenacity, whose set-up costs as much as judging a move.
        while True:
            try:
                return _open_reply(await self._transport.request(subject, data, ATTEMPT_SECONDS, about))
            except Outage:
                # However long the first try took, another copy gets its chance.
                if not timeout or (tries and monotonic() + PAUSE_SECONDS >= give_up_at):
                    raise
            tries += 1
            await asyncio.sleep(PAUSE_SECONDS)

    async def answer(
        self, request_type: type[RequestT], handle: Callable[[RequestT], Awaitable[Message]], topic: str = ""
    ) -> None:
        async def reply(data: bytes) -> bytes:
            request_id, _, body = data.partition(b"\n")
            context = {"request": request_id.decode()}
            try:
                request = request_type.model_validate_json(body)
                context |= self._logs_in(request)
                bound = bind_contextvars(**context)
                try:
                    async with asyncio.timeout(HANDLER_SECONDS):
                        return ANSWERED + (await handle(request)).model_dump_json().encode()
                finally:
                    reset_contextvars(**bound)
            except Refused as refused:
                return REFUSED + refused.refusal.model_dump_json().encode()
            except (Outage, TimeoutError) as outage:
                return OUTAGE + f"{request_type.service}: {str(outage) or 'too slow'}".encode()
            except Exception:
                log.exception("a request broke its handler", subject=request_type.subject(), **context)
                return BROKEN + request_type.subject().encode()

        await self._transport.answer(request_type.subject(topic), reply)


def _open_reply(reply: bytes) -> bytes:
    status, body = reply[:1], reply[1:]
    if status == REFUSED:
        raise Refused(Refusal.model_validate_json(body))
    if status == OUTAGE:
        raise Outage(body.decode())
    if status == BROKEN:
        raise Broken(body.decode())
    return body

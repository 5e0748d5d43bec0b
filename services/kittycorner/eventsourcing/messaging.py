"""Typed requests and answers over the store.

A request is its id, a newline and its JSON. A reply is one byte that says how it went, then its JSON.
"""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any, TypeVar, cast

from structlog.contextvars import bound_contextvars, get_contextvars

from kittycorner.domain.shared.ids import room_of
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.core.request import AnswerT, Request
from kittycorner.eventsourcing.errors import Broken, Outage
from kittycorner.eventsourcing.store.interface import EventStore
from kittycorner.runtime.logs import log

RequestT = TypeVar("RequestT", bound=Request[Any])

ANSWERED, REFUSED, OUTAGE, BROKEN = b"+", b"-", b"~", b"!"
ATTEMPT_SECONDS = 2.5
PATIENCE_SECONDS = 3.0
RETRY_SECONDS = 0.2
# Work that its caller has long given up on is dropped, so that it can't land much later.
HANDLER_SECONDS = 5.0


async def ask(store: EventStore, request: Request[AnswerT], patience: float = PATIENCE_SECONDS) -> AnswerT:
    """Raises Refused, Broken, or Outage once no copy of the service has answered for `patience` seconds."""
    return cast(AnswerT, request.answer.model_validate_json(await ask_for_json(store, request, patience)))


async def ask_for_json(store: EventStore, request: Request[Any], patience: float = PATIENCE_SECONDS) -> bytes:
    data = f"{get_contextvars().get('request', '')}\n{request.model_dump_json()}".encode()
    ids = _ids_in(request)
    about = ids.get("table") or ids.get("room")
    give_up = monotonic() + patience
    may_retry_once = patience > 0
    while True:
        try:
            return _open_reply(await store.request(request.subject(), data, ATTEMPT_SECONDS, about))
        except Outage:
            # However long the first try took, another copy gets its chance.
            if not may_retry_once and monotonic() + RETRY_SECONDS > give_up:
                raise
            may_retry_once = False
            await asyncio.sleep(RETRY_SECONDS)


async def answer(
    store: EventStore, request_type: type[RequestT], handle: Callable[[RequestT], Awaitable[Message]]
) -> None:
    async def reply(data: bytes) -> bytes:
        request_id, _, body = data.partition(b"\n")
        context = {"request": request_id.decode()}
        try:
            request = request_type.model_validate_json(body)
            context |= _ids_in(request)
            with bound_contextvars(**context):
                async with asyncio.timeout(HANDLER_SECONDS):
                    return ANSWERED + (await handle(request)).model_dump_json().encode()
        except Refused as refused:
            return REFUSED + refused.refusal.model_dump_json().encode()
        except (Outage, TimeoutError) as outage:
            return OUTAGE + f"{request_type.service}: {str(outage) or 'too slow'}".encode()
        except Exception:
            log.exception("a request broke its handler", subject=request_type.subject(), **context)
            return BROKEN + request_type.subject().encode()

    await store.answer(request_type.subject(), reply)


def _ids_in(request: Request[Any]) -> dict[str, str]:
    fields = request.__dict__
    if "table" in fields:
        return {"room": room_of(fields["table"]), "table": fields["table"]}
    return {"room": fields["code"]} if "code" in fields else {}


def _open_reply(reply: bytes) -> bytes:
    outcome, body = reply[:1], reply[1:]
    if outcome == REFUSED:
        raise Refused(Refusal.model_validate_json(body))
    if outcome == OUTAGE:
        raise Outage(body.decode())
    if outcome == BROKEN:
        raise Broken(body.decode())
    return body

"""Waiting for a hint for longer than one request over the bus may take."""

from fastapi import Response

from kittycorner.domain.shared.advice import Hint
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Request
from kittycorner.gateway.api.call import Call

_TRIES = 4


async def wait_for_hint(call: Call, request: Request[Hint]) -> Response:
    """Each try takes under two seconds, and the question keeps its place in the computer's line."""
    for _ in range(_TRIES - 1):
        try:
            return await call.forward(request)
        except Refused as refused:
            if refused.refusal.code != "computer_busy":
                raise
    return await call.forward(request)

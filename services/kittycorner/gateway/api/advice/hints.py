"""Waiting for a hint for longer than one request to a service may take."""

from fastapi import Response
from tenacity import retry, retry_if_exception, stop_after_attempt

from kittycorner.domain.shared.advice import Hint
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Request
from kittycorner.gateway.api.call import Call


def _is_busy(error: BaseException) -> bool:
    return isinstance(error, Refused) and error.refusal.code == "computer_busy"


@retry(retry=retry_if_exception(_is_busy), stop=stop_after_attempt(4), reraise=True)
async def wait_for_hint(call: Call, request: Request[Hint]) -> Response:
    """Each attempt takes under two seconds, and the question keeps its place in the computer's queue."""
    return await call.forward(request)

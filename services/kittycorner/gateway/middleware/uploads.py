"""Reading a request's body, within limits on its size, its time, and the memory that all bodies take together."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.datastructures import Headers
from starlette.types import Message, Receive

from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.runtime.budget import Budget

LARGEST_BODY = 8_192
STUDY = "/api/study/"
# These take whole games, or many tokens, and the study takes whole files. Each is a pattern for a path's start.
LARGER_BODIES = {
    "/api/analysis": 65_536,
    "/api/rooms/[^/]+/questions": 65_536,
    "/api/classes/[^/]+/(pupils|lists/read)$": 1_048_576,
    "/api/classes/[^/]+/lists": 65_536,
    "/api/solo": 65_536,
    "/api/staff/sign-out": 16_384,
    f"{STUDY}read": 4_194_304,
    f"{STUDY}write": 4_194_304,
    STUDY: 524_288,
}
BODY_SECONDS = 15
# Only bodies above `LARGEST_BODY` count towards these, so no upload can hold up a move or a join.
ARRIVING_BYTES = 32 * 2**20
ARRIVED_BYTES = 32 * 2**20


class Uploads:
    def __init__(self, *, study_is_on: bool) -> None:
        self._study_is_on = study_is_on
        self._arriving = Budget(ARRIVING_BYTES)
        self._arrived_bytes = 0

    @asynccontextmanager
    async def body_read(self, path: str, headers: Headers, receive: Receive) -> AsyncIterator[Receive]:
        """Reads the body up front, since a chunked one doesn't say how long it is."""
        if "content-length" not in headers and "transfer-encoding" not in headers:
            yield receive
        elif path.startswith(STUDY) and not self._study_is_on:
            yield _replaying(b"", receive)  # The route refuses it unread.
        else:
            largest = next((size for start, size in LARGER_BODIES.items() if re.match(start, path)), LARGEST_BODY)
            _check_size(int(headers.get("content-length", 0)), largest)
            body = await self._read(receive, largest)
            counted = len(body) if len(body) > LARGEST_BODY else 0
            if self._arrived_bytes + counted > ARRIVED_BYTES:
                raise Refused("too_fast")
            self._arrived_bytes += counted
            try:
                yield _replaying(body, receive)
            finally:
                self._arrived_bytes -= counted

    async def _read(self, receive: Receive, largest: int) -> bytes:
        body, deadline = bytearray(), asyncio.timeout(BODY_SECONDS)

        def cut_off() -> None:
            if not deadline.expired():
                deadline.reschedule(0)

        try:
            async with deadline:
                while (message := await receive())["type"] == "http.request":
                    body += message.pop("body", b"")
                    _check_size(len(body), largest)
                    if not message.get("more_body"):
                        return bytes(body)
                    if len(body) > LARGEST_BODY:
                        self._arriving.hold(cut_off, len(body))
        except TimeoutError:
            pass
        finally:
            self._arriving.release(cut_off)
        raise Refused("cut_off")


def _check_size(size: int, largest: int) -> None:
    if size > largest:
        raise Refused("too_large", f"This request's body can have at most {largest} bytes.")


def _replaying(body: bytes, receive: Receive) -> Receive:
    """Hands on a body that has been read already."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again

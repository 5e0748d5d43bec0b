"""What every HTTP exchange goes through: a request id, a limit on the body, and the security headers."""

import asyncio
import re
import secrets

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from structlog.contextvars import bound_contextvars

from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.gateway.middleware.problems import problem
from kittycorner.runtime.logs import log

LARGEST_BODY = 8_192
# These take whole games, or many tokens, and the study takes whole files.
LARGER_BODIES = {
    "/api/analysis": 65_536,
    "/api/solo": 65_536,
    "/api/staff/sign-out": 16_384,
    "/api/study/read": 4_194_304,
    "/api/study/write": 4_194_304,
    "/api/study/": 524_288,
}
BODY_SECONDS = 15

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "frame-ancestors 'none'; form-action 'self'; connect-src 'self'"
)
_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request_id = secrets.token_hex(8)
        headers = Headers(scope=scope)
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                message["headers"] = [*message["headers"], *_our_headers(scope["path"], headers, request_id)]
            await send(message)

        with bound_contextvars(request=request_id):
            try:
                await self._app(scope, await _with_body_read(scope["path"], headers, receive), send_with_headers)
            except Refused as refused:
                await problem(refused.refusal, {"Connection": "close"})(scope, receive, send_with_headers)
            except Exception:
                log.exception("a request broke the gateway")
                if not started:
                    await problem(Refusal(code="broken"))(scope, receive, send_with_headers)


def _our_headers(path: str, request: Headers, request_id: str) -> list[tuple[bytes, bytes]]:
    headers = [(b"x-content-type-options", b"nosniff"), (b"x-request-id", request_id.encode())]
    if path.startswith("/api/"):
        return [*headers, (b"cache-control", b"no-store"), (b"content-security-policy", b"default-src 'none'")]
    # Safari before 15.4 doesn't count a page's own sockets as 'self'.
    host = request.get("host", "")
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    return [*headers, (b"content-security-policy", (_POLICY + sockets).encode()), (b"referrer-policy", b"no-referrer")]


async def _with_body_read(path: str, headers: Headers, receive: Receive) -> Receive:
    """Reads the body up front, since a chunked one doesn't say how long it is."""
    if "content-length" not in headers and "transfer-encoding" not in headers:
        return receive
    largest = next((size for start, size in LARGER_BODIES.items() if path.startswith(start)), LARGEST_BODY)
    _check_size(int(headers.get("content-length", 0)), largest)
    return _replaying(await _read_body(receive, largest), receive)


def _check_size(size: int, largest: int) -> None:
    if size > largest:
        raise Refused("too_large", f"This request's body can have at most {largest} bytes.")


def _replaying(body: bytes, receive: Receive) -> Receive:
    """Hands on a body that has been read already."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


async def _read_body(receive: Receive, largest: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                _check_size(len(body), largest)
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        pass
    raise Refused("cut_off")

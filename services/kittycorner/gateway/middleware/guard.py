"""What every HTTP exchange goes through: a request id, a limit on the body, and the security headers."""

import asyncio
import re
import secrets
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from structlog.contextvars import bound_contextvars

from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.gateway.middleware.problems import problem
from kittycorner.runtime.logs import log

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "frame-ancestors 'none'; form-action 'self'; connect-src 'self'"
)
LINGER_SECONDS = 0.5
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
                async with scope["app"].state.gateway.uploads.body_read(scope["path"], headers, receive) as with_body:
                    await self._app(scope, with_body, send_with_headers)
            except Refused as refused:
                await _refuse_and_close(refused.refusal, receive, send_with_headers)
            except Exception:
                log.exception("a request broke the gateway")
                if not started:
                    await problem(Refusal(code="broken"))(scope, receive, send_with_headers)


async def _refuse_and_close(refusal: Refusal, receive: Receive, send: Send) -> None:
    """Closing on a body that is still coming resets the connection, and its sender would never read why."""
    response = problem(refusal, {"Connection": "close"})
    await send({"type": "http.response.start", "status": response.status_code, "headers": response.raw_headers})
    await send({"type": "http.response.body", "body": response.body, "more_body": True})
    with suppress(TimeoutError):
        async with asyncio.timeout(LINGER_SECONDS if refusal.code == "too_large" else 0):
            while (await receive()).get("more_body"):
                pass
    await send({"type": "http.response.body"})


def _our_headers(path: str, request: Headers, request_id: str) -> list[tuple[bytes, bytes]]:
    headers = [(b"x-content-type-options", b"nosniff"), (b"x-request-id", request_id.encode())]
    if path.startswith("/api/"):
        return [*headers, (b"cache-control", b"no-store"), (b"content-security-policy", b"default-src 'none'")]
    # Safari before 15.4 doesn't count a page's own sockets as 'self'.
    host = request.get("host", "")
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    return [*headers, (b"content-security-policy", (_POLICY + sockets).encode()), (b"referrer-policy", b"no-referrer")]

"""The built web app."""

import asyncio
import gzip
import mimetypes
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import Request, Response
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from kittycorner.eventsourcing.core.refusal import Refused

SITE = Path(__file__).parent / "site"
# The app has one page, and reads the rest of these paths itself.
APP_PATHS = ("", "join", "room", "teach", "practice", "check", "play", "giant", "tour", "rating", "challenges", "study")

# Windows takes types from its registry, which can call JavaScript plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


@dataclass(frozen=True)
class File:
    media_type: str | None
    plain: bytes
    compressed: bytes
    tag: str


async def pages(scope: Scope, receive: Receive, send: Send) -> None:
    """Answers whatever no route has taken."""
    if scope["type"] == "websocket":
        await WebSocketClose()(scope, receive, send)
        return
    response = await asyncio.to_thread(_page, Request(scope))
    await response(scope, receive, send)


def _page(request: Request) -> Response:
    name = _name_of(request.scope["path"].strip("/"))
    if name is None or request.method not in ("GET", "HEAD"):
        raise HTTPException(404)
    file = _load(name, (SITE / name).stat().st_mtime_ns)
    # Files under assets/ have their content's hash in their names.
    kept_for = "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    headers = {"Cache-Control": kept_for, "ETag": file.tag}
    if request.headers.get("if-none-match") == file.tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers |= {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(file.compressed, headers=headers, media_type=file.media_type)
    return Response(file.plain, headers=headers, media_type=file.media_type)


def _name_of(path: str) -> str | None:
    if path.startswith("api/"):
        return None
    try:
        built = _built_files((SITE / "index.html").stat().st_mtime_ns)
    except FileNotFoundError:
        raise Refused("not_found", "The web app isn't built. Start the server with `make run`.") from None
    if path.partition("/")[0] in APP_PATHS:
        return "index.html"
    return next((name for name in (path, f"{path}.html") if name in built), None)


@cache
def _built_files(_built_at: int) -> frozenset[str]:
    return frozenset(file.relative_to(SITE).as_posix() for file in SITE.rglob("*") if file.is_file())


@cache
def _load(name: str, _modified: int) -> File:
    plain = (SITE / name).read_bytes()
    media_type = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    return File(media_type, plain, gzip.compress(plain, mtime=0), f'W/"{sha256(plain).hexdigest()[:16]}"')

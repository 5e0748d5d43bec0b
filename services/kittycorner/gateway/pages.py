"""The built web app."""

import asyncio
import gzip
import mimetypes
from functools import cache
from pathlib import Path

from fastapi import Response
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from kittycorner.eventsourcing.core.refusal import Refused

SITE = Path(__file__).parent / "site"
# The app has one page, and reads the rest of these paths itself.
APP_PATHS = (
    "",
    "join",
    "room",
    "card",
    "me",
    "homework",
    "teach",
    "class",
    "practice",
    "check",
    "play",
    "giant",
    "tour",
    "rating",
    "challenges",
    "study",
    "learn",
    "lessons",
)

# Windows takes types from its registry, which can call JavaScript plain text.
for _suffix, _type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(_type, _suffix)


class Pages(StaticFiles):
    """Answers whatever no route has taken."""

    def __init__(self) -> None:
        super().__init__(directory=SITE, check_dir=False)

    async def check_config(self) -> None:
        if not (SITE / "index.html").is_file():
            raise Refused("not_found", "The web app isn't built. Start the server with `make run`.")

    async def get_response(self, path: str, scope: Scope) -> Response:
        first = scope["path"].strip("/").partition("/")[0]
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(404)
        name = "index.html" if first in APP_PATHS else path if Path(path).suffix else f"{path}.html"
        try:
            response = await super().get_response(name, scope)
        except HTTPException as error:
            if error.status_code != 404 or first == "api" or "text/html" not in Headers(scope=scope).get("accept", ""):
                raise
            # Somebody mistyped the address. The app shows its home page at any path that it doesn't know.
            return FileResponse(SITE / "index.html", 404, {"Cache-Control": "no-cache"})
        # Files under assets/ have their content's hash in their names.
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if first == "assets" else "no-cache"
        wants_gzip = scope["method"] == "GET" and "gzip" in Headers(scope=scope).get("accept-encoding", "")
        if first == "assets" and wants_gzip and isinstance(response, FileResponse):
            headers = {name: response.headers[name] for name in ("cache-control", "content-type", "etag")}
            headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
            return Response(await asyncio.to_thread(_compressed, Path(response.path)), headers=headers)
        return response


@cache
def _compressed(asset: Path) -> bytes:
    """Once, or a child who fetched the largest again and again would keep the gateway from every game."""
    return gzip.compress(asset.read_bytes())

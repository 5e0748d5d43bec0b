"""The built web app."""

import mimetypes
from pathlib import Path

from fastapi import Response
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from kittycorner.eventsourcing.core.refusal import Refused

SITE = Path(__file__).parent / "site"
# The app has one page, and reads the rest of these paths itself.
APP_PATHS = ("", "join", "room", "teach", "practice", "check", "play", "giant", "tour", "rating", "challenges", "study")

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
        response = await super().get_response(name, scope)
        # Files under assets/ have their content's hash in their names.
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if first == "assets" else "no-cache"
        return response

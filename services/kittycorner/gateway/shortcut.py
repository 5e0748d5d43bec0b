"""The short way to the move route. FastAPI's routing, dependencies and middleware cost more than the move itself."""

import re

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.errors import Outage
from kittycorner.gateway.api.bodies import MoveBody
from kittycorner.gateway.api.call import Call
from kittycorner.gateway.api.tables.routes import place_piece
from kittycorner.gateway.middleware.guard import replaying
from kittycorner.gateway.middleware.problems import outage_problem, problem

_MOVES = re.compile("/api/tables/([^/]+)/moves")


class MoveShortcut:
    """Calls the route's own function for a well-formed move. Anything else goes the long way, which explains it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = _MOVES.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        if route is None:
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        body = await request.body()
        answer = await _answer(request, route[1], body) or self._app
        await answer(scope, replaying(body, receive), send)


async def _answer(request: Request, table: str, body: bytes) -> Response | None:
    if request.headers.get("content-type") != "application/json":
        return None
    try:
        move = MoveBody.model_validate_json(body)
    except ValidationError:
        return None
    try:
        return await place_piece(Call(request), table, move)
    except Refused as refused:
        return problem(refused.refusal)
    except Outage as outage:
        return outage_problem(outage)

"""Every error, as application/problem+json."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.errors import Outage
from kittycorner.gateway.api.bodies import Problem
from kittycorner.gateway.middleware.reasons import detail_of, status_of
from kittycorner.runtime import metrics
from kittycorner.runtime.logs import log

MEDIA_TYPE = "application/problem+json"
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}, 503: {"Retry-After": "1"}}
_NOT_JSON = "The body has to be a JSON object, sent as application/json."


def problem(refusal: Refusal, headers: Mapping[str, str] | None = None) -> Response:
    status = status_of(refusal)
    body = Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        code=refusal.code,
        detail=detail_of(refusal),
        cells=refusal.about,
    )
    return Response(body.model_dump_json(), status, {**_HEADERS.get(status, {}), **(headers or {})}, MEDIA_TYPE)


def answer_errors_with_problems(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_: Request, error: Refused) -> Response:
        return problem(error.refusal)

    @app.exception_handler(Outage)
    async def outage(_: Request, error: Outage) -> Response:
        metrics.OUTAGES.inc()
        log.warning("answered 503", cause=str(error))
        return problem(Refusal(code="unavailable"))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = ".".join(str(part) for part in first["loc"][1:]).encode(errors="replace").decode()
        about_the_whole = first["type"] == "json_invalid" or not field
        because = _NOT_JSON if about_the_whole else f"{field[:40]}: {first['msg']}."
        return problem(Refusal(code="bad_request", because=because))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        code = {404: "not_found", 405: "method_not_allowed"}.get(error.status_code)
        return problem(Refusal(code=code) if code else Refusal(code="bad_request", because=_NOT_JSON), error.headers)

"""Every error, as application/problem+json."""

from collections.abc import Mapping, Sequence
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


def problem_of(refusal: Refusal) -> Problem:
    status = status_of(refusal)
    return Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        code=refusal.code,
        detail=detail_of(refusal),
        cells=refusal.about,
    )


def problem(refusal: Refusal, headers: Mapping[str, str] | None = None) -> Response:
    body = problem_of(refusal)
    headers = {**_HEADERS.get(body.status, {}), **(headers or {})}
    return Response(body.model_dump_json(), body.status, headers, MEDIA_TYPE)


def refusal_in(outage: Outage) -> Refusal:
    """It is counted and logged."""
    metrics.OUTAGES.inc()
    log.warning("answered 503", cause=str(outage))
    return Refusal(code="unavailable")


def bad_field(path: Sequence[object], fault: str) -> Refusal:
    field = ".".join(map(str, path)).encode(errors="replace").decode()
    return Refusal(code="bad_request", because=f"{field[:40]}: {fault}.")


def answer_errors_with_problems(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_: Request, error: Refused) -> Response:
        return problem(error.refusal)

    @app.exception_handler(Outage)
    async def outage(_: Request, error: Outage) -> Response:
        return problem(refusal_in(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or not any(map(str, path := first["loc"][1:])):
            return problem(Refusal(code="bad_request", because=_NOT_JSON))
        return problem(bad_field(path, first["msg"]))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        code = {404: "not_found", 405: "method_not_allowed"}.get(error.status_code)
        return problem(Refusal(code=code) if code else Refusal(code="bad_request", because=_NOT_JSON), error.headers)

"""The parts of the OpenAPI document that FastAPI can't work out from the routes."""

from typing import Any

from fastapi import FastAPI
from fastapi.encoders import jsonable_encoder
from pydantic.json_schema import models_json_schema

from kittycorner.gateway.api.bodies import Problem
from kittycorner.gateway.api.study.bodies import StudyLine
from kittycorner.gateway.live.messages import Hello, LiveMessage, MoveMessage
from kittycorner.gateway.middleware.problems import MEDIA_TYPE

DESCRIPTION = """\
JSON, with `Authorization: Bearer TOKEN` where a route shows a lock. Every error is a `Problem`.

Live updates come on a WebSocket at `/api/live`.
Send one `Hello`, then any `MoveMessage`s, and read `LiveMessage`s.
Where sockets are blocked, poll `/api/heartbeat` and fetch whatever is behind.
"""

WITH_TOKEN: dict[str, Any] = {"security": [{"token": []}]}
WITH_ANY_TOKEN: dict[str, Any] = {"security": [{"token": []}, {}]}
TAKES_BYTES: dict[str, Any] = {
    "requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
}

_SCHEMAS = "#/components/schemas/{model}"
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Repeating a request with the same key succeeds again and does nothing more. "
    "Without a token, use at least 128 random bits.",
    "schema": {"type": "string", "minLength": 1, "maxLength": 255},
}
_PROBLEM = {
    "description": "A refusal, with a `code` for programs and a `detail` for people.",
    "content": {MEDIA_TYPE: {"schema": {"$ref": _SCHEMAS.format(model="Problem")}}},
}


def complete_openapi(app: FastAPI) -> None:
    generate = app.openapi

    def completed() -> dict[str, Any]:
        return app.openapi_schema or _complete(generate())

    app.openapi = completed  # type: ignore[method-assign]


def _complete(document: dict[str, Any]) -> dict[str, Any]:
    components = document["components"]
    _, more = models_json_schema(
        [(model, "serialization") for model in (Hello, MoveMessage, LiveMessage, Problem)], ref_template=_SCHEMAS
    )
    # The editor's routes parse their own bodies. As FastAPI does, this leaves out the defaults that are null.
    _, bodies = models_json_schema([(StudyLine, "validation")], ref_template=_SCHEMAS)
    schemas = jsonable_encoder(bodies["$defs"], exclude_none=True) | more["$defs"] | components["schemas"]
    unused = ("HTTPValidationError", "ValidationError")
    components["schemas"] = {name: schemas[name] for name in sorted(schemas) if name not in unused}
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    for operations in document["paths"].values():
        for method, operation in operations.items():
            operation["responses"].pop("422", None)
            operation["responses"] |= {"4XX": _PROBLEM, "503": _PROBLEM}
            if method == "post":
                operation.setdefault("parameters", []).append(_IDEMPOTENCY_KEY)
    return document

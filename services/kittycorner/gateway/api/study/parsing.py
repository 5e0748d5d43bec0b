"""The editor's bodies can be megabytes, so its threads parse them. FastAPI would do it on the event loop."""

import json
from typing import Any, TypeVar

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

BodyT = TypeVar("BodyT", bound=BaseModel)


def parsed(model: type[BodyT], data: bytes) -> BodyT:
    """It fails as any other route's body does."""
    try:
        return model.model_validate(json.loads(data))
    except ValidationError as invalid:
        first = invalid.errors()[0]
        raise RequestValidationError([{**first, "loc": ("body", *first["loc"])}]) from None
    except (ValueError, RecursionError):
        raise RequestValidationError([{"type": "json_invalid", "loc": ("body",)}]) from None


def takes(model: type[BaseModel]) -> dict[str, Any]:
    """Tells the OpenAPI document of a body that its route doesn't declare."""
    schema = {"$ref": f"#/components/schemas/{model.__name__}"}
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}

"""The base of everything that is stored in a log or sent between services."""

from functools import partial
from operator import is_
from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field

T = TypeVar("T")

Omissible = Annotated[T | None, Field(exclude_if=partial(is_, None))]
"""A field that is left out when it is None, rather than written as null."""


class Message(BaseModel):
    # Fields with defaults are always sent, so the OpenAPI document marks them as present.
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)

"""The base of everything that is stored in a log or sent between services."""

from pydantic import BaseModel, ConfigDict


class Message(BaseModel):
    # Fields with defaults are always sent, so the OpenAPI document marks them as present.
    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)

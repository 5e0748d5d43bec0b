"""A commit is what one command appends to a log: all of its events, in one stored entry."""

from datetime import datetime
from typing import Final, Generic, Literal, TypeVar

from kittycorner.eventsourcing.core.message import Message

EventT = TypeVar("EventT")

SCHEMA_VERSION: Final = 2


class CommandId(Message):
    """Recognises a repeated command. Both parts are keyed hashes, so they reveal neither key nor body."""

    key: str
    """Of the idempotency key."""
    body: str
    """Of what was asked, which tells a repeat from a key that is used again for something else."""


class Commit(Message, Generic[EventT]):
    # A reader refuses a later schema than its own, so an old service never misreads a new log.
    schema_version: Literal[1, 2] = SCHEMA_VERSION
    at: datetime
    command: CommandId | None = None
    events: tuple[EventT, ...]

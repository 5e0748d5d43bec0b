"""The messages on a live socket."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, RootModel

from kittycorner.domain.room.view import RoomView
from kittycorner.domain.table.view import TableView
from kittycorner.eventsourcing.core.message import Message


class Hello(Message):
    """The one message that a browser sends."""

    token: str
    all_tables: bool = Field(default=False, description="For a player who wants to watch the other tables too.")


class RoomUpdate(Message):
    type: Literal["room"] = "room"
    room: RoomView


class TableUpdate(Message):
    """A table's new state. Its `moves` leave out the first `kept_moves`, which the browser already has."""

    type: Literal["table"] = "table"
    since: int | None = Field(
        description="The version that this builds on, or null if it is whole. "
        "A browser that holds an earlier one has missed something, and fetches the table."
    )
    kept_moves: int
    table: TableView


class Heartbeat(Message):
    """The versions that the caller should hold. A browser that holds less fetches what is behind."""

    type: Literal["heartbeat"] = "heartbeat"
    now: datetime = Field(description="The server's clock, which deadlines are counted by.")
    room: int
    tables: dict[str, int] = Field(description="For the teacher, the round's tables. For a player, their own.")


class Goodbye(Message):
    """Why the socket is about to close. Trying again helps only if the status is 429 or 503."""

    type: Literal["goodbye"] = "goodbye"
    status: int
    code: str
    detail: str


class LiveMessage(RootModel[Annotated[RoomUpdate | TableUpdate | Heartbeat | Goodbye, Field(discriminator="type")]]):
    """Anything that the server sends on a live socket."""

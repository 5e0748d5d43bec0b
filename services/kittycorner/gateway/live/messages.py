"""The messages on a live socket."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field, RootModel

from kittycorner.domain.room.view import RoomView
from kittycorner.domain.table.view import PlacementsView, TableView
from kittycorner.eventsourcing.core.message import Message, Omissible
from kittycorner.gateway.api.bodies import MoveBody, Problem
from kittycorner.gateway.auth.tokens import LONGEST_KEY


class Hello(Message):
    """The first message that a browser sends."""

    token: str
    all_tables: bool = Field(default=False, description="For a player who wants to watch the other tables too.")
    placements: bool = Field(default=False, description="For a player: where their pieces fit, with each update.")
    room_changes: bool = Field(default=False, description="After the first `room`, only what has changed in it.")


class MoveMessage(MoveBody):
    """What a browser may send after its hello. Each gets an `Answer`, in order."""

    type: Literal["move"]
    key: str = Field(max_length=LONGEST_KEY, description="The move's idempotency key, so a retry may go by HTTP too.")
    table: str


class Answer(Message):
    """To a move: the table's version once it is stored, or why it isn't."""

    type: Literal["answer"] = "answer"
    key: str
    version: Omissible[int] = None
    problem: Omissible[Problem] = None


class RoomUpdate(Message):
    type: Literal["room"] = "room"
    room: RoomView


class RoomChange(Message):
    """How the room differs from the one that this socket was last sent. "teacher.knocks" is a field of `teacher`."""

    type: Literal["room_change"] = "room_change"
    replace: dict[str, Any] = Field(description="New values, by field.")
    append: dict[str, list[Any]] = Field(description="What goes on the end of lists, by field.")


class TableUpdate(Message):
    """A table's new state. Its `moves` leave out the first `kept_moves`, which the browser already has."""

    type: Literal["table"] = "table"
    since: int | None = Field(
        description="The version that this builds on, or null if it is whole. "
        "A browser that holds an earlier one has missed something, and fetches the table."
    )
    kept_moves: int
    table: TableView
    placements: Omissible[PlacementsView] = Field(
        default=None,
        description="For a player's own table, if they asked. Left out if its colour, touch points and handles are as "
        "they were at `since`.",
    )


class QuestionUpdate(Message):
    """A browser that holds an earlier revision of the room's question fetches it."""

    type: Literal["question"] = "question"
    id: str
    revision: int


class Heartbeat(Message):
    """The versions that the caller should hold. A browser that holds less fetches what is behind."""

    type: Literal["heartbeat"] = "heartbeat"
    now: datetime = Field(description="The server's clock, which deadlines are counted by.")
    room: int
    tables: dict[str, int] = Field(description="For the teacher, the round's tables. For a player, their own.")
    question: Omissible[QuestionUpdate] = Field(
        default=None, description="Only when polled, since a socket is sent it by itself."
    )


class Goodbye(Message):
    """Why the socket is about to close. Trying again helps only if the status is 429 or 503."""

    type: Literal["goodbye"] = "goodbye"
    status: int
    code: str
    detail: str


class LiveMessage(
    RootModel[
        Annotated[
            RoomUpdate | RoomChange | TableUpdate | QuestionUpdate | Answer | Heartbeat | Goodbye,
            Field(discriminator="type"),
        ]
    ]
):
    """Anything that the server sends on a live socket."""

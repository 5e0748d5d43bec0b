"""The one event of a day's audit log. It holds ids, and never a child's name or what was searched for."""

from typing import Literal

from kittycorner.eventsourcing.core.message import Message

Channel = Literal["console", "command line"]
Action = Literal[
    "listed rooms",
    "read a room",
    "replayed a table",
    "exported a log",
    "followed logs",
    "searched for a child",
    "read about a child",
    "erased a child",
    "erased names",
    "closed a room",
    "ended tokens",
    "gave a room back",
    "gave a class back",
    "read usage",
    "backed up with names",
    "backed up without names",
    "restored a backup",
    "restored names",
]


class OperatorActed(Message):
    type: Literal["operator_acted"] = "operator_acted"
    operator: str
    channel: Channel
    action: Action
    about: tuple[str, ...] = ()
    """The ids of rooms, tables, profiles or children."""
    school: str | None = None

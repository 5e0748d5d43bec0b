"""What the scoreboard answers about usage."""

from datetime import date

from pydantic import Field

from kittycorner.domain.shared.actor import Command
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import Done, Request


class CountRounds(Command[Done]):
    """From the lobby, before it deletes a room: count whatever is still uncounted."""

    service = "scoreboard"
    answer = Done
    code: str


class SchoolWeek(Message):
    school: str | None
    week: date = Field(description="Its Monday, in UTC.")
    lessons: int = Field(description="Rooms in which a child made a move.")
    children: int = Field(description="Attendances: each lesson counts every child whom it seated once.")
    games: int = Field(description="Tables at which a child made a move.")


class Usage(Message):
    rows: list[SchoolWeek] = Field(description="By week, then by school.")


class ReadUsage(Request[Usage]):
    service = "scoreboard"
    answer = Usage
    offset: int = 0
    limit: int | None = None

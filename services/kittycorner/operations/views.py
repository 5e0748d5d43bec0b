"""The SQL views, and the rows that the logs call for in each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import SQLModel

from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.lobby.store import Listing
from kittycorner.operations.replay import Survey
from kittycorner.runtime.milliseconds import to_milliseconds
from kittycorner.scoreboard.store import Score
from kittycorner.timer.store import Reminder

Row = dict[str, object]


@dataclass(frozen=True)
class Facts:
    logs: Survey[Table]
    now: datetime
    rooms_in_sql: set[str]
    """Every room that has names or a reminder, whether or not it still has a log."""


@dataclass(frozen=True)
class View:
    service: str
    model: type[SQLModel]
    rows: Callable[[Facts], Iterator[Row]]
    room_column: str
    """It holds a room's code, or a table's or a profile's id."""


def _scores(facts: Facts) -> Iterator[Row]:
    for table, game in facts.logs.finished.items():
        room, round_number, number = table.split("-")
        for seat, score in enumerate(game.scores):
            yield {"room": room, "round": int(round_number), "number": int(number), "seat": seat, **score._asdict()}


def _reminders(facts: Facts) -> Iterator[Row]:
    def reminder(log: LogId, at: datetime, turn: int = 0) -> Row:
        version = facts.logs.versions.get(log, 0)
        return {"log": log.id, "kind": log.kind, "version": version, "turn": turn, "at": to_milliseconds(at)}

    # Once reminded, the lobby says when to remind it next. For a room with no log, it erases what is left.
    due = [reminder(LogId("room", code), facts.now) for code in facts.logs.rooms.keys() | facts.rooms_in_sql]
    due += [reminder(LogId("profile", profile), facts.now) for profile in facts.logs.profiles]
    for table in facts.logs.playing.values():
        if table.remind_at:
            due.append(reminder(LogId("table", table.id), table.remind_at, table.turn))
    return (row | {"claimed_until": 0} for row in due)


def _rooms(facts: Facts) -> Iterator[Row]:
    for room in facts.logs.rooms.values():
        if not room.private:
            yield {
                "code": room.code,
                "teacher": room.teacher,
                "school": room.school,
                "owner": room.owner,
                "opened_at": to_milliseconds(room.opened_at),
                "closed": room.closed,
            }


VIEWS = {
    "scores": View("scoreboard", Score, _scores, "room"),
    "reminders": View("timer", Reminder, _reminders, "log"),
    "rooms": View("lobby", Listing, _rooms, "code"),
}

"""What counts as use. A lesson is a room in which a child made a move, and a game is a table where one did."""

import hashlib
from collections.abc import Iterable

from kittycorner.domain.room.rounds import Round
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.state import Table
from kittycorner.domain.usage.events import RoundCounted
from kittycorner.domain.usage.state import Week


def rounds_to_count(room: Room, after: int = 0) -> list[Round]:
    """Each belongs to the week in which it began. That stays the same if a restore has it end a second time."""
    rounds = room.rounds[after:] if room.purpose.in_class else ()
    return [played for played in rounds if played.ended or room.closed]


def is_counted(week: Week | None, room: Room, played: Round) -> bool:
    lesson = week.lessons.get(_lesson_id(room)) if week else None
    return lesson is not None and played.number in lesson.games


def count(week: Week | None, room: Room, played: Round, tables: Iterable[Table]) -> list[RoundCounted]:
    games = sum(bool(table.history.first_pieces) for table in tables)
    if not games or is_counted(week, room, played):
        return []
    lesson = week.lessons.get(_lesson_id(room)) if week else None
    counted = [
        played,
        *(room.rounds[number - 1] for number in (lesson.games if lesson else ()) if number <= room.round_number),
    ]
    children = {seat.player for one in counted for plan in one.tables for seat in plan.seats if not seat.computer}
    return [
        RoundCounted(
            lesson=_lesson_id(room), round=played.number, school=room.school, children=len(children), games=games
        )
    ]


def _lesson_id(room: Room) -> str:
    """A code can be used again, but not with the same random teacher. Once the room has gone, this leads nowhere."""
    return hashlib.sha256(f"{room.code} {room.teacher}".encode()).hexdigest()[:16]

"""The scoreboard's SQL: each finished game's stored result, and each school's usage. Both can be rebuilt from logs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel, col, select

from kittycorner.domain.table.events import EndedBecause, TableEvent
from kittycorner.domain.table.state import Table
from kittycorner.domain.usage.commands import ReadUsage, SchoolWeek, Usage
from kittycorner.domain.usage.events import RoundCounted
from kittycorner.domain.usage.log import monday_of
from kittycorner.domain.usage.state import Week
from kittycorner.eventsourcing.projection import Projection, Row, Schema, SqlTable
from kittycorner.runtime.database import Database

SCHEMA = Schema("scoreboard", Path(__file__).parent / "migrations")


class Model(SQLModel, registry=registry()):
    pass


class Score(Model, table=True):
    __tablename__ = "scoreboard_scores"

    room: str = Field(primary_key=True)
    round: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    seat: int = Field(primary_key=True)
    points: float
    # These three are null in a row that 0.1.0 wrote.
    printed_points: float | None
    place: int | None
    ended_because: str | None


class SeatScore(NamedTuple):
    """What a row of `Score` says of its seat."""

    points: float
    printed_points: float
    place: int | None
    """On the podium, which leaves out a removed player."""
    ended_because: EndedBecause


def seat_scores(table: Table) -> list[SeatScore]:
    """Nothing until the game has ended."""
    if table.result is None or table.ended_because is None:
        return []
    return [
        SeatScore(seat.points, seat.printed_points, None if seat.removed else seat.place, table.ended_because)
        for seat in table.result.seats
    ]


def score_rows(table_id: str, table: Table, _version: int = 0) -> list[Row]:
    room, round_number, number = table_id.split("-")
    where = {"room": room, "round": int(round_number), "number": int(number)}
    return [where | {"seat": seat} | score._asdict() for seat, score in enumerate(seat_scores(table))]


SCORES: Projection[Table, TableEvent] = Projection(
    SqlTable("scores", SCHEMA, Score, ("room", "round", "number")),
    score_rows,
    comparable=lambda row: row if row["ended_because"] else {"points": row["points"]},
)


class ScoreStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._upsert = database.upsert(Score)

    async def add(self, table: Table) -> None:
        await self._database.run(
            lambda session: session.connection().execute(self._upsert, score_rows(table.id, table))
        )

    async def of_rounds(self, room: str, first: int, last: int) -> dict[tuple[int, int], list[SeatScore]]:
        """For each finished table's round and number, its scores in seat order. Incomplete rows are left out."""
        query = select(Score).where(Score.room == room, col(Score.round).between(first, last)).order_by(col(Score.seat))
        rows: Sequence[Score] = await self._database.run(lambda session: session.exec(query).all())
        by_table: dict[tuple[int, int], list[SeatScore]] = {}
        for row in rows:
            if row.printed_points is not None:
                score = SeatScore(row.points, row.printed_points, row.place, cast(EndedBecause, row.ended_because))
                by_table.setdefault((row.round, row.number), []).append(score)
        return by_table


class UsageTotal(Model, table=True):
    __tablename__ = "scoreboard_usage"

    week: str = Field(primary_key=True)
    """Its log's id."""
    school: str = Field(primary_key=True)
    """Empty for the rooms that have none."""
    lessons: int
    children: int
    games: int


def usage_rows(week_id: str, week: Week, _version: int) -> list[Row]:
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for lesson in week.lessons.values():
        totals[lesson.school or ""].update(lessons=1, children=lesson.children, games=sum(lesson.games.values()))
    return [{"week": week_id, "school": school, **total} for school, total in totals.items()]


USAGE_TOTALS: Projection[Week, RoundCounted] = Projection(
    SqlTable("usage", SCHEMA, UsageTotal, ("week",)), usage_rows, subscriber="scoreboard"
)


class UsageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, request: ReadUsage) -> Usage:
        query = select(UsageTotal).order_by(UsageTotal.week, UsageTotal.school)
        page = query.offset(request.offset).limit(request.limit)
        totals = await self._database.run(lambda session: session.exec(page).all())
        rows = (one.model_dump() | {"school": one.school or None, "week": monday_of(one.week)} for one in totals)
        return Usage(rows=[SchoolWeek(**row) for row in rows])

"""The scoreboard's SQL: each finished game's stored result, by seat. It can be rebuilt from the tables' logs."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel, col, delete, select

from kittycorner.domain.shared.ids import room_of
from kittycorner.domain.table.events import EndedBecause, GameResult
from kittycorner.domain.table.state import Table
from kittycorner.runtime.database import Database

MIGRATIONS = Path(__file__).parent / "migrations"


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


def seat_scores(because: EndedBecause | None, result: GameResult | None) -> list[SeatScore]:
    if because is None or result is None:
        raise ValueError("the game has no result")
    return [
        SeatScore(seat.points, seat.printed_points, None if seat.removed else seat.place, because)
        for seat in result.seats
    ]


class ScoreStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, table: Table) -> None:
        where = {"room": room_of(table.id), "round": table.round, "number": table.number}
        scores = seat_scores(table.ended_because, table.result)
        rows = [where | {"seat": seat} | score._asdict() for seat, score in enumerate(scores)]
        insert = self._database.insert(Score).values(rows)
        insert = insert.on_conflict_do_update(
            index_elements=[*where, "seat"], set_={name: insert.excluded[name] for name in SeatScore._fields}
        )
        await self._database.run(lambda session: session.exec(insert))

    async def forget(self, room: str) -> None:
        await self._database.run(lambda session: session.exec(delete(Score).where(col(Score.room) == room)))

    async def of_room(self, room: str) -> dict[tuple[int, int], list[SeatScore]]:
        """For each finished table's round and number, its scores in seat order. Incomplete rows are left out."""
        query = select(Score).where(Score.room == room).order_by(col(Score.seat))
        rows: Sequence[Score] = await self._database.run(lambda session: session.exec(query).all())
        by_table: dict[tuple[int, int], list[SeatScore]] = {}
        for row in rows:
            if row.printed_points is not None:
                score = SeatScore(row.points, row.printed_points, row.place, cast(EndedBecause, row.ended_because))
                by_table.setdefault((row.round, row.number), []).append(score)
        return by_table

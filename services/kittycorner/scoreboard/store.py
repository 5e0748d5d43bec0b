"""The scoreboard's SQL: every seat's final score. It can be rebuilt from the tables' logs."""

from collections.abc import Sequence
from pathlib import Path

from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel, col, delete, select

from kittycorner.domain.shared.ids import room_of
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


class ScoreStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, table: Table) -> None:
        where = {"room": room_of(table.id), "round": table.round, "number": table.number}
        rows = [where | {"seat": seat, "points": table.position.seat_points(seat)} for seat in range(len(table.seats))]
        insert = self._database.insert(Score).values(rows).on_conflict_do_nothing()
        await self._database.run(lambda session: session.exec(insert))

    async def forget(self, room: str) -> None:
        await self._database.run(lambda session: session.exec(delete(Score).where(col(Score.room) == room)))

    async def of_room(self, room: str) -> dict[tuple[int, int], list[float]]:
        """For each finished table's round and number, its points in seat order."""
        query = select(Score).where(Score.room == room).order_by(col(Score.seat))
        scores: Sequence[Score] = await self._database.run(lambda session: session.exec(query).all())
        by_table: dict[tuple[int, int], list[float]] = {}
        for score in scores:
            by_table.setdefault((score.round, score.number), []).append(score.points)
        return by_table

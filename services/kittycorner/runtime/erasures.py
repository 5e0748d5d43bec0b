"""The record of what has been erased, so that restoring an older backup doesn't bring it back.

It is SQL, which every service may add to, because a restore is needed when the logs are lost.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from pathlib import Path
from typing import Self

from sqlalchemy import BigInteger, Index
from sqlalchemy.orm import registry
from sqlmodel import Field, Session, SQLModel, col, delete, select

from kittycorner.runtime.database import Database
from kittycorner.runtime.milliseconds import from_milliseconds, to_milliseconds
from kittycorner.runtime.runtime import Runtime

MIGRATIONS = Path(__file__).parent / "migrations"
# Longer than a lesson can be saved for, which is how long after a backup its room could still have been open.
MARGIN = timedelta(days=60)


class Model(SQLModel, registry=registry()):
    pass


class Erasure(Model, table=True):
    __tablename__ = "erasures"
    __table_args__ = (Index("erasures_by_time", "at"),)

    id: str = Field(primary_key=True)
    """A profile's id, or the code of a room whose names were erased. Both are random."""
    at: int = Field(sa_type=BigInteger)


class ErasureStore:
    def __init__(self, runtime: Runtime, database: Database) -> None:
        self._now = runtime.now
        self._database = database
        settings = runtime.settings
        # After this long, a restore leaves what was erased out of any earlier backup, for being past its time.
        days = max(settings.keep_names_days, settings.keep_profiles_days)
        self._kept_for = timedelta(days=days, seconds=settings.room_idle_seconds) + MARGIN

    @classmethod
    async def open(cls, runtime: Runtime, *, patient: bool = True) -> Self:
        return cls(runtime, await runtime.database("erasures", MIGRATIONS, patient=patient))

    async def read(self) -> dict[str, datetime]:
        rows = await self._database.run(lambda session: session.exec(select(Erasure.id, Erasure.at)).all())
        return {erased: from_milliseconds(at) for erased, at in rows}

    async def record(self, erased: str) -> None:
        await self._database.run(lambda session: self.record_in(session, erased))

    def record_in(self, session: Session, erased: str) -> None:
        """In the transaction that erases it."""
        self.merge_in(session, {erased: self._now()})
        session.exec(delete(Erasure).where(col(Erasure.at) < to_milliseconds(self._now() - self._kept_for)))

    def merge_in(self, session: Session, erasures: Mapping[str, datetime]) -> None:
        insert = self._database.insert(Erasure)
        keep_the_latest = insert.on_conflict_do_update(
            index_elements=["id"], set_={"at": insert.excluded.at}, where=insert.excluded.at > col(Erasure.at)
        )
        if rows := [{"id": erased, "at": to_milliseconds(at)} for erased, at in erasures.items()]:
            session.connection().execute(keep_the_latest, rows)

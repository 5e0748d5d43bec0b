"""Erasing personal rows, and the record of what has been erased, so that no restore brings it back.

The record is SQL, which every service may add to, because a restore is needed when the logs are lost.
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Self

from sqlalchemy import BigInteger, Index
from sqlalchemy.orm import registry
from sqlmodel import Field, Session, SQLModel, col, delete, select

from kittycorner.eventsourcing.projection import Schema, SqlTable
from kittycorner.runtime.database import Database
from kittycorner.runtime.milliseconds import from_milliseconds, to_milliseconds
from kittycorner.runtime.runtime import Runtime

SCHEMA = Schema("erasures", Path(__file__).parent / "migrations")


class Model(SQLModel, registry=registry()):
    pass


class Erasure(Model, table=True):
    __tablename__ = "erasures"
    __table_args__ = (Index("erasures_by_time", "at"),)

    id: str = Field(primary_key=True)
    """A family's root id. For one person in it, a dash and their id follow. Both are random."""
    at: int = Field(sa_type=BigInteger)


def person_id(root: str, person: str) -> str:
    return f"{root}-{person}"


class ErasureStore:
    def __init__(self, runtime: Runtime, database: Database) -> None:
        self._now = runtime.now
        self._database = database
        # After this long, a restore leaves what was erased out of any earlier backup, for being past its time.
        self._kept_for = max(retention.longest for retention in runtime.catalogue.retentions.values())

    @classmethod
    async def open(cls, runtime: Runtime) -> Self:
        return cls(runtime, await runtime.database(SCHEMA))

    async def read(self) -> dict[str, datetime]:
        rows = await self._database.run(lambda session: session.exec(select(Erasure.id, Erasure.at)).all())
        return {erased: from_milliseconds(at) for erased, at in rows}

    async def record(self, root: str) -> None:
        await self._database.run(lambda session: self._record_in(session, [root]))

    async def erase(self, tables: Sequence[SqlTable], root: str, *, on_record: bool = True) -> None:
        """Deletes a family's personal rows. Once that is on record, no restore brings them back."""

        def erase(session: Session) -> None:
            for table in tables:
                session.exec(delete(table.model).where(table.root_column == root))
            if on_record:
                self._record_in(session, [root])

        if tables:
            await self._database.run(erase)
            await self._database.scrub()

    async def erase_people(self, tables: Sequence[SqlTable], root: str, people: Collection[str]) -> None:
        """Deletes a family's rows about these people, and puts that on record."""

        def erase(session: Session) -> None:
            for table in tables:
                session.exec(delete(table.model).where(table.root_column == root, table.is_about(people)))
            self._record_in(session, [person_id(root, person) for person in people])

        await self._database.run(erase)
        await self._database.scrub()

    async def prune(self) -> None:
        """Drops the records that no restore can need. The caller must have found that the clock can be trusted."""
        old = delete(Erasure).where(col(Erasure.at) < to_milliseconds(self._now() - self._kept_for))
        await self._database.run(lambda session: session.exec(old))

    async def merge(self, erasures: Mapping[str, datetime]) -> None:
        await self._database.run(lambda session: self._merge_in(session, erasures))

    def _merge_in(self, session: Session, erasures: Mapping[str, datetime]) -> None:
        insert = self._database.insert(Erasure)
        keep_the_latest = insert.on_conflict_do_update(
            index_elements=["id"], set_={"at": insert.excluded.at}, where=insert.excluded.at > col(Erasure.at)
        )
        if rows := [{"id": erased, "at": to_milliseconds(at)} for erased, at in erasures.items()]:
            session.connection().execute(keep_the_latest, rows)

    def _record_in(self, session: Session, erased: Sequence[str]) -> None:
        self._merge_in(session, dict.fromkeys(erased, self._now()))

"""The timer's SQL: what is due. Any copy of the timer can fire any row."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import BigInteger, Index, bindparam, func
from sqlalchemy.orm import registry
from sqlmodel import Field, Session, SQLModel, col, delete, select, update

from kittycorner.domain.table.events import TableEvent
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.kind import root_of
from kittycorner.eventsourcing.projection import Projection, Row, Schema, SqlTable
from kittycorner.eventsourcing.support.batching import Batcher
from kittycorner.eventsourcing.support.tasks import Tasks
from kittycorner.runtime.database import Database
from kittycorner.runtime.milliseconds import from_milliseconds, to_milliseconds

SCHEMA = Schema("timer", Path(__file__).parent / "migrations")
# If the copy that claimed a reminder dies, another sends it after this long.
CLAIM = timedelta(seconds=2)
MOST_CLAIMED_AT_ONCE = 250
FURTHEST_AHEAD = timedelta(days=2)


class Model(SQLModel, registry=registry()):
    pass


class Reminder(Model, table=True):
    __tablename__ = "timer_reminders"
    __table_args__ = (Index("timer_reminders_due", "kind", "at"),)

    log: str = Field(primary_key=True)
    kind: str
    version: int
    turn: int
    at: int = Field(sa_type=BigInteger)
    claimed_until: int = Field(sa_type=BigInteger)


Change = dict[str, str | int | None]


def _row(kind: str, log: str, version: int, at: int | None, turn: int = 0) -> Change:
    return {"log": log, "kind": kind, "version": version, "turn": turn, "at": at, "claimed_until": 0}


def _turn_rows(log: str, table: Table, version: int) -> list[Row]:
    return [_row("table", log, version, to_milliseconds(table.remind_at), table.turn)] if table.remind_at else []


_REMINDERS = SqlTable("reminders", SCHEMA, Reminder, ("log",))
TURN_REMINDERS: Projection[Table, TableEvent] = Projection(_REMINDERS, _turn_rows, is_schedule=True)


def sweep_reminders(kind: str) -> Projection[Any, Any]:
    """Each is due at once, and the answer to it says when the next is."""
    return Projection(_REMINDERS, lambda log, _state, version: [_row(kind, log, version, at=0)], is_schedule=True)


class ReminderStore:
    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._changes: Batcher[Change, None] = Batcher(self._write, tasks)
        insert = database.insert(Reminder)
        self._upsert = insert.on_conflict_do_update(
            index_elements=["log"],
            set_={name: insert.excluded[name] for name in ("version", "turn", "at", "claimed_until")},
            where=col(Reminder.version) <= insert.excluded.version,
        )
        self._delete = delete(Reminder).where(
            col(Reminder.log) == bindparam("log"), col(Reminder.version) <= bindparam("version")
        )
        due = (
            select(Reminder.log)
            .where(col(Reminder.kind) == bindparam("of_kind"))
            .where((col(Reminder.at) <= bindparam("until")) | (col(Reminder.at) > bindparam("implausible")))
            .where(~col(Reminder.claimed_until).between(bindparam("now"), bindparam("longest_claim")))
            .order_by(col(Reminder.at))
            .limit(MOST_CLAIMED_AT_ONCE)
            .with_for_update(skip_locked=True)
        )
        claim = update(Reminder).where(col(Reminder.log).in_(due)).values(claimed_until=bindparam("claim_ends"))
        self._claim = claim.returning(Reminder)

    async def set(self, kind: str, log: str, version: int, at: datetime | None, turn: int = 0) -> None:
        """Sets a log's reminder, or clears it with None, unless one from a later version is there."""
        await self._changes.add(_row(kind, log, version, None if at is None else to_milliseconds(at), turn))

    async def claim(self, kind: str, until: datetime, now: datetime) -> Sequence[Reminder]:
        """The reminders with `at` up to `until` that no other copy is sending."""
        times = {"until": until, "now": now, "claim_ends": now + CLAIM}
        # Anything later than these was written while the clock was ahead.
        times |= {"longest_claim": now + 30 * CLAIM, "implausible": now + FURTHEST_AHEAD}
        values = {"of_kind": kind} | {name: to_milliseconds(time) for name, time in times.items()}
        rows = await self._database.run(lambda session: session.connection().execute(self._claim, values).all())
        return [Reminder(**row._asdict()) for row in rows]

    async def of_tables(self, rooms: Collection[str] | None) -> list[Reminder]:
        """Due or not, in these rooms or in all."""
        query = select(Reminder).where(Reminder.kind == "table")
        rows = await self._database.run(lambda session: session.exec(query).all())
        return [row for row in rows if rooms is None or root_of(row.log) in rooms]

    async def longest_overdue(self, now: datetime) -> timedelta:
        query = select(func.min(Reminder.at)).where(Reminder.kind == "table")
        earliest = await self._database.run(lambda session: session.exec(query).one())
        return max(now - from_milliseconds(earliest), timedelta()) if earliest else timedelta()

    async def _write(self, changes: list[Change]) -> list[None]:
        # Only a log's newest change counts. They go in order of id, so that two copies take locks in one order.
        by_version = sorted(changes, key=lambda change: (change["log"], change["version"]))
        newest = {change["log"]: change for change in by_version}.values()

        def write(session: Session) -> None:
            if kept := [change for change in newest if change["at"] is not None]:
                session.connection().execute(self._upsert, kept)
            if cleared := [change for change in newest if change["at"] is None]:
                session.connection().execute(self._delete, cleared)

        await self._database.run(write)
        return [None] * len(changes)

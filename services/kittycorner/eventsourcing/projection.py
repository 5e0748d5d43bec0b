"""SQL tables that hang on logs: projections, which can be rebuilt from them, and personal rows, which can't."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from sqlalchemy import ColumnElement, String, Table, and_, cast, false, or_, true
from sqlmodel import SQLModel

from kittycorner.eventsourcing.core.commit import EventT
from kittycorner.eventsourcing.core.decider import StateT

Row = Mapping[str, object]


@dataclass(frozen=True)
class Schema:
    """One service's SQL tables. No other service reads them."""

    service: str
    migrations: Path


@dataclass(frozen=True)
class SqlTable:
    name: str
    """What operators and backups call it."""
    schema: Schema
    model: type[SQLModel]
    id_columns: tuple[str, ...]
    """Their values, joined with dashes, are the id of the row's log."""
    person_columns: tuple[str, ...] = ()
    """In personal rows, the random ids of the people whom a row is about. Erasing any of them takes the row."""
    free_text: bool = False
    """Nothing says whom these personal rows name, so erasing any person in their family takes them all."""

    @property
    def table(self) -> Table:
        return self.model.metadata.tables[str(self.model.__tablename__)]

    @property
    def root_column(self) -> ColumnElement[str]:
        return self.table.c[self.id_columns[0]]

    def log_of(self, row: Row) -> str:
        return "-".join(str(row[name]) for name in self.id_columns)

    def row_is_about(self, row: Row, people: Collection[str]) -> bool:
        return bool(people) if self.free_text else any(str(row[name]) in people for name in self.person_columns)

    def is_about(self, people: Collection[str]) -> ColumnElement[bool]:
        if self.free_text and people:
            return true()
        return or_(false(), *(self.table.c[name].in_(people) for name in self.person_columns))

    def is_of(self, log_id: str) -> ColumnElement[bool]:
        root, *parts = log_id.split("-", len(self.id_columns) - 1)
        columns = (cast(self.table.c[name], String) for name in self.id_columns[1:])
        return and_(self.root_column == root, *(column == part for column, part in zip(columns, parts, strict=True)))


@dataclass(frozen=True)
class Projection(Generic[StateT, EventT]):
    table: SqlTable
    rows: Callable[[str, StateT, int], Iterable[Row]]
    """All the rows that a log calls for, given its id, state and version."""
    subscriber: str | None = None
    """The durable subscription that keeps them current. None if their service writes them as part of other work."""
    wakes: Callable[[EventT], bool] = lambda _event: True
    """The events that can change them."""
    is_schedule: bool = False
    """The rows say what is due, and their service moves them on and clears them. So they are only ever rebuilt."""
    comparable: Callable[[Row], Row] = lambda row: row
    """The part of a stored row that `verify` holds to the log."""

"""Making projections again from the logs. The services may run: a row that one changes meanwhile is left to it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Executable, bindparam
from sqlmodel import Session, delete, select

from kittycorner.eventsourcing.core.kind import root_of
from kittycorner.eventsourcing.projection import Row, SqlTable
from kittycorner.operations.installation import Installation
from kittycorner.operations.replay import Difference, FullReplay
from kittycorner.runtime.database import Database
from kittycorner.runtime.failure import Failure

# Short transactions, so that the services never wait long for SQLite's one writer.
ROWS_AT_ONCE = 500


@dataclass(frozen=True)
class Rebuilt:
    rows: dict[str, int]
    """How many the logs call for in each table."""
    broken: list[Difference]
    """The logs that can't be replayed. Their families keep their rows."""


async def rebuild(installation: Installation, names: Sequence[str] = ()) -> Rebuilt:
    """With no names, it rebuilds every projection, and deletes the snapshots too."""
    known = installation.catalogue.projected
    if unknown := set(names) - known.keys():
        raise Failure(f"No view is called {min(unknown)}. Choose from {', '.join(known)}.")
    if not names:
        await installation.store.delete_snapshots()
    tables = {name: known[name] for name in names or known}
    before = {name: await stored_rows(installation, table, create=True) for name, table in tables.items()}
    in_sql = {
        root for table in installation.catalogue.personal_rows.values() for root in await roots_in(installation, table)
    }
    replay = FullReplay(installation.catalogue, tables)
    await replay.read(installation, "Rebuilding")
    unreadable, counts = {log.root for log in replay.broken}, {}
    for name, table in tables.items():
        wanted = [row for log in replay.logs for row in replay.rows(log, name)]
        wanted += _for_lost_logs(installation, replay, name, in_sql | set(map(table.log_of, before[name])))
        stored, wanted = (
            [row for row in rows if root_of(table.log_of(row)) not in unreadable] for rows in (before[name], wanted)
        )
        await _correct(await installation.database(table.schema), table, stored, wanted)
        counts[name] = len(wanted)
    return Rebuilt(counts, list(replay.broken.values()))


async def stored_rows(installation: Installation, table: SqlTable, *, create: bool = False) -> list[Row]:
    def read(session: Session) -> list[Row]:
        if create:  # The migrations believe that a table exists even after somebody has dropped it.
            table.table.create(session.connection(), checkfirst=True)
        query = table.table.select().order_by(*table.table.primary_key)
        return [dict(row) for row in session.connection().execute(query).mappings()]

    return await (await installation.database(table.schema)).run(read)


async def roots_in(installation: Installation, table: SqlTable) -> set[str]:
    database = await installation.database(table.schema)
    return await database.run(lambda session: set(session.exec(select(table.root_column).distinct())))


def _for_lost_logs(installation: Installation, replay: FullReplay, table: str, ids: Iterable[str]) -> Iterator[Row]:
    """A family with no log stays on the schedule, so that its owner deletes what it has left in SQL."""
    catalogue = installation.catalogue
    roots = catalogue.retentions
    for log in filter(None, map(catalogue.find, ids)):
        if log.kind in roots and log not in replay.logs:
            for projection in catalogue[log.kind].projections:
                if projection.is_schedule and projection.table.name == table:
                    yield from projection.rows(log.id, None, 0)


async def _correct(database: Database, table: SqlTable, stored: Sequence[Row], wanted: Sequence[Row]) -> None:
    columns = table.table.columns
    unchanged = (
        column.is_not_distinct_from(bindparam(column.name)) if column.nullable else column == bindparam(column.name)
        for column in columns
    )
    drop, add = delete(table.table).where(*unchanged), database.insert(table.model).on_conflict_do_nothing()
    has, needs = (
        {tuple(row[column.name] for column in table.table.primary_key): row for row in rows}
        for rows in (stored, wanted)
    )
    # A row's deletion and its replacement share a transaction, so an interruption can't lose a reminder.
    keys = sorted((key for key in has.keys() | needs.keys() if has.get(key) != needs.get(key)), key=repr)
    for start in range(0, len(keys), ROWS_AT_ONCE):
        batch = keys[start : start + ROWS_AT_ONCE]
        steps = [
            (drop, [has[key] for key in batch if key in has]),
            (add, [needs[key] for key in batch if key in needs]),
        ]
        await database.run(partial(_execute, steps))


def _execute(steps: Sequence[tuple[Executable, list[Row]]], session: Session) -> None:
    for statement, rows in steps:
        if rows:
            session.connection().execute(statement, rows)

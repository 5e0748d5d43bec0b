"""`kittycorner rebuild`. It is safe while the services run: a row that one of them changes meanwhile is left to it."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Executable, Table, bindparam
from sqlmodel import Session, delete, select

from kittycorner.domain.shared.ids import room_of
from kittycorner.domain.table.evolve import TABLE_LOG
from kittycorner.lobby.store import Name
from kittycorner.operations.installation import database_of, installation
from kittycorner.operations.replay import Difference, Survey
from kittycorner.operations.terminal import counted, print_summary
from kittycorner.operations.views import VIEWS, Facts, Row, View
from kittycorner.runtime.database import Database
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings

# Short transactions, so that the services never wait long for SQLite's one writer.
ROWS_AT_ONCE = 500


async def rebuild_views(settings: Settings, names: Sequence[str], as_json: bool) -> None:
    async with installation(settings) as runtime:
        counts, broken = await rebuild(runtime, names)
    listed = ", ".join(f"{name} ({counted(count, 'row')})" for name, count in counts.items())
    print_summary(counts, as_json, f"Rebuilt {listed}.")
    if broken:
        raise Failure(f"The rooms of {counted(len(broken), 'broken log')} kept their rows. The first: {broken[0]}.")


async def rebuild(runtime: Runtime, names: Sequence[str]) -> tuple[dict[str, int], list[Difference]]:
    """How many rows the logs call for in each view, and the logs that can't be replayed."""
    views = {name: VIEWS[name] for name in names}
    databases = {name: await database_of(runtime, view.service) for name, view in views.items()}
    before = {name: await databases[name].run(partial(_stored_rows, view)) for name, view in views.items()}
    lobby = await database_of(runtime, "lobby")
    in_sql = set(await lobby.run(lambda session: session.exec(select(Name.room).distinct()).all()))
    in_sql |= {str(row["log"]) for row in before.get("reminders", ()) if row["kind"] == "room"}
    survey = Survey(TABLE_LOG.apply)
    await survey.read(runtime.store, "Rebuilding")
    facts = Facts(survey, runtime.now(), in_sql)
    counts = {name: await _correct(databases[name], view, before[name], facts) for name, view in views.items()}
    return counts, list(survey.broken.values())


def _table_of(view: View) -> Table:
    return view.model.metadata.tables[str(view.model.__tablename__)]


def _stored_rows(view: View, session: Session) -> list[Row]:
    # The migrations believe that a table exists even after somebody has dropped it.
    _table_of(view).create(session.connection(), checkfirst=True)
    return [dict(row) for row in session.connection().execute(_table_of(view).select()).mappings()]


async def _correct(database: Database, view: View, before: list[Row], facts: Facts) -> int:
    table = _table_of(view)
    unreadable = {log.root for log in facts.logs.broken}

    def by_values(rows: Sequence[Row]) -> dict[tuple[object, ...], Row]:
        known = (row for row in rows if room_of(str(row[view.room_column])) not in unreadable)
        return {tuple(row[column.name] for column in table.columns): row for row in known}

    stored, wanted = by_values(before), by_values(list(view.rows(facts)))
    unchanged = (
        column.is_not_distinct_from(bindparam(column.name)) if column.nullable else column == bindparam(column.name)
        for column in table.columns
    )
    drop, add = delete(table).where(*unchanged), database.insert(view.model).on_conflict_do_nothing()

    def by_key(rows: dict[tuple[object, ...], Row], but: dict[tuple[object, ...], Row]) -> dict[str, Row]:
        differing = (row for values, row in rows.items() if values not in but)
        return {repr([row[column.name] for column in table.primary_key]): row for row in differing}

    # A row's deletion and its replacement share a transaction, so an interruption can't lose a reminder.
    wrong, missing = by_key(stored, wanted), by_key(wanted, stored)
    keys = sorted(wrong.keys() | missing.keys())
    for start in range(0, len(keys), ROWS_AT_ONCE):
        batch = keys[start : start + ROWS_AT_ONCE]
        steps = [(drop, [wrong[key] for key in batch if key in wrong])]
        await database.run(partial(_execute, [*steps, (add, [missing[key] for key in batch if key in missing])]))
    return len(wanted)


def _execute(steps: Sequence[tuple[Executable, list[Row]]], session: Session) -> None:
    for statement, rows in steps:
        if rows:
            session.connection().execute(statement, rows)

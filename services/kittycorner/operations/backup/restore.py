"""Restoring a backup, while the services are stopped."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path

from sqlalchemy import Executable
from sqlmodel import Session, delete

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.projection import Row, SqlTable
from kittycorner.eventsourcing.store.interface import START, Conflict, Cursor, Entry
from kittycorner.operations.audit import record
from kittycorner.operations.backup.file import Stored, lines_in, start_of
from kittycorner.operations.backup.inventory import Inventory
from kittycorner.operations.backup.key import key_to_adopt
from kittycorner.operations.backup.plan import Plan
from kittycorner.operations.installation import Installation, Progress, open_installation
from kittycorner.operations.rebuild import rebuild, roots_in
from kittycorner.runtime import data_folder, unfinished_restore
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.settings import Settings
from kittycorner.timer import store as timer
from kittycorner.timer.uptime_store import UptimeStore

ENTRIES_AT_ONCE = 20_000
LOGS_AT_ONCE = 100


@dataclass(frozen=True)
class Restored:
    """Counts of logs by kind, and of personal rows by table."""

    logs: dict[str, int]
    personal_rows: dict[str, int]
    expired: dict[str, int]
    erased: dict[str, int]
    rows_erased: dict[str, int]


async def restore(settings: Settings, progress: Progress, path: Path, new_key: bool, replace: bool) -> Restored:
    # These name a missing file, or a wrong key, before a data folder is made.
    start = start_of(path)
    key = None if new_key else key_to_adopt(settings, path, start)
    async with _stopped(settings, progress, to_restore=True) as installation:
        store, present = installation.store, await _inventory_of(installation)
        plan = Plan(installation, path, present)
        if plan.conflicts and not replace:
            log, cause = next(iter(plan.conflicts.items()))
            raise Failure(
                f"The log of {log.id} is stored here, and {cause}. Pass --replace to go back to the backup and delete "
                "what was played since, or --names-only to keep the logs and restore only names and notes."
            )
        try:
            await unfinished_restore.mark(store)
            if key:
                data_folder.store_key(settings.data, key)
            # The SQL comes first, because it keeps the erasures that the logs about to be purged tell of.
            rows = await _store_personal_rows(installation, plan, plan.keeping_rows(), in_place_of_others=True)
            await UptimeStore(await installation.database(timer.SCHEMA)).forget_uptimes()
            for root in plan.purged:
                await store.purge(root)
            ends = {log: stored.end for log, stored in present.logs.items() if log.root not in plan.purged}
            await _append_all(installation, path, plan, ends)
            await rebuild(installation)
            await record(installation, "restored a backup")
            await unfinished_restore.clear(store)
        except Conflict:
            raise Failure("Something else is writing to these logs. Stop it, then restore again.") from None
        except Outage as outage:
            raise Failure(f"The restore stopped part way ({outage}). Run it again.") from None
    roots = [one.counted_as for one in installation.catalogue if one.retention and one.counted_as]
    left_out = map(installation.count, (plan.expired, plan.erased, plan.rows_erased))
    return Restored(installation.count(plan.logs), rows, *({name: one[name] for name in roots} for one in left_out))


async def restore_personal_rows(settings: Settings, progress: Progress, path: Path) -> dict[str, int]:
    """For when the SQL is lost, but the logs aren't."""
    if not start_of(path).with_names:
        raise Failure(f"{path} was made without names.")
    async with _stopped(settings, progress, to_restore=False) as installation:
        plan = Plan(installation, path, await _inventory_of(installation))
        rows = await _store_personal_rows(installation, plan, plan.keeping_rows_here(), in_place_of_others=False)
        await rebuild(installation)
        await record(installation, "restored names")
    return rows


@asynccontextmanager
async def _stopped(settings: Settings, progress: Progress, *, to_restore: bool) -> AsyncIterator[Installation]:
    with ExitStack() as held:
        if not settings.nats_url:
            held.enter_context(data_folder.claimed(settings.data))
        async with open_installation(settings, progress, to_restore=to_restore) as installation:
            if settings.nats_url and await installation.services_are_running():
                raise Failure("Kittycorner's services are running on this NATS. Stop them all, then restore.")
            yield installation


async def _inventory_of(installation: Installation) -> Inventory:
    present = Inventory(installation.catalogue, await (await installation.erasures()).read())
    await installation.scan("Reading", present.take)
    return present


async def _store_personal_rows(
    installation: Installation, plan: Plan, roots: set[str], *, in_place_of_others: bool
) -> dict[str, int]:
    """A row that is here already stays, since it may have been corrected since."""
    await (await installation.erasures()).merge(plan.erasures)
    counts = {}
    for name, table in installation.catalogue.personal_rows.items():
        database = await installation.database(table.schema)
        lines = (line for line in plan.backup.personal if line.table == name and table.log_of(line.row) in roots)
        rows = [
            table.model.model_validate(line.row).model_dump()
            for line in lines
            if not table.row_is_about(line.row, plan.erased_people.get(table.log_of(line.row), ()))
        ]
        others = await roots_in(installation, table) - roots if in_place_of_others else set()
        await database.run(partial(_delete, table, others, plan.erased_people))
        await database.run(partial(_insert, database.insert(table.model).on_conflict_do_nothing(), rows))
        await database.scrub()
        counts[name] = len(rows)
    return counts


def _delete(table: SqlTable, roots: set[str], people: Mapping[str, Collection[str]], session: Session) -> None:
    for root in roots:
        session.exec(delete(table.model).where(table.root_column == root))
    for root, erased in people.items():
        session.exec(delete(table.model).where(table.root_column == root, table.is_about(list(erased))))


def _insert(insert: Executable, rows: Sequence[Row], session: Session) -> None:
    if rows:
        session.connection().execute(insert, rows)


async def _append_all(installation: Installation, path: Path, plan: Plan, ends: dict[LogId, Cursor]) -> None:
    async def append(logs: Iterator[list[Entry]]) -> None:
        for entries in logs:
            for entry in entries:
                end = ends.get(entry.log, START)
                if plan.is_missing(entry, end):
                    ends[entry.log] = (await installation.store.append(entry.log, entry.data, end)).cursor
            advance(len(entries))

    stored = chain((line.entry() for line in lines_in(path) if isinstance(line, Stored)), plan.added)
    with installation.progress("Restoring", sum(log.end.version for log in plan.backup.logs.values())) as advance:
        while page := list(islice(stored, ENTRIES_AT_ONCE)):
            by_log: dict[LogId, list[Entry]] = {}
            for entry in page:
                by_log.setdefault(entry.log, []).append(entry)
            waiting = iter(by_log.values())
            for failure in await asyncio.gather(
                *(append(waiting) for _ in range(LOGS_AT_ONCE)), return_exceptions=True
            ):
                if failure:
                    raise failure

"""`kittycorner restore`."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager
from itertools import chain, islice
from pathlib import Path

from sqlmodel import Session, col, delete, select

from kittycorner.domain.shared.ids import is_profile_id
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import START, Conflict, Cursor, Entry, EventStore
from kittycorner.lobby.store import Name, Pair
from kittycorner.operations.backup.file import Stored, lines_in, start_of
from kittycorner.operations.backup.key import key_to_adopt
from kittycorner.operations.backup.plan import Inventory, Plan
from kittycorner.operations.installation import database_of, installation, services_are_running
from kittycorner.operations.rebuild import rebuild
from kittycorner.operations.terminal import count_logs, counted, in_words, print_summary, progress
from kittycorner.operations.views import VIEWS
from kittycorner.runtime import data_folder, unfinished_restore
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings

ENTRIES_AT_ONCE = 20_000
LOGS_AT_ONCE = 100
PERSONAL: dict[str, type[Name | Pair]] = {"names": Name, "pairs": Pair}


async def restore_backup(settings: Settings, path: Path, new_key: bool, replace: bool, as_json: bool) -> None:
    # These name a missing file, or a wrong key, before a data folder is made.
    start = start_of(path)
    key = None if new_key else key_to_adopt(settings, path, start)
    async with _stopped(settings, to_restore=True) as runtime:
        erasures, present = await _read_installation(runtime)
        plan = Plan(path, present, settings, runtime.now())
        for log, cause in () if replace else plan.conflicts.items():
            raise Failure(
                f"The log of {log.id} is stored here, and {cause}. Pass --replace to go back to the backup and delete "
                "what was played since, or --names-only to keep the logs and restore only names and notes."
            )
        try:
            await unfinished_restore.mark(runtime.store)
            if key:
                data_folder.store_key(settings.data, key)
            # The SQL comes first, because it keeps the erasures that the logs about to be purged tell of.
            names = await _store_personal(runtime, erasures, plan, plan.named_rooms())
            for room in plan.purged:
                await runtime.store.purge(room)
            ends = {log: stored.end for log, stored in present.logs.items() if log.root not in plan.purged}
            await _append_all(runtime.store, path, plan, ends)
            await rebuild(runtime, list(VIEWS))
            await unfinished_restore.clear(runtime.store)
        except Conflict:
            raise Failure("Something else is writing to these logs. Stop it, then restore again.") from None
        except Outage as outage:
            raise Failure(f"The restore stopped part way ({outage}). Run it again.") from None
    landed, profiles = count_logs(plan.logs) | {"names": names}, sum(map(is_profile_id, plan.expired))
    expired = in_words({"rooms": len(plan.expired) - profiles, "profiles": profiles})
    summary = f"Restored {in_words(landed)}. Retention left out {expired}."
    if plan.erased_rooms or plan.erased_profiles:
        owners, classes = counted(len(plan.erased_profiles), "profile"), counted(len(plan.erased_rooms), "room")
        summary += f" Erased since the backup, and so left out: {owners} and the names of {classes}."
    print_summary(landed | {"expired": len(plan.expired)}, as_json, summary)


async def restore_names(settings: Settings, path: Path, as_json: bool) -> None:
    if not start_of(path).with_names:
        raise Failure(f"{path} was made without names.")
    async with _stopped(settings, to_restore=False) as runtime:
        erasures, present = await _read_installation(runtime)
        plan = Plan(path, present, settings, runtime.now())
        names = await _store_personal(runtime, erasures, plan, plan.named_rooms_here(), in_place_of_others=False)
        await rebuild(runtime, list(VIEWS))
    print_summary({"names": names}, as_json, f"Restored {counted(names, 'name')}, and rebuilt the SQL views.")


@asynccontextmanager
async def _stopped(settings: Settings, *, to_restore: bool) -> AsyncIterator[Runtime]:
    with ExitStack() as held:
        if not settings.nats_url:
            held.enter_context(data_folder.claimed(settings.data))
        async with installation(settings, to_restore=to_restore) as runtime:
            if settings.nats_url and await services_are_running(runtime):
                raise Failure("Kittycorner's services are running on this NATS. Stop them all, then restore.")
            yield runtime


async def _read_installation(runtime: Runtime) -> tuple[ErasureStore, Inventory]:
    await database_of(runtime, "lobby")
    erasures = await ErasureStore.open(runtime, patient=False)
    present = Inventory(await erasures.read())
    await present.read_bus(runtime.store)
    return erasures, present


async def _store_personal(
    runtime: Runtime, erasures: ErasureStore, plan: Plan, rooms: set[str], *, in_place_of_others: bool = True
) -> int:
    """Gives the number of names. A row that is here already stays, since it may have been corrected since."""
    database, lines = await database_of(runtime, "lobby"), plan.personal(rooms)

    def store(session: Session) -> None:
        erasures.merge_in(session, plan.erasures)
        for table, model in PERSONAL.items():
            for other in set(session.exec(select(model.room).distinct())) - rooms if in_place_of_others else ():
                session.exec(delete(model).where(col(model.room) == other))
            if rows := [model.model_validate(line.row).model_dump() for line in lines if line.table == table]:
                session.connection().execute(database.insert(model).on_conflict_do_nothing(), rows)

    await database.run(store)
    await database.scrub()
    return sum(line.table == "names" for line in lines)


async def _append_all(store: EventStore, path: Path, plan: Plan, ends: dict[LogId, Cursor]) -> None:
    async def append(logs: Iterator[list[Entry]]) -> None:
        for entries in logs:
            for entry in entries:
                end = ends.get(entry.log, START)
                if entry.log in plan.logs and entry.cursor.version > end.version:
                    ends[entry.log] = (await store.append(entry.log, entry.data, end)).cursor
            advance(len(entries))

    stored = chain((line.entry() for line in lines_in(path) if isinstance(line, Stored)), plan.added)
    with progress("Restoring", plan.entries) as advance:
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

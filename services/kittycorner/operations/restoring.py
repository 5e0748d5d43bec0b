"""`kittycorner restore`."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import timedelta
from functools import partial
from itertools import islice
from pathlib import Path

from sqlmodel import Session

from kittycorner.domain.shared.ids import is_profile_id
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import START, Conflict, Cursor, Entry, EventStore
from kittycorner.lobby.retention import retention_of
from kittycorner.lobby.store import Name, Pair
from kittycorner.operations.backup_file import Personal, Stored, lines_in
from kittycorner.operations.installation import database_of, installation, services_are_running
from kittycorner.operations.rebuilding import rebuild
from kittycorner.operations.restore_plan import Contents, Plan, trails_in
from kittycorner.operations.terminal import count_logs, in_words, print_summary, progress
from kittycorner.operations.views import VIEWS
from kittycorner.runtime import data_folder
from kittycorner.runtime.failure import Failure
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings

ENTRIES_AT_ONCE = 20_000
LOGS_AT_ONCE = 100


async def restore_backup(settings: Settings, path: Path, as_json: bool) -> None:
    # This names a missing file, or one that isn't a backup, before a data folder is made for it.
    next(lines_in(path))
    with ExitStack() as held:
        if not settings.nats_url:
            held.enter_context(data_folder.claimed(settings.data))
        async with installation(settings, to_restore=True) as runtime:
            # They would act on half a log: start its tables afresh, or time out a turn that was played long ago.
            if settings.nats_url and await services_are_running(runtime):
                raise Failure("Kittycorner's services are running on this NATS. Stop them all, then restore.")
            plan = await _restore(runtime, path)
    landed = count_logs(plan.logs) | {"names": sum(line.table == "names" for line in plan.personal)}
    profiles = sum(map(is_profile_id, plan.expired))
    left_out = in_words({"rooms": len(plan.expired) - profiles, "profiles": profiles})
    summary = f"Restored {in_words(landed)}. Retention left out {left_out}."
    print_summary(landed | {"expired": len(plan.expired)}, as_json, summary)


async def _restore(runtime: Runtime, path: Path) -> Plan:
    database = await database_of(runtime, "lobby")
    present = await trails_in(runtime.store)
    profiles_kept_for = timedelta(days=runtime.settings.keep_profiles_days)
    plan = Contents(path, present).plan(retention_of(runtime.settings), profiles_kept_for, runtime.now())
    try:
        for room in plan.expired & {log.root for log in present}:
            await runtime.store.purge(room)
        await _append_all(runtime.store, path, plan, {log: trail.end for log, trail in present.items()})
        await database.run(partial(_store_personal, plan.personal))
        await rebuild(runtime, list(VIEWS))
    except Conflict:
        raise Failure("Something else is writing to these logs. Stop it, then restore again.") from None
    except Outage as outage:
        raise Failure(f"The restore stopped part way ({outage}). Run it again before you start anything.") from None
    return plan


async def _append_all(store: EventStore, path: Path, plan: Plan, ends: dict[LogId, Cursor]) -> None:
    async def append(logs: Iterator[list[Entry]]) -> None:
        for entries in logs:
            for entry in entries:
                end = ends.get(entry.log, START)
                if entry.log in plan.logs and entry.cursor.version > end.version:
                    ends[entry.log] = (await store.append(entry.log, entry.data, end)).cursor
            advance(len(entries))

    stored = (line.entry() for line in lines_in(path) if isinstance(line, Stored))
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


def _store_personal(lines: list[Personal], session: Session) -> None:
    for line in lines:
        session.merge(Name.model_validate(line.row) if line.table == "names" else Pair.model_validate(line.row))

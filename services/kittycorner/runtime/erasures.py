"""Recording erasures, and deleting the records that no restore can need any more."""

from contextlib import suppress
from datetime import timedelta

from kittycorner.domain.erasure import Erasure
from kittycorner.domain.shared.ids import erasures_of
from kittycorner.eventsourcing.store.interface import START, Conflict, EventStore
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings

PRUNE_SECONDS = 86_400
# Longer than a lesson can be saved for, which is how long after a backup its room could still have been open.
MARGIN = timedelta(days=60)


async def record(store: EventStore, erasure: Erasure) -> None:
    with suppress(Conflict):  # It is recorded already.
        await store.append(erasure.log, erasure.data, START)


def prune_daily(runtime: Runtime) -> None:
    async def prune() -> None:
        oldest_needed = erasures_of((runtime.now() - _needed_for(runtime.settings)).date())
        for day in {log.root for log in await runtime.store.logs("erasure")}:
            if day < oldest_needed:
                await runtime.store.purge(day)

    runtime.tasks.repeat(prune, every=PRUNE_SECONDS)


def _needed_for(settings: Settings) -> timedelta:
    """After this long, a restore leaves what was erased out of any earlier backup, for being past its time."""
    names = timedelta(days=settings.keep_names_days, seconds=settings.room_idle_seconds)
    return max(names, timedelta(days=settings.keep_profiles_days)) + MARGIN

"""Reading a log's stored entries, and hearing of new ones."""

import asyncio

from kittycorner.domain.audit.events import Action
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import Entry
from kittycorner.operations.audit import record
from kittycorner.operations.installation import Installation
from kittycorner.runtime.failure import Failure


async def entries_of(installation: Installation, log: LogId, action: Action) -> list[Entry]:
    entries = await _stored(installation, log)
    await record(installation, action, [log.id])
    return entries


async def watch(installation: Installation, only: LogId | None) -> asyncio.Queue[Entry]:
    """Watching a root takes in its whole family."""
    heard: asyncio.Queue[Entry] = asyncio.Queue()

    def hear(entry: Entry) -> None:
        if only is None or only.id == only.root or entry.log == only:
            heard.put_nowait(entry)

    if only:
        await _stored(installation, installation.catalogue.root_of(only))
    await record(installation, "followed logs", [only.id] if only else [])
    await installation.store.watch(only.root if only else None, hear)
    return heard


async def _stored(installation: Installation, log: LogId) -> list[Entry]:
    if entries := await installation.store.read(log):
        return entries
    raise Failure(f"No {log.kind} {log.id} is stored.")

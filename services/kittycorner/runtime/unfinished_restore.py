"""The mark that a restore leaves while it writes. It is a log, so that every process of a district sees it."""

from contextlib import suppress

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.eventsourcing.store.interface import START, Conflict, EventStore

RESTORE_LOG = LogId("restore", "RESTORE")


async def mark(store: EventStore) -> None:
    with suppress(Conflict):  # An earlier attempt left it.
        await store.append(RESTORE_LOG, b"{}", START)


async def clear(store: EventStore) -> None:
    await store.purge(RESTORE_LOG.id)


async def is_marked(store: EventStore) -> bool:
    return bool(await store.read(RESTORE_LOG))


async def refuse_if_marked(store: EventStore) -> None:
    """A service would act on half a log: start its tables afresh, or time out a turn that was played long ago."""
    if await is_marked(store):
        raise Misconfigured("A restore hasn't finished, so the logs are incomplete. Run `kittycorner restore` again.")

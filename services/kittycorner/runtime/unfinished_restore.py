"""The mark that a restore leaves while it writes. It is a log, so that every process of a district sees it."""

from contextlib import suppress

from kittycorner.domain.shared.ids import RESTORE_LOG
from kittycorner.eventsourcing.errors import Misconfigured
from kittycorner.eventsourcing.store.interface import START, Bus, Conflict


async def mark(bus: Bus) -> None:
    with suppress(Conflict):  # An earlier attempt left it.
        await bus.append(RESTORE_LOG, b"{}", START)


async def clear(bus: Bus) -> None:
    await bus.purge(RESTORE_LOG.id)


async def is_marked(bus: Bus) -> bool:
    return bool(await bus.read(RESTORE_LOG))


async def refuse_if_marked(bus: Bus) -> None:
    """A service would act on half a log: start its tables afresh, or time out a turn that was played long ago."""
    if await is_marked(bus):
        raise Misconfigured("A restore hasn't finished, so the logs are incomplete. Run `kittycorner restore` again.")

"""Usage by school and week."""

from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.usage.commands import ReadUsage, SchoolWeek
from kittycorner.domain.usage.log import USAGE_LOG
from kittycorner.operations.audit import record
from kittycorner.operations.installation import Installation
from kittycorner.runtime.failure import Failure
from kittycorner.scoreboard.store import SCHEMA, UsageStore
from kittycorner.scoreboard.usage import UsageCounter


async def usage(installation: Installation) -> list[SchoolWeek]:
    totals = UsageStore(await installation.database(SCHEMA))
    if not await installation.services_are_running():
        await _count_for_the_scoreboard(installation)
    await record(installation, "read usage")
    return (await totals.read(ReadUsage())).rows


async def _count_for_the_scoreboard(installation: Installation) -> None:
    """It may have stopped while it was behind, or never have run since an upgrade."""
    counter, rooms = UsageCounter(installation.runtime), await installation.store.logs(ROOM_LOG.name)
    with installation.progress("Counting", len(rooms)) as advance:
        for log in rooms:
            try:
                if room := await installation.state_of(ROOM_LOG, log.id):
                    await counter.count(room)
            except (ValueError, LookupError):
                raise Failure(f"The games of {log.id} can't be counted. Run `kittycorner verify`.") from None
            advance(1)
    for log in await installation.store.logs(USAGE_LOG.name):
        await installation.project(USAGE_LOG, log.id)

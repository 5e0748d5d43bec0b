"""Carries out a kind's retention, in the service that owns it, whenever the timer says that something may be due."""

from datetime import datetime, timedelta
from typing import Generic

from kittycorner.eventsourcing.core.commit import EventT
from kittycorner.eventsourcing.core.decider import StateT
from kittycorner.eventsourcing.core.kind import LogKind
from kittycorner.eventsourcing.core.retention import ForgetRows, NextRun, Retention, Sweep
from kittycorner.runtime.erasures import ErasureStore
from kittycorner.runtime.runtime import Runtime

# However far off a family's next step is, a shorter setting takes effect within this long.
LONGEST_BETWEEN_SWEEPS = timedelta(days=1)
WHILE_CLOCKS_DISAGREE = timedelta(minutes=5)


class RetentionSweeper(Generic[StateT, EventT]):
    """A kind with steps of its own, such as closing before it is deleted, overrides `advance` or `before_purge`."""

    def __init__(self, runtime: Runtime, kind: LogKind[StateT, EventT], erasures: ErasureStore) -> None:
        self.runtime = runtime
        self.logs = runtime.repository(kind)
        self.erasures = erasures
        self.retention: Retention[StateT, EventT] = runtime.catalogue.retentions[kind.name]
        self._personal_rows = runtime.catalogue[kind.name].personal_rows

    async def sweep(self, request: Sweep) -> NextRun:
        if not self.runtime.clock.can_be_trusted(request.sent_at):
            return NextRun(at=request.sent_at + WHILE_CLOCKS_DISAGREE)
        root = request.log
        state = (await self.logs.read(root)).state
        if state is not None and (due := await self.advance(root, state)):
            return NextRun(at=min(due, self.runtime.now() + LONGEST_BETWEEN_SWEEPS))
        # This may take longer than a request may, and starting again would never get further.
        await self.runtime.tasks.single_flight(("purging", root), lambda: self._purge(root, state))
        return NextRun(at=None)

    async def advance(self, root: str, state: StateT) -> datetime | None:
        """Does what is due, and gives the time of the next step. None means that the family is to be purged now."""
        expiry, now = self.retention.expiry(state, None), self.runtime.now()
        if expiry.logs <= now:
            return None
        if now < expiry.personal_rows:
            return min(expiry.logs, expiry.personal_rows)
        await self.erasures.erase(self._personal_rows, root)
        await self.logs.execute(root, lambda latest, _: () if latest is None else self.retention.note_erasure(latest))
        return expiry.logs

    async def before_purge(self, root: str, state: StateT) -> None:
        """It may be cut short, so it must be safe to repeat."""
        await self.erasures.record(root)
        await self.erasures.prune()

    async def _purge(self, root: str, state: StateT | None) -> None:
        # With no log, this finishes a purge that was interrupted. Or the log was lost, and a restore must be free to
        # bring everything back, so nothing goes on record.
        if state is not None:
            await self.before_purge(root, state)
        await self.runtime.store.purge(root)
        await self.erasures.erase(self._personal_rows, root, on_record=False)
        family = (one for one in self.runtime.catalogue if one.kind.lineage[0] is self.logs.kind)
        for name in sorted({each.table.name for one in family for each in one.projections if not each.is_schedule}):
            await self.runtime.ask(ForgetRows(projection=name, root=root))

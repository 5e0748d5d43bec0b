"""Adding to the audit trail."""

from kittycorner.domain.audit.commands import RecordAction
from kittycorner.domain.audit.decide import decide
from kittycorner.domain.audit.log import AUDIT_LOG, day_id
from kittycorner.eventsourcing.core.request import Done
from kittycorner.runtime.runtime import Runtime


async def record_action(runtime: Runtime, command: RecordAction) -> Done:
    await runtime.repository(AUDIT_LOG).execute(day_id(runtime.now()), lambda day, now: decide(day, command, now))
    return Done()

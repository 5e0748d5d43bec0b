"""What goes into the audit trail."""

from datetime import datetime, timedelta

from kittycorner.domain.audit.commands import RecordAction
from kittycorner.domain.audit.events import OperatorActed
from kittycorner.domain.audit.log import AuditDay
from kittycorner.eventsourcing.core.decider import Decision
from kittycorner.eventsourcing.core.refusal import Refusal

REPEAT_WITHIN = timedelta(minutes=1)


def decide(day: AuditDay | None, command: RecordAction, now: datetime) -> Decision[OperatorActed]:
    """Doing the same thing again at once adds nothing, so neither does a retry or a reload."""
    if command.actor.role != "operator":
        return Refusal(code="not_an_operator")
    acted = OperatorActed(operator=command.actor.id, **command.model_dump(exclude={"actor", "command"}))
    last = next((entry for entry in reversed(day or ()) if entry.event.operator == acted.operator), None)
    return [] if last and last.event == acted and abs(now - last.at) < REPEAT_WITHIN else [acted]

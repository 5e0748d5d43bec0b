"""What the audit trail answers."""

from kittycorner.domain.audit.events import Action, Channel
from kittycorner.domain.shared.actor import Command
from kittycorner.eventsourcing.core.request import Done


class RecordAction(Command[Done]):
    service = "lobby"
    answer = Done
    channel: Channel
    action: Action
    about: tuple[str, ...] = ()
    school: str | None = None

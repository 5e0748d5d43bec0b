"""What every log has in common: commits of events, and a pure way to fold them into a state."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, Literal, TypeVar

from kittycorner.domain.shared.ids import KindName, LogId
from kittycorner.eventsourcing.core.message import Message

StateT = TypeVar("StateT")
EventT = TypeVar("EventT")


class CommandId(Message):
    """Recognises a repeated command. Both parts are keyed hashes, so they reveal neither key nor body."""

    key: str
    body: str


class Commit(Message, Generic[EventT]):
    """One stored message: all the events of one command."""

    # A reader refuses a later schema than its own, so an old service never misreads a new log.
    schema_version: Literal[1] = 1
    at: datetime
    command: CommandId | None = None
    events: tuple[EventT, ...]


@dataclass(frozen=True)
class LogKind(Generic[StateT, EventT]):
    """How to read one kind of log. A log that doesn't exist yet has the state None."""

    kind: KindName
    commit: type[Commit[EventT]]
    evolve: Callable[[StateT | None, EventT, datetime], StateT]
    may_be_purged: Callable[[StateT, float], bool] = lambda _state, _seconds: False
    """Whether retention could have deleted a log that was last seen in this state, so many seconds ago."""

    def log(self, log_id: str) -> LogId:
        return LogId(self.kind, log_id)

    def apply(self, state: StateT | None, commit: Commit[EventT]) -> StateT | None:
        for event in commit.events:
            state = self.evolve(state, event, commit.at)
        return state

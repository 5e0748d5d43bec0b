"""Kinds of log, and the ids of logs."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from kittycorner.eventsourcing.core.commit import SCHEMA_VERSION, Commit, EventT
from kittycorner.eventsourcing.core.decider import Evolve, StateT
from kittycorner.eventsourcing.core.upcasting import Upcaster, upcast

ROOT_ID = "[A-Za-z0-9]+"
"""An id is part of a NATS subject, where a dot or a wildcard would mean something else."""


class LogId(NamedTuple):
    kind: str
    id: str

    @property
    def root(self) -> str:
        return root_of(self.id)


def root_of(log_id: str) -> str:
    """A child's id is its parent's, a dash, and its own part.

    The logs under one root id are a family: they share a shard, are watched together, and are purged together.
    """
    return log_id.partition("-")[0]


@dataclass(frozen=True, kw_only=True, eq=False)
class LogKind(Generic[StateT, EventT]):
    """How one kind of log is named and read."""

    name: str
    """It is stored with every entry, so it never changes."""
    id_pattern: str
    """A regular expression. For a child, it covers only the part after the parent's id and the dash."""
    example_id: str
    parent: "LogKind[Any, Any] | None" = None
    commit: type[Commit[EventT]]
    evolve: Evolve[StateT, EventT]
    is_terminal: Callable[[StateT], bool] = lambda _state: False
    """Whether no commit may follow."""
    upcasters: Mapping[int, Upcaster[StateT, EventT]] = field(default_factory=dict)
    """By the schema version that each one reads."""
    snapshot_as: type[StateT] | None = None
    """For a log that may grow long: the state's type, which pydantic must be able to write and read back."""

    @property
    def lineage(self) -> "tuple[LogKind[Any, Any], ...]":
        """From the root's kind down to this one."""
        return (*self.parent.lineage, self) if self.parent else (self,)

    def is_id(self, text: str) -> bool:
        return re.fullmatch("-".join(f"(?:{kind.id_pattern})" for kind in self.lineage), text) is not None

    def log(self, log_id: str) -> LogId:
        return LogId(self.name, log_id)

    def parse(self, data: bytes) -> Commit[EventT]:
        return self.commit.model_validate_json(data)

    def apply(self, state: StateT | None, commit: Commit[EventT]) -> StateT | None:
        if commit.schema_version < SCHEMA_VERSION:
            for _event, after in self.replay(state, commit):
                state = after
        else:
            for event in commit.events:
                state = self.evolve(state, event, commit.at)
        return state

    def replay(self, state: StateT | None, commit: Commit[EventT]) -> Iterator[tuple[EventT, StateT]]:
        """Each of the commit's events, upcast if it is old, with the state after it."""
        for stored in commit.events:
            for event in upcast(self.upcasters, state, stored, commit):
                state = self.evolve(state, event, commit.at)
                yield event, state

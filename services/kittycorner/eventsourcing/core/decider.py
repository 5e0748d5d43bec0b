"""The decider pattern: an aggregate's rules are two pure functions. A log that doesn't exist yet has the state None."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Generic, TypeVar

from kittycorner.eventsourcing.core.commit import EventT
from kittycorner.eventsourcing.core.refusal import Refusal

StateT = TypeVar("StateT")


class Evolved(list[EventT], Generic[StateT, EventT]):
    """Events with the state that they lead to, from a decider that has had to evolve them anyway."""

    def __init__(self, events: Sequence[EventT], state: StateT) -> None:
        super().__init__(events)
        self.state = state


Decision = Sequence[EventT] | Refusal
"""No events means that there is nothing to do."""

Decide = Callable[[StateT | None, datetime], Decision[EventT]]
"""Judges one command, given the state and the time."""

Evolve = Callable[[StateT | None, EventT, datetime], StateT]
"""Folds one event into the state. It never judges again, so old logs replay after the rules have changed."""

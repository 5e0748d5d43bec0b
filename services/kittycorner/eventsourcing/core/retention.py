"""Retention: how long a family of logs is kept, and its personal rows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Generic

from kittycorner.eventsourcing.core.commit import EventT
from kittycorner.eventsourcing.core.decider import StateT
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import Done, Request

NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Expiry:
    logs: datetime
    personal_rows: datetime


class Retention(ABC, Generic[StateT, EventT]):
    """The policy of a kind that has no parent. Its children go when it does.

    A family can also be erased early. That takes its personal rows or, if its kind has none, the whole family.
    """

    @property
    @abstractmethod
    def longest(self) -> timedelta:
        """How long after its last commit a family can still hold something to erase."""

    @abstractmethod
    def expiry(self, state: StateT, children_active_at: datetime | None) -> Expiry:
        """When they are deleted if nothing more happens."""

    @abstractmethod
    def may_bring_forward(self, event: EventT) -> bool:
        """Whether something may now be due sooner than before. It must be true of a log's first event, unless the
        family is kept for ever.
        """

    def last_erasure(self, state: StateT) -> datetime | None:
        """When the log says that its personal rows were last erased."""
        return None

    def note_erasure(self, state: StateT) -> Sequence[EventT]:
        """The events that say so."""
        return ()

    def erased_people(self, state: StateT) -> Mapping[str, datetime]:
        """The people whose rows the log says were erased by themselves, and when. That is final."""
        return {}

    def note_erased_people(self, people: tuple[str, ...]) -> Sequence[EventT]:
        """The events that say so."""
        return ()

    def belongs_to(self, state: StateT) -> str | None:
        """The id of another family, whose deletion takes this one too."""
        return None


class NextRun(Message):
    at: datetime | None
    """None once the family is gone."""


class Sweep(Request[NextRun]):
    """From the timer to a kind's owner: retention may have something to do to this family."""

    service = "retention"
    answer = NextRun
    kind: str
    log: str
    sent_at: datetime
    """By the timer's clock, which the owner holds its own against."""

    @property
    def topic(self) -> str:
        return self.kind


class ForgetRows(Request[Done]):
    """To the service that owns a projection: this family has been purged."""

    service = "projection"
    answer = Done
    projection: str
    root: str

    @property
    def topic(self) -> str:
        return self.projection

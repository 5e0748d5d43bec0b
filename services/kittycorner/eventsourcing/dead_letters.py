"""The log of a room's messages that broke their handler, kept so that none vanishes."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from kittycorner.domain.shared.ids import KindName
from kittycorner.eventsourcing.core.kind import Commit, LogKind
from kittycorner.eventsourcing.core.message import Message


class AboutMessage(Message):
    follower: str
    kind: KindName
    log: str
    version: int
    error: str
    """Only the exception's class: its text could hold a name."""

    @property
    def message(self) -> tuple[str, KindName, str, int]:
        return self.follower, self.kind, self.log, self.version


class SetAside(AboutMessage):
    type: Literal["set_aside"] = "set_aside"

    def retry(self) -> "RetryOrdered":
        return RetryOrdered(**self.model_dump(exclude={"type"}))


class RetryOrdered(AboutMessage):
    """From an operator. It is stored, so it reaches the services from any process, and waits if they are stopped."""

    type: Literal["retry_ordered"] = "retry_ordered"

    def outcome(self, error: str) -> "SetAside | Handled":
        fields = self.model_dump(exclude={"type"})
        return SetAside(**fields | {"error": error}) if error else Handled(**fields)


class Handled(AboutMessage):
    type: Literal["handled"] = "handled"


AsideEvent = Annotated[SetAside | RetryOrdered | Handled, Field(discriminator="type")]
Aside = tuple[SetAside | RetryOrdered, ...]
"""The latest word on each message that hasn't been handled yet."""


def evolve(aside: Aside | None, event: AsideEvent, at: datetime) -> Aside:
    others = tuple(other for other in aside or () if other.message != event.message)
    return others if isinstance(event, Handled) else (*others, event)


DEAD_LETTER_LOG: LogKind[Aside, AsideEvent] = LogKind("aside", Commit[AsideEvent], evolve)

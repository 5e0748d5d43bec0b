"""Dead letters: deliveries that broke their subscriber, kept until an operator has them retried.

They are a kind of log themselves, with one log in each family. Operators know them as "set aside".
"""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import ROOT_ID, LogKind, root_of
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.repository import Repository
from kittycorner.eventsourcing.store.interface import Entry, Transport
from kittycorner.eventsourcing.support.tasks import retry_with_backoff

RETRY_TIMEOUT_SECONDS = 60


class Letter(Message):
    follower: str
    """The subscriber's name."""
    kind: str
    log: str
    version: int
    error: str
    """Only the exception's class: its text could hold a name."""

    @property
    def delivery(self) -> tuple[str, str, str, int]:
        return self.follower, self.kind, self.log, self.version


class SetAside(Letter):
    type: Literal["set_aside"] = "set_aside"


class RetryOrdered(Letter):
    """From an operator. It is stored, so it reaches the services from any process, and waits if they are stopped."""

    type: Literal["retry_ordered"] = "retry_ordered"


class Handled(Letter):
    type: Literal["handled"] = "handled"


DeadLetterEvent = Annotated[SetAside | RetryOrdered | Handled, Field(discriminator="type")]
DeadLetters = tuple[SetAside | RetryOrdered, ...]
"""The latest event about each delivery that hasn't been handled yet."""


def evolve(letters: DeadLetters | None, event: DeadLetterEvent, _at: datetime) -> DeadLetters:
    others = tuple(other for other in letters or () if other.delivery != event.delivery)
    return others if isinstance(event, Handled) else (*others, event)


DEAD_LETTER_LOG: LogKind[DeadLetters, DeadLetterEvent] = LogKind(
    name="aside", id_pattern=ROOT_ID, example_id="ANYROOT", commit=Commit[DeadLetterEvent], evolve=evolve
)


def retry_subject(subscriber: str, kind: str) -> str:
    return f"{subscriber}.retry.{kind}"


class DeadLetterQueue:
    def __init__(self, logs: Repository[DeadLetters, DeadLetterEvent], transport: Transport) -> None:
        self.logs = logs
        self._transport = transport

    async def add(self, subscriber: str, entry: Entry, error: Exception) -> None:
        log, version = entry.log, entry.cursor.version
        letter = SetAside(follower=subscriber, kind=log.kind, log=log.id, version=version, error=type(error).__name__)
        await self.logs.execute(log.root, lambda letters, _: [] if letter in (letters or ()) else [letter])

    async def order_retries(self, root: str) -> None:
        def decide(letters: DeadLetters | None, _now: datetime) -> Sequence[RetryOrdered]:
            return [RetryOrdered(**_facts(letter)) for letter in letters or () if isinstance(letter, SetAside)]

        await self.logs.execute(root, decide)

    async def carry_out_retries(self, _root: str, letters: DeadLetters, _version: int) -> None:
        """One service subscribes to the dead letters with this."""
        await asyncio.gather(*(self._retry(order) for order in letters if isinstance(order, RetryOrdered)))

    async def _retry(self, order: RetryOrdered) -> None:
        subject = retry_subject(order.follower, order.kind)
        error = await retry_with_backoff(
            lambda: self._transport.request(subject, order.log.encode(), RETRY_TIMEOUT_SECONDS)
        )
        result = SetAside(**_facts(order) | {"error": error.decode()}) if error else Handled(**_facts(order))
        await self.logs.execute(root_of(order.log), lambda letters, _: [result] if order in (letters or ()) else [])


def _facts(letter: Letter) -> dict[str, Any]:
    return letter.model_dump(exclude={"type"})

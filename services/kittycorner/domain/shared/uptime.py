"""What the gateways, the timer and the tables agree on about outages."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import Request

GRACE = timedelta(seconds=1)
"""A move sent at the last moment gets this long to arrive."""

SILENCE = timedelta(seconds=2.5)
"""A gateway that hasn't proved for this long that a move can be stored is down."""


class Span(Message):
    since: datetime
    until: datetime

    @property
    def length(self) -> timedelta:
        return self.until - self.since

    def without(self, others: Iterable["Span"]) -> list["Span"]:
        """The parts of this span that none of the others cover."""
        parts, since = [], self.since
        for other in sorted(others, key=lambda other: other.since):
            parts.append(Span(since=since, until=min(other.since, self.until)))
            since = max(since, other.until)
        return [part for part in (*parts, Span(since=since, until=self.until)) if part.since < part.until]


class Downtime(Span):
    """A time when moves could not have been stored."""

    player: str | None = None
    """None for everybody's."""
    is_over: bool = True

    @property
    def is_certain(self) -> bool:
        """The moment since the latest beat may turn out to be no outage at all."""
        return self.is_over or self.length >= SILENCE


class Uptime(Span):
    """An unbroken time in which moves could be stored through one gateway."""

    number: int

    def moved(self, by: timedelta) -> "Uptime":
        return Uptime(number=self.number, since=self.since + by, until=self.until + by)


class BeatHeard(Message):
    at: datetime
    """By the timer's clock."""


class Beat(Request[BeatHeard]):
    """From each gateway, about once a second while moves can be stored through it."""

    service = "timer"
    answer = BeatHeard
    gateway: str
    """Random, and new at each start."""
    uptimes: tuple[Uptime, ...]
    """By the timer's clock. The present one is last, and any before it ended while the timer couldn't be told."""
    arrived: tuple[tuple[str, str], ...] = ()
    """The room and id of each player whose updates have begun to come through this gateway."""
    left: tuple[tuple[str, str], ...] = ()

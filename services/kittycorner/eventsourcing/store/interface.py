"""All that a service may know about the store. Any call can raise Outage."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from kittycorner.domain.shared.ids import KindName, LogId

MOST_UNACKNOWLEDGED = 1_000


class Conflict(Exception):
    """Somebody else appended first."""


@dataclass(frozen=True, slots=True)
class Cursor:
    version: int = 0
    """How many entries the log has up to here."""
    position: int = 0
    """Where the adapter stored that entry. It means nothing to anyone else."""


START = Cursor()


@dataclass(frozen=True, slots=True)
class Entry:
    log: LogId
    cursor: Cursor
    data: bytes


@dataclass(frozen=True, slots=True)
class Delivery:
    entry: Entry
    acknowledge: Callable[[], Awaitable[None]]


Handler = Callable[[bytes], Awaitable[bytes]]
Unwatch = Callable[[], Awaitable[None]]


class EventStore(Protocol):
    async def open(self) -> None:
        """Waits for as long as it takes to connect, and sets up whatever is missing."""

    async def close(self) -> None:
        """Takes no more requests, finishes those in hand, and lets go."""

    async def check(self) -> None:
        """Returns only if the logs can be reached."""

    async def append(self, log: LogId, data: bytes, after: Cursor) -> Entry:
        """Stores an entry if `after` is still the end of the log, or raises Conflict.

        After an Outage the entry may or may not be there.
        """

    async def read(self, log: LogId, after: Cursor = START) -> list[Entry]:
        """The rest of a log, including every append that has been confirmed."""

    async def logs(self, kind: KindName) -> list[LogId]:
        """Every stored log of a kind, in no particular order."""

    async def count(self) -> int:
        """How many entries all the logs hold."""

    def scan(self) -> AsyncGenerator[list[Entry], None]:
        """Every log, in pages, many times faster than by reading each.

        A room's entries and its tables' come in the order of their appends, and stop at one moment during the scan.
        A room that is purged meanwhile may come in part.
        """

    async def purge(self, room: str) -> None:
        """Deletes a room's log and then its tables', or a profile's, and what was set aside; or a day's erasures."""

    async def follow(self, follower: str, kind: KindName, deliver: Callable[[Delivery], None]) -> None:
        """Delivers every entry of that kind of log to one copy of the follower, at least once.

        What isn't acknowledged comes again, at the latest after a restart.
        """

    async def watch(self, room: str | None, hear: Callable[[Entry], None]) -> Unwatch:
        """Tells of a room's new entries, and its tables', once they are stored. Some may be lost.

        None watches every room.
        """

    async def answer(self, subject: str, handler: Handler) -> None:
        """Takes a share of the subject's requests, and handles them concurrently."""

    async def request(self, subject: str, data: bytes, timeout: float, about: str | None = None) -> bytes:
        """Asks one of those who answer the subject. Requests about the same thing tend to reach the same one."""

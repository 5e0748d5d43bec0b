"""What an event store and a transport promise. Any call can raise Outage."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from typing import NamedTuple, Protocol

from kittycorner.eventsourcing.core.kind import LogId

MOST_UNACKNOWLEDGED = 1_000


class Conflict(Exception):
    """Somebody else appended first."""


class Purged(Exception):
    """The entry that a cursor points at is no longer stored. The log may have begun again since."""


class NotYetReadable(Exception):
    """An entry has been delivered, but reads haven't reached it."""


class Cursor(NamedTuple):
    version: int = 0
    """How many entries the log has up to here."""
    position: int = 0
    """Where the store put that entry. It means nothing to anyone else."""


START = Cursor()


class Entry(NamedTuple):
    log: LogId
    cursor: Cursor
    data: bytes


class Delivery(NamedTuple):
    entry: Entry
    acknowledge: Callable[[], Awaitable[None]]


Handler = Callable[[bytes], Awaitable[bytes]]
Unwatch = Callable[[], Awaitable[None]]


class EventStore(Protocol):
    @property
    def shards(self) -> int:
        """How many parts a scan can be divided into. Each family is in one."""

    async def open(self) -> None:
        """Waits for as long as it takes to connect, and sets up whatever is missing."""

    async def close(self) -> None:
        """Lets go of the connection or the file."""

    async def check(self) -> None:
        """Returns only if a write has just worked."""

    async def append(self, log: LogId, data: bytes, after: Cursor) -> Entry:
        """Stores an entry if `after` is still the end of the log, or raises Conflict.

        After an Outage the entry may or may not be there.
        """

    async def read(self, log: LogId, after: Cursor = START) -> list[Entry]:
        """The rest of a log, including every append that has been confirmed. Raises Purged."""

    async def logs(self, kind: str) -> list[LogId]:
        """Every stored log of a kind, in no particular order."""

    async def count(self) -> int:
        """How many entries all the logs hold."""

    def scan(self, shard: int | None = None) -> AsyncGenerator[list[Entry], None]:
        """Every log, or a shard's, in pages, many times faster than by reading each.

        A family's entries come in the order of their appends, and stop at one moment during the scan. A family that
        is purged meanwhile may come in part.
        """

    async def purge(self, root: str) -> None:
        """Deletes every log and snapshot of a family."""

    async def subscribe(self, subscriber: str, kind: str, deliver: Callable[[Delivery], None]) -> None:
        """Delivers every entry of that kind of log to one copy of the subscriber, at least once.

        What isn't acknowledged comes again, at the latest after a restart. An entry can be delivered before its append
        is confirmed, and so before a read would include it.
        """

    async def wait_until_readable(self, entry: Entry) -> None:
        """Until reads have reached a delivered entry, which may have been purged since. Raises NotYetReadable."""

    async def watch(self, root: str | None, hear: Callable[[Entry], None]) -> Unwatch:
        """Live updates: tells of a family's new entries, or of all, once they are stored. Some may be lost."""

    async def save_snapshot(self, log: LogId, data: bytes) -> None:
        """Replaces the log's snapshot, unless the log has been purged."""

    async def load_snapshot(self, log: LogId) -> bytes | None:
        """What two writers saved at once may come back mixed, so the data needs a checksum."""

    async def delete_snapshots(self) -> None:
        """All of them."""


class Transport(Protocol):
    """Requests and replies between services, and broadcasts between their copies."""

    async def answer(self, subject: str, handler: Handler) -> None:
        """Takes a share of the subject's requests, and handles them concurrently."""

    async def request(self, subject: str, data: bytes, timeout: float, about: str | None = None) -> bytes:
        """Asks one of those who answer the subject. Requests about the same thing tend to reach the same one."""

    async def broadcast(self, subject: str, data: bytes) -> None:
        """Tells every other process that listens to the subject. It may be lost, even in silence."""

    async def listen(self, subject: str, hear: Callable[[bytes], None]) -> None:
        """To other processes' broadcasts."""

    async def drain(self) -> None:
        """Takes no more requests, and finishes those in hand."""

"""The bus for many processes: logs in JetStream, and requests through NATS queue groups."""

from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import aclosing, suppress
from functools import partial

from nats import errors
from nats.aio.msg import Msg
from nats.js.errors import APIError

from kittycorner.domain.shared.ids import KindName, LogId, kinds_under
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import START, Conflict, Cursor, Delivery, Entry, Handler, Unwatch
from kittycorner.eventsourcing.store.nats import subjects
from kittycorner.eventsourcing.store.nats.connection import Connection
from kittycorner.eventsourcing.store.nats.reading import entries_after, find
from kittycorner.eventsourcing.store.nats.scan import numbers_of, pages_of
from kittycorner.eventsourcing.store.nats.subjects import PREVIOUS_HEADER, VERSION_HEADER, Layout, stream_name
from kittycorner.eventsourcing.store.nats.transport import Requests
from kittycorner.eventsourcing.support.tasks import retry_with_backoff

WRONG_LAST_SEQUENCE = (10071, 10164)


class NatsStore:
    def __init__(self, url: str, layout: Layout) -> None:
        self._layout = layout
        self._nats = Connection(url, layout)
        self._requests = Requests(self._nats)

    async def open(self) -> None:
        await self._nats.open()

    async def close(self) -> None:
        await self._requests.drain()
        await self._nats.close()

    async def check(self) -> None:
        for number in range(self._layout.streams):
            await find(self._nats, stream_name(number), last_by_subj=f"kc.log.{number}.probe")

    async def append(self, log: LogId, data: bytes, after: Cursor) -> Entry:
        version, previous = after.version + 1, str(after.position)
        headers = {
            "Nats-Expected-Last-Subject-Sequence": previous,
            PREVIOUS_HEADER: previous,
            VERSION_HEADER: str(version),
        }
        with self._nats.in_use():
            try:
                stored = await self._nats.jetstream.publish(self._layout.subject_of(log), data, headers=headers)
            except APIError as error:
                if error.err_code in WRONG_LAST_SEQUENCE:
                    raise Conflict from None
                raise
        return Entry(log, Cursor(version, stored.seq), data)

    async def read(self, log: LogId, after: Cursor = START) -> list[Entry]:
        stream, subject = stream_name(self._layout.stream_of(log)), self._layout.subject_of(log)
        return await entries_after(self._nats, stream, subject, log, after)

    async def logs(self, kind: KindName) -> list[LogId]:
        streams = range(self._layout.streams)
        return [
            subjects.log_of(subject)
            for stream in streams
            for subject in await self._nats.subjects(stream, f"kc.log.{stream}.{kind}.>")
        ]

    async def count(self) -> int:
        with self._nats.in_use():
            streams = [await self._nats.jetstream.stream_info(stream_name(n)) for n in range(self._layout.streams)]
        return sum(stream.state.messages for stream in streams)

    async def scan(self) -> AsyncGenerator[list[Entry], None]:
        for number in range(self._layout.streams):
            async with aclosing(pages_of(self._nats, stream_name(number))) as pages:
                async for page in pages:
                    yield [_entry(stored.subject, stored.headers, position, stored.data) for position, stored in page]

    async def purge(self, room: str) -> None:
        stream = self._layout.stream_of(LogId("room", room))
        # This also refuses a wildcard, which would take other rooms with it.
        for kind in kinds_under(room):
            with self._nats.in_use():
                await self._nats.jetstream.purge_stream(stream_name(stream), subject=f"kc.log.{stream}.{kind}.{room}.*")

    async def follow(self, follower: str, kind: KindName, deliver: Callable[[Delivery], None]) -> None:
        async def delivered(message: Msg) -> None:
            entry = _entry(message.subject, message.headers, numbers_of(message)[0], message.data)
            deliver(Delivery(entry, partial(self._acknowledge, message)))

        for stream in range(self._layout.streams):
            subject = subjects.delivery_subject(follower, kind, stream)
            await self._nats.client.subscribe(subject, queue=follower, cb=delivered)
            config = subjects.consumer_config(follower, kind, stream)
            await retry_with_backoff(partial(self._nats.add_consumer, stream, config))

    async def watch(self, room: str | None, hear: Callable[[Entry], None]) -> Unwatch:
        async def heard(message: Msg) -> None:
            position = int((message.headers or {})["Nats-Sequence"])
            hear(_entry(message.subject, message.headers, position, message.data))

        with self._nats.in_use():
            subscription = await self._nats.client.subscribe(subjects.live_subject(room), cb=heard)

        async def unwatch() -> None:
            with suppress(errors.Error):
                await subscription.unsubscribe()

        return unwatch

    async def answer(self, subject: str, handler: Handler) -> None:
        await self._requests.answer(subject, handler)

    async def request(self, subject: str, data: bytes, timeout: float, about: str | None = None) -> bytes:
        return await self._requests.request(subject, data, timeout, about)

    async def _acknowledge(self, message: Msg) -> None:
        # If this is lost, the entry just comes again.
        with suppress(Outage), self._nats.in_use():
            await message.ack()


def _entry(subject: str, headers: Mapping[str, str] | None, position: int, data: bytes) -> Entry:
    return Entry(subjects.log_of(subject), Cursor(int((headers or {})[VERSION_HEADER]), position), data)

"""The event store for many processes, in JetStream."""

import re
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from functools import partial

from pydantic_core import from_json

from kittycorner.eventsourcing.core.kind import ROOT_ID, LogId
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import START, Conflict, Cursor, Delivery, Entry, Unwatch
from kittycorner.eventsourcing.store.nats import snapshots, subjects
from kittycorner.eventsourcing.store.nats.client import Received
from kittycorner.eventsourcing.store.nats.connection import JETSTREAM_SECONDS, NatsConnection
from kittycorner.eventsourcing.store.nats.reading import entries_after, wait_for_leader
from kittycorner.eventsourcing.store.nats.scan import numbers_of, pages_of
from kittycorner.eventsourcing.store.nats.subjects import PREVIOUS_HEADER, VERSION_HEADER, stream_name
from kittycorner.eventsourcing.store.write_check import WriteCheck
from kittycorner.eventsourcing.support.tasks import retry_with_backoff

WRONG_LAST_SEQUENCE = (10071, 10164)


class NatsStore:
    def __init__(self, nats: NatsConnection) -> None:
        self._nats = nats
        self._layout = nats.layout
        self._writes = WriteCheck(self._write_probe)

    @property
    def shards(self) -> int:
        return self._layout.streams

    async def open(self) -> None:
        await self._nats.open()

    async def close(self) -> None:
        await self._nats.close()

    async def check(self) -> None:
        await self._writes.check()
        # Each stream has a leader of its own.
        for number in range(self._layout.streams):
            await self._nats.find(stream_name(number), last_by_subj=f"kc.log.{number}.probe")

    async def append(self, log: LogId, data: bytes, after: Cursor) -> Entry:
        version, previous = after.version + 1, str(after.position)
        headers = {
            "Nats-Expected-Last-Subject-Sequence": previous,
            PREVIOUS_HEADER: previous,
            VERSION_HEADER: str(version),
        }
        with self._nats.in_use():
            stored = from_json(
                await self._nats.client.ask(self._layout.subject_of(log), data, JETSTREAM_SECONDS, headers)
            )
        if error := stored.get("error"):
            if error.get("err_code") in WRONG_LAST_SEQUENCE:
                raise Conflict
            self._writes.append_was_refused()
            raise Outage(f"JetStream refused an append: {error.get('description')} ({error.get('err_code')})")
        self._writes.append_worked()
        return Entry(log, Cursor(version, stored["seq"]), data)

    async def read(self, log: LogId, after: Cursor = START) -> list[Entry]:
        stream, subject = stream_name(self._layout.stream_of(log.root)), self._layout.subject_of(log)
        return await entries_after(self._nats, stream, subject, log, after)

    async def logs(self, kind: str) -> list[LogId]:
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

    async def scan(self, shard: int | None = None) -> AsyncGenerator[list[Entry], None]:
        for number in range(self.shards) if shard is None else [shard]:
            end = await self._nats.last_position(stream_name(number))
            async with aclosing(pages_of(self._nats, stream_name(number), None, 1, end)) as pages:
                async for page in pages:
                    yield [_entry(stored, position) for position, stored in page]

    async def purge(self, root: str) -> None:
        if not re.fullmatch(ROOT_ID, root):
            raise ValueError(f"{root!r} isn't a root id")  # A wildcard would take other families with it.
        stream = self._layout.stream_of(root)
        with self._nats.in_use():
            await self._nats.jetstream.purge_stream(stream_name(stream), subject=f"kc.log.{stream}.*.{root}.*")
        await snapshots.delete(self._nats, root)

    async def subscribe(self, subscriber: str, kind: str, deliver: Callable[[Delivery], None]) -> None:
        def delivered(message: Received) -> None:
            deliver(Delivery(_entry(message, numbers_of(message)[0]), partial(self._acknowledge, message)))

        for stream in range(self._layout.streams):
            subject = subjects.delivery_subject(subscriber, kind, stream)
            await self._nats.client.listen(subject, delivered, queue=subscriber)
            config = subjects.consumer_config(subscriber, kind, stream)
            await retry_with_backoff(partial(self._nats.add_consumer, stream, config))

    async def wait_until_readable(self, entry: Entry) -> None:
        await wait_for_leader(self._nats, stream_name(self._layout.stream_of(entry.log.root)), entry.cursor.position)

    async def watch(self, root: str | None, hear: Callable[[Entry], None]) -> Unwatch:
        with self._nats.in_use():
            return await self._nats.client.listen(
                subjects.live_subject(root), lambda message: hear(_entry(message, message.number("Nats-Sequence")))
            )

    async def save_snapshot(self, log: LogId, data: bytes) -> None:
        await snapshots.save(self._nats, log, data)
        # A purge deletes the logs and then the snapshots, so either it sees ours, or we see that it has begun.
        stream = stream_name(self._layout.stream_of(log.root))
        if not await self._nats.find(stream, last_by_subj=self._layout.subject_of(log)):
            await snapshots.delete(self._nats, log.root)

    async def load_snapshot(self, log: LogId) -> bytes | None:
        return await snapshots.load(self._nats, log)

    async def delete_snapshots(self) -> None:
        await snapshots.delete(self._nats)

    async def _write_probe(self) -> None:
        with self._nats.in_use():
            await self._nats.jetstream.publish(subjects.PROBE, b"probe")

    async def _acknowledge(self, message: Received) -> None:
        # If this is lost, the entry just comes again.
        with suppress(Outage), self._nats.in_use():
            await self._nats.client.publish(message.reply.decode())


def _entry(message: Received, position: int) -> Entry:
    return Entry(
        subjects.log_of(message.subject.decode()), Cursor(message.number(VERSION_HEADER), position), message.data
    )

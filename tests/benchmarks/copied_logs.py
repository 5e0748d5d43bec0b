"""Writes copies of one room's logs under other codes, and moves every follower past them. Services must be stopped."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import nats

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import Entry
from kittycorner.eventsourcing.store.nats.subjects import PREVIOUS_HEADER, VERSION_HEADER, StreamLayout, stream_name
from kittycorner.runtime.data_folder import LOGS_FILE
from kittycorner.runtime.settings import Settings

NATS_SECONDS = 120


def copy_in_sqlite(data: Path, entries: list[Entry], codes: list[str]):
    rows = (
        (copy.log.kind, copy.log.id, copy.cursor.version, copy.data) for code in codes for copy in _under(code, entries)
    )
    with closing(sqlite3.connect(data / LOGS_FILE)) as sql, sql:
        sql.executemany("INSERT INTO entries (kind, log, version, data) VALUES (?, ?, ?, ?)", rows)
        sql.execute("UPDATE followers SET position = (SELECT max(position) FROM entries)")


async def copy_in_nats(settings: Settings, entries: list[Entry], codes: list[str]):
    layout = StreamLayout(settings.streams, settings.stream_replicas)
    async with await nats.connect(settings.nats_url) as client:
        jetstream = client.jetstream(timeout=NATS_SECONDS)
        streams = [stream_name(number) for number in range(layout.streams)]
        consumers = [consumer for stream in streams for consumer in await jetstream.consumers_info(stream)]

        async def acknowledge(message):
            await client.publish(message.reply)

        for consumer in consumers:
            await client.subscribe(consumer.config.deliver_subject, consumer.config.deliver_group, acknowledge)
        ends = [(await jetstream.stream_info(stream)).state.last_seq for stream in streams]
        for done, code in enumerate(codes, start=1):
            copies = list(_under(code, entries))
            previous = {}
            for copy in copies:
                headers = {VERSION_HEADER: str(copy.cursor.version), PREVIOUS_HEADER: str(previous.get(copy.log, 0))}
                ends[layout.stream_of(copy.log)] += 1
                previous[copy.log] = ends[layout.stream_of(copy.log)]
                # Waiting only for a room's last entry is many times quicker, and still can't overrun the server.
                publish = jetstream.publish if copy is copies[-1] else client.publish
                await publish(layout.subject_of(copy.log), copy.data, headers=headers)
            if done % 1_000 == 0:
                print(f"  {done} rooms")
        for consumer in consumers:
            left = True
            while left:
                await asyncio.sleep(0.05)
                state = await jetstream.consumer_info(consumer.stream_name, consumer.name)
                left = state.num_pending or state.num_ack_pending
        stored = sum([(await jetstream.stream_info(stream)).state.messages for stream in streams])
        print(f"  {stored} entries are stored")


def _under(code: str, entries: list[Entry]) -> Iterator[Entry]:
    for entry in entries:
        old = entry.log.root
        log = LogId(entry.log.kind, entry.log.id.replace(old, code))
        yield Entry(log, entry.cursor, entry.data.replace(old.encode(), code.encode()))

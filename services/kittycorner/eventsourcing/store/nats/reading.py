"""Reading one log from JetStream.

Asked for a subject's next message, NATS looks through all that the stream has stored since, which slows as the stream
grows. A subject's last message is indexed, and each entry says where the one before it is. So a short read goes
backwards from the end. That takes a request for each entry, so a long read goes forwards, in pages.
"""

import asyncio
from base64 import b64decode
from contextlib import aclosing
from typing import Any

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import START, Cursor, Entry, NotYetReadable, Purged
from kittycorner.eventsourcing.store.nats.connection import NatsConnection
from kittycorner.eventsourcing.store.nats.scan import pages_of
from kittycorner.eventsourcing.store.nats.subjects import PREVIOUS_HEADER, VERSION_HEADER

MOST_READ_BACKWARDS = 300
LEADER_PAUSES = (0, 0.01, 0.05, 0.25, 1)


async def entries_after(nats: NatsConnection, stream: str, subject: str, log: LogId, after: Cursor) -> list[Entry]:
    entries: list[Entry] = []
    stored = await nats.find(stream, last_by_subj=subject)
    while stored and stored["seq"] > after.position:
        entry, previous = _unpack(log, stored)
        if entry.cursor.version - after.version > MOST_READ_BACKWARDS:
            return await _read_forwards(nats, stream, subject, after, entry)
        entries.append(entry)
        if Cursor(entry.cursor.version - 1, previous) == after:
            return entries[::-1]
        stored = await nats.find(stream, seq=previous) if previous > after.position else None
    if after != START and not (stored and _unpack(log, stored)[0].cursor == after):
        raise Purged
    return []


async def wait_for_leader(nats: NatsConnection, stream: str, position: int) -> None:
    """The stream's leader answers reads. A consumer may run on another replica, which can store an entry first."""
    for pause in LEADER_PAUSES:
        await asyncio.sleep(pause)
        if await nats.find(stream, seq=position) or await nats.last_position(stream) >= position:
            return
    raise NotYetReadable


async def _read_forwards(nats: NatsConnection, stream: str, subject: str, after: Cursor, last: Entry) -> list[Entry]:
    entries: list[Entry] = []
    end = after
    async with aclosing(pages_of(nats, stream, subject, after.position + 1, last.cursor.position)) as pages:
        async for page in pages:
            for position, message in page:
                if message.number(PREVIOUS_HEADER) != end.position:
                    raise Purged if after != START else Outage(f"{last.log.id} was purged as it was read")
                end = Cursor(end.version + 1, position)
                entries.append(Entry(last.log, end, message.data))
    if end != last.cursor:
        raise Outage(f"{last.log.id} was cut short as it was read")
    return entries


def _unpack(log: LogId, stored: dict[str, Any]) -> tuple[Entry, int]:
    """The entry, and the position of the one before it."""
    headers = dict(line.split(": ", 1) for line in b64decode(stored["hdrs"]).decode().split("\r\n")[1:] if line)
    cursor = Cursor(int(headers[VERSION_HEADER]), stored["seq"])
    return Entry(log, cursor, b64decode(stored.get("data", ""))), int(headers[PREVIOUS_HEADER])

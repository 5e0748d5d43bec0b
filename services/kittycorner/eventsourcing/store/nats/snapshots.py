"""Snapshots in JetStream: a stream of their own, which is made when it is needed, and may be deleted at any time.

A message holds 1 MB by default, so a snapshot is stored in parts. A part that isn't full is the last.
"""

from base64 import b64decode
from contextlib import suppress
from itertools import count

from nats.js.errors import NotFoundError

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.nats.connection import NatsConnection
from kittycorner.eventsourcing.store.nats.subjects import SNAPSHOTS_STREAM

NO_SUCH_STREAM = 10059
PART_BYTES = 512 * 1024


async def save(nats: NatsConnection, log: LogId, data: bytes) -> None:
    with nats.in_use():
        await nats.ensure_stream(nats.layout.snapshots_config())
        for part, start in enumerate(range(0, len(data) + 1, PART_BYTES)):
            await nats.jetstream.publish(_subject(log, part), data[start : start + PART_BYTES])


async def load(nats: NatsConnection, log: LogId) -> bytes | None:
    data = b""
    for part in count():
        if (stored := await nats.find(SNAPSHOTS_STREAM, NO_SUCH_STREAM, last_by_subj=_subject(log, part))) is None:
            return None
        data += b64decode(stored.get("data", ""))
        if len(data) < (part + 1) * PART_BYTES:
            break
    return data


async def delete(nats: NatsConnection, root: str = "*") -> None:
    with nats.in_use(), suppress(NotFoundError):
        await nats.jetstream.purge_stream(SNAPSHOTS_STREAM, subject=f"kc.snapshot.{root}.>")


def _subject(log: LogId, part: int) -> str:
    return f"kc.snapshot.{log.root}.{log.kind}.{log.id}.{part}"

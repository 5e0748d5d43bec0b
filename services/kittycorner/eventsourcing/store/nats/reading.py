"""Reading one log from JetStream, from its end backwards.

Asked for a subject's next message, NATS looks through all that the stream has stored since, which slows as a district's
history grows. Its last message is indexed, and each entry says where the one before it is.
"""

import json
from base64 import b64decode
from typing import Any

from kittycorner.domain.shared.ids import LogId
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import Cursor, Entry
from kittycorner.eventsourcing.store.nats.connection import JETSTREAM_SECONDS, Connection
from kittycorner.eventsourcing.store.nats.subjects import PREVIOUS_HEADER, VERSION_HEADER

NO_MESSAGE_FOUND = 10037


async def entries_after(nats: Connection, stream: str, subject: str, log: LogId, after: Cursor) -> list[Entry]:
    entries: list[Entry] = []
    stored = await find(nats, stream, last_by_subj=subject)
    while stored and stored["seq"] > after.position:
        headers = dict(line.split(": ", 1) for line in b64decode(stored["hdrs"]).decode().split("\r\n")[1:] if line)
        cursor = Cursor(int(headers[VERSION_HEADER]), stored["seq"])
        entries.append(Entry(log, cursor, b64decode(stored.get("data", ""))))
        if (previous := int(headers[PREVIOUS_HEADER])) <= after.position:
            return entries[::-1]
        stored = await find(nats, stream, seq=previous)
    return []  # There is nothing new, or the log was purged as we read.


async def find(nats: Connection, stream: str, **query: str | int) -> dict[str, Any] | None:
    # This asks the stream's leader: a direct get could be answered by a replica that is behind. nats-py's own
    # `get_msg` puts every answer's headers through the email parser, though most answers are only "nothing new".
    with nats.in_use():
        reply = await nats.client.request(
            f"$JS.API.STREAM.MSG.GET.{stream}", json.dumps(query).encode(), JETSTREAM_SECONDS
        )
    answer = json.loads(reply.data)
    if (error := answer.get("error")) and error.get("err_code") != NO_MESSAGE_FOUND:
        raise Outage(error.get("description", "JetStream can't read a log"))
    message: dict[str, Any] | None = answer.get("message")
    return message

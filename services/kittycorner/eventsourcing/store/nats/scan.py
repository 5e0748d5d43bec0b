"""Reading a stream in pages, through a consumer of its own, instead of with one request for each entry."""

import asyncio
import json
from collections.abc import AsyncGenerator
from contextlib import suppress

from nats.js.api import AckPolicy, ConsumerConfig, DeliverPolicy

from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.nats.client import Received
from kittycorner.eventsourcing.store.nats.connection import NatsConnection

PAGE = 1_000
PAGE_SECONDS = 30
SILENCE_SECONDS = 0.5
MOST_WAITS_FOR_A_REPLICA = 20
# NATS removes the consumer of a reader who has died after this long.
ABANDONED_SECONDS = 300
NOTHING_LEFT = (b"404", b"408")


async def pages_of(
    nats: NatsConnection, stream: str, subject: str | None, start: int, end: int
) -> AsyncGenerator[list[tuple[int, Received]], None]:
    """The subject's messages from position `start` to `end`, each with its position."""
    config = ConsumerConfig(
        filter_subject=subject,
        deliver_policy=DeliverPolicy.BY_START_SEQUENCE,
        opt_start_seq=start,
        ack_policy=AckPolicy.NONE,
        inactive_threshold=ABANDONED_SECONDS,
        mem_storage=True,
    )
    with nats.in_use():
        consumer = (await nats.client.jetstream(timeout=PAGE_SECONDS).add_consumer(stream, config)).name
    try:
        delivered, reached, waits = 0, start - 1, 0
        while reached < end:
            if page := await _next_page(nats, stream, consumer, delivered):
                delivered += len(page)
                reached, sent = numbers_of(page[-1])
                if sent != delivered:
                    raise Outage("NATS dropped some entries on their way here")
                yield [(position, message) for message in page if (position := numbers_of(message)[0]) <= end]
                continue
            # The rest has been purged, unless the consumer is on a replica that is behind the stream's leader.
            missed = await nats.find(stream, seq=reached + 1, next_by_subj=subject or ">")
            if not missed or missed["seq"] > end:
                return
            if (waits := waits + 1) > MOST_WAITS_FOR_A_REPLICA:
                raise Outage(f"a replica of {stream} is still catching up")
            await asyncio.sleep(SILENCE_SECONDS)
    finally:
        with suppress(Outage), nats.in_use():
            await nats.jetstream.delete_consumer(stream, consumer)


async def _next_page(nats: NatsConnection, stream: str, consumer: str, delivered: int) -> list[Received]:
    # nats-py's own `fetch` sets a timer for every message, which takes longer than replaying it.
    page: list[Received] = []
    ended: asyncio.Queue[bytes | None] = asyncio.Queue()

    def take(message: Received) -> None:
        if message.reply:
            page.append(message)
        if not message.reply or len(page) == PAGE:
            ended.put_nowait(message.status)

    async def ending() -> bytes | None:
        # A request is never answered if what was left for it is purged before it is served.
        while True:
            with suppress(TimeoutError):
                return await asyncio.wait_for(ended.get(), SILENCE_SECONDS)
            if not page and await _has_run_dry(nats, stream, consumer, delivered) and not page:
                return None

    with nats.in_use():
        inbox = nats.client.new_inbox()
        stop_listening = await nats.client.listen(inbox, take)
        try:
            request = json.dumps({"batch": PAGE, "no_wait": True}).encode()
            await nats.client.publish(f"$JS.API.CONSUMER.MSG.NEXT.{stream}.{consumer}", request, reply=inbox)
            status = await asyncio.wait_for(ending(), PAGE_SECONDS)
        finally:
            await stop_listening()
    if status is not None and status not in NOTHING_LEFT:
        raise Outage(f"NATS stopped reading {stream}, with status {status.decode()}")
    return page


async def _has_run_dry(nats: NatsConnection, stream: str, consumer: str, delivered: int) -> bool:
    info = await nats.jetstream.consumer_info(stream, consumer, timeout=PAGE_SECONDS)
    return not info.num_pending and info.delivered is not None and info.delivered.consumer_seq == delivered


def numbers_of(message: Received) -> tuple[int, int]:
    """Its position in the stream, and how many the consumer has sent."""
    parts = message.reply.split(b".")
    # The longer form has a domain and an account before the stream's name.
    first = 5 if len(parts) == 9 else 7
    return int(parts[first]), int(parts[first + 1])

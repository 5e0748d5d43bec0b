"""The contract that both stores keep, and both transports."""

import asyncio
import random
from contextlib import suppress

import pytest

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import MOST_UNACKNOWLEDGED, START, Conflict, Purged
from kittycorner.eventsourcing.store.nats import reading, scan
from kittycorner.eventsourcing.store.nats.snapshots import PART_BYTES
from tests.integration.classroom import eventually

ROOM, TABLE, OTHER = LogId("room", "BCDFGH"), LogId("table", "BCDFGH-1-1"), LogId("table", "ZZZZZZ-1-1")


async def take(queue, count):
    async with asyncio.timeout(30):
        return [await queue.get() for _ in range(count)]


async def filled(store, log, length):
    entries = []
    for number in range(length):
        entries.append(await store.append(log, bytes([number]), entries[-1].cursor if entries else START))
    return entries


async def test_a_log_reads_back_in_order_from_any_cursor(store):
    first = await store.append(TABLE, b"one", START)
    await store.append(ROOM, b"between", START)
    second = await store.append(TABLE, b"two", first.cursor)
    assert (first.cursor.version, second.cursor.version) == (1, 2)
    assert await store.read(TABLE) == [first, second]
    assert await store.read(TABLE, first.cursor) == [second]
    assert await store.read(TABLE, second.cursor) == await store.read(OTHER) == []


async def test_of_racing_appends_exactly_one_wins_and_only_it_is_heard(store):
    heard = asyncio.Queue()
    await store.watch(TABLE.root, heard.put_nowait)
    await store.append(OTHER, b"another room", START)
    cursor, winners = START, []
    for _ in range(5):
        raced = await asyncio.gather(
            *(store.append(TABLE, bytes([n]), cursor) for n in range(8)), return_exceptions=True
        )
        (winner,) = [outcome for outcome in raced if not isinstance(outcome, Conflict)]
        cursor = winner.cursor
        winners.append(winner)
    assert await take(heard, 5) == await store.read(TABLE) == winners


async def test_what_a_subscriber_has_not_acknowledged_comes_again_after_a_restart(open_runtime):
    first = await open_runtime()
    done = await first.store.append(TABLE, b"done", START)
    await first.store.append(ROOM, b"another kind", START)
    dropped = await first.store.append(TABLE, b"dropped", done.cursor)
    delivered = asyncio.Queue()
    await first.store.subscribe("tester", "table", delivered.put_nowait)
    deliveries = await take(delivered, 2)
    assert [delivery.entry for delivery in deliveries] == [done, dropped]
    await deliveries[0].acknowledge()
    await open_runtime.close(first)

    delivered = asyncio.Queue()
    await (await open_runtime()).store.subscribe("tester", "table", delivered.put_nowait)
    assert (await take(delivered, 1))[0].entry == dropped


async def test_a_subscriber_gets_through_a_backlog_larger_than_its_window(store):
    logs = {LogId("table", f"BCDFGH-{number}-1") for number in range(1, MOST_UNACKNOWLEDGED + 300)}
    await asyncio.gather(*(store.append(log, b"", START) for log in logs))
    delivered = asyncio.Queue()
    await store.subscribe("tester", "table", delivered.put_nowait)
    while logs:
        (delivery,) = await take(delivered, 1)
        logs.discard(delivery.entry.log)
        await delivery.acknowledge()


async def test_requests_are_answered_concurrently_and_silence_is_an_outage(runtime):
    transport = runtime.transport
    both_here = asyncio.Barrier(2)

    async def echo(data):
        await both_here.wait()
        return data.upper()

    await transport.answer("tester.echo", echo)
    assert await asyncio.gather(
        transport.request("tester.echo", b"a", 20), transport.request("tester.echo", b"b", 20)
    ) == [
        b"A",
        b"B",
    ]
    with pytest.raises(Outage):
        await transport.request("tester.nobody", b"", 1)


async def test_a_purge_takes_one_familys_logs_and_no_others(store):
    longer_code = LogId("room", ROOM.id + "B" * 10)
    for log in (ROOM, TABLE, OTHER, longer_code):
        await store.append(log, b"x", START)
    await store.purge(ROOM.id)
    assert (await store.logs("room"), await store.logs("table"), await store.read(TABLE)) == (
        [longer_code],
        [OTHER],
        [],
    )


@pytest.mark.parametrize("length", [3, 12])
async def test_a_cursor_into_a_purged_log_fits_no_later_log_with_its_id(store, length, monkeypatch):
    monkeypatch.setattr(reading, "MOST_READ_BACKWARDS", 4)
    old = (await filled(store, ROOM, 3))[-1].cursor
    await store.purge(ROOM.id)
    with pytest.raises(Purged):
        await store.read(ROOM, old)
    await filled(store, ROOM, length)
    with pytest.raises(Purged):
        await store.read(ROOM, old)
    with pytest.raises(Conflict):
        await store.append(ROOM, b"late", old)


async def test_a_long_log_reads_back_in_pages(store, monkeypatch):
    monkeypatch.setattr(reading, "MOST_READ_BACKWARDS", 4)
    monkeypatch.setattr(scan, "PAGE", 5)
    entries, _ = await asyncio.gather(filled(store, ROOM, 17), filled(store, TABLE, 17))
    assert await store.read(ROOM) == entries
    assert await store.read(ROOM, entries[1].cursor) == entries[2:]


async def test_a_snapshot_of_any_size_replaces_the_last(store):
    await store.append(TABLE, b"", START)
    assert await store.load_snapshot(TABLE) is None
    for size in (3_000_000, PART_BYTES, 10):
        await store.save_snapshot(TABLE, data := random.Random(size).randbytes(size))
        assert await store.load_snapshot(TABLE) == data
    await store.delete_snapshots()
    assert await store.load_snapshot(TABLE) is None


async def test_no_snapshot_outlasts_its_log(store):
    for log in (ROOM, TABLE, OTHER):
        await store.append(log, b"", START)
    await store.save_snapshot(TABLE, b"before the purge")
    await store.save_snapshot(OTHER, b"another family")
    await store.purge(ROOM.id)
    assert await store.load_snapshot(TABLE) is None
    await store.save_snapshot(ROOM, b"after the purge")
    assert [await store.load_snapshot(log) for log in (ROOM, OTHER)] == [None, b"another family"]


@pytest.mark.parametrize("store_settings", ["nats"], indirect=True)
async def test_a_broadcast_reaches_every_copy_but_its_sender(open_runtime):
    copies, heard = [await open_runtime() for _ in range(3)], [[], [], []]
    for copy, own in zip(copies, heard, strict=True):
        await copy.transport.listen("news", own.append)
        await copy.store.check()
    await copies[0].transport.broadcast("news", b"one of two")
    await copies[0].store.check()
    await copies[1].transport.broadcast("news", b"two")
    seen = await eventually(lambda: asyncio.sleep(0, list(map(sorted, heard))), lambda seen: sum(map(len, seen)) >= 4)
    assert seen == [[b"two"], [b"one of two"], [b"one of two", b"two"]]


@pytest.mark.parametrize("store_settings", ["nats"], indirect=True)
async def test_requests_about_one_log_keep_to_one_copy_until_it_is_gone(open_runtime):
    caller, *copies = [await open_runtime() for _ in range(3)]
    for number, copy in enumerate(copies):
        await copy.transport.answer("tester.who", lambda _, number=number: asyncio.sleep(0, bytes([number])))
        await copy.store.check()

    async def answerers(about):
        return {(await caller.transport.request("tester.who", b"", 20, about))[0] for _ in range(30)}

    assert await answerers(None) == {0, 1}
    await eventually(lambda: asyncio.sleep(0, caller.transport._copies["tester"]), lambda known: len(known) == 2)
    (preferred,) = await answerers(TABLE.id)
    await open_runtime.close(copies[preferred])
    assert await answerers(TABLE.id) == {1 - preferred}


@pytest.mark.parametrize("store_settings", ["nats"], indirect=True)
async def test_a_copy_that_has_hung_is_asked_nothing(open_runtime):
    caller, well, hung = [await open_runtime() for _ in range(3)]
    has_hung, asked_since = False, []

    async def answer_unless_hung(_):
        asked_since.append(has_hung)
        return b""

    async def ask_once_subscribed():
        with suppress(Outage):  # NATS may have yet to hear of either subscription.
            await caller.transport.request("tester.who", b"", 20)

    await well.transport.answer("tester.who", lambda _: asyncio.sleep(0, b""))
    await hung.transport.answer("tester.who", answer_unless_hung)
    await eventually(ask_once_subscribed, lambda _: asked_since)
    await hung.transport._announcing.stop()
    await eventually(
        lambda: asyncio.sleep(0, list(caller.transport._copies["tester"])), [well.transport._own_prefix].__eq__
    )
    has_hung = True
    for _ in range(30):
        await caller.transport.request("tester.who", b"", 20)
    assert not any(asked_since)

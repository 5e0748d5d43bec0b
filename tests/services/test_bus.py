"""The contract that both buses keep."""

import asyncio

import pytest

from kittycorner.domain.shared.ids import LogId
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import MOST_UNACKNOWLEDGED, START, Conflict

ROOM, TABLE, OTHER = LogId("room", "BCDFGH"), LogId("table", "BCDFGH-1-1"), LogId("table", "ZZZZZZ-1-1")


@pytest.fixture
async def bus(open_runtime):
    return (await open_runtime()).store


async def take(queue, count):
    async with asyncio.timeout(30):
        return [await queue.get() for _ in range(count)]


async def test_a_log_reads_back_in_order_from_any_cursor(bus):
    first = await bus.append(TABLE, b"one", START)
    await bus.append(ROOM, b"between", START)
    second = await bus.append(TABLE, b"two", first.cursor)
    assert (first.cursor.version, second.cursor.version) == (1, 2)
    assert await bus.read(TABLE) == [first, second]
    assert await bus.read(TABLE, first.cursor) == [second]
    assert await bus.read(TABLE, second.cursor) == await bus.read(OTHER) == []


async def test_of_racing_appends_exactly_one_wins_and_only_it_is_heard(bus):
    heard = asyncio.Queue()
    await bus.watch(TABLE.room, heard.put_nowait)
    await bus.append(OTHER, b"another room", START)
    cursor, winners = START, []
    for _ in range(5):
        raced = await asyncio.gather(*(bus.append(TABLE, bytes([n]), cursor) for n in range(8)), return_exceptions=True)
        (winner,) = [outcome for outcome in raced if not isinstance(outcome, Conflict)]
        cursor = winner.cursor
        winners.append(winner)
    assert await take(heard, 5) == await bus.read(TABLE) == winners


async def test_what_a_follower_has_not_acknowledged_comes_again_after_a_restart(open_runtime):
    first = await open_runtime()
    done = await first.store.append(TABLE, b"done", START)
    await first.store.append(ROOM, b"another kind", START)
    dropped = await first.store.append(TABLE, b"dropped", done.cursor)
    delivered = asyncio.Queue()
    await first.store.follow("tester", "table", delivered.put_nowait)
    deliveries = await take(delivered, 2)
    assert [delivery.entry for delivery in deliveries] == [done, dropped]
    await deliveries[0].acknowledge()
    await open_runtime.close(first)

    delivered = asyncio.Queue()
    await (await open_runtime()).store.follow("tester", "table", delivered.put_nowait)
    assert (await take(delivered, 1))[0].entry == dropped


async def test_a_follower_gets_through_a_backlog_larger_than_its_window(bus):
    logs = {LogId("table", f"BCDFGH-{number}-1") for number in range(1, MOST_UNACKNOWLEDGED + 300)}
    await asyncio.gather(*(bus.append(log, b"", START) for log in logs))
    delivered = asyncio.Queue()
    await bus.follow("tester", "table", delivered.put_nowait)
    while logs:
        (delivery,) = await take(delivered, 1)
        logs.discard(delivery.entry.log)
        await delivery.acknowledge()


async def test_requests_are_answered_concurrently_and_silence_is_an_outage(bus):
    both_here = asyncio.Barrier(2)

    async def echo(data):
        await both_here.wait()
        return data.upper()

    await bus.answer("tester.echo", echo)
    assert await asyncio.gather(bus.request("tester.echo", b"a", 20), bus.request("tester.echo", b"b", 20)) == [
        b"A",
        b"B",
    ]
    with pytest.raises(Outage):
        await bus.request("tester.nobody", b"", 1)


async def test_a_purge_takes_one_rooms_logs_and_no_others(bus):
    longer_code = LogId("room", ROOM.id + "B" * 10)
    for log in (ROOM, TABLE, OTHER, longer_code):
        await bus.append(log, b"x", START)
    await bus.purge(ROOM.id)
    assert (await bus.logs("room"), await bus.logs("table"), await bus.read(TABLE)) == ([longer_code], [OTHER], [])


@pytest.mark.parametrize("bus_settings", ["nats"], indirect=True)
async def test_requests_about_one_log_keep_to_one_copy_until_it_is_gone(open_runtime):
    caller, *copies = [await open_runtime() for _ in range(3)]
    for number, copy in enumerate(copies):
        await copy.store.answer("tester.who", lambda _, number=number: asyncio.sleep(0, bytes([number])))
        await copy.store.check()

    async def answerers(about):
        return {(await caller.store.request("tester.who", b"", 20, about))[0] for _ in range(30)}

    assert await answerers(None) == {0, 1}
    (preferred,) = await answerers(TABLE.id)
    await open_runtime.close(copies[preferred])
    assert await answerers(TABLE.id) == {1 - preferred}

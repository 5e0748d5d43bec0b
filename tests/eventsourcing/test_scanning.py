"""What the commands need of both stores: a bulk read, and word of another process's appends."""

import asyncio

import pytest
from nats.aio.client import Client

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import START
from kittycorner.eventsourcing.store.nats import scan as nats_scan
from kittycorner.eventsourcing.store.sqlite import store as sqlite
from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for

LOGS = [LogId("room", "BCDFGH"), LogId("table", "BCDFGH-1-1"), LogId("room", "ZZZZZZ"), LogId("room", "KKKKKK")]


@pytest.fixture(params=["sqlite", "nats"])
async def stores(request, tmp_path):
    url = request.getfixturevalue("fresh_nats_url") if request.param == "nats" else None
    both = [runtime_for(Settings(data=tmp_path, nats_url=url, streams=2)).store for _ in range(2)]
    for store in both:
        await store.open()
    yield both
    for store in both:
        await store.close()


async def test_a_scan_gives_what_reading_gives_and_ends_though_appends_go_on(stores, monkeypatch):
    monkeypatch.setattr(nats_scan, "PAGE", 4)
    monkeypatch.setattr(sqlite, "SCANNED_AT_ONCE", 4)
    store, ends = stores[0], dict.fromkeys(LOGS, START)
    assert [entry async for page in store.scan() for entry in page] == []
    for number in range(20):
        log = LOGS[number % len(LOGS)]
        ends[log] = (await store.append(log, bytes([number]), ends[log])).cursor
    await store.purge("KKKKKK")
    assert await store.count() == 15

    scanned = []
    async for page in store.scan():
        scanned += page
        for _ in range(5):
            ends[LOGS[2]] = (await store.append(LOGS[2], b"meanwhile", ends[LOGS[2]])).cursor
    for log in LOGS:
        assert [entry for entry in scanned if entry.log == log][:5] == (await store.read(log))[:5]
    assert [entry.log for entry in scanned if entry.log.root == "BCDFGH"] == LOGS[:2] * 5


async def test_watchers_and_followers_hear_once_of_what_another_process_appends(stores):
    ours, theirs = stores
    heard, delivered = asyncio.Queue(), asyncio.Queue()
    await ours.watch(None, heard.put_nowait)
    await ours.subscribe("tester", "room", delivered.put_nowait)
    own = await ours.append(LOGS[0], b"ours", START)
    other = await theirs.append(LOGS[0], b"theirs", own.cursor)
    async with asyncio.timeout(30):
        assert [await heard.get(), await heard.get()] == [own, other]
        assert [(await delivered.get()).entry, (await delivered.get()).entry] == [own, other]
    assert heard.empty()


async def test_a_scan_ends_though_what_is_left_is_purged_meanwhile(stores, monkeypatch):
    monkeypatch.setattr(nats_scan, "SILENCE_SECONDS", 0.05)
    reader, purger = stores

    async def scan():
        return [entry async for page in reader.scan() for entry in page]

    async def purge(delay):
        await asyncio.sleep(delay)
        await purger.purge(LOGS[0].root)

    kept = await purger.append(LOGS[2], b"kept", START)
    for tenths_of_a_millisecond in range(0, 60, 3):
        gone = await purger.append(LOGS[0], b"gone", START)
        scanned, _ = await asyncio.gather(scan(), purge(tenths_of_a_millisecond / 10_000))
        assert set(scanned) - {gone} == {kept}


async def test_a_scan_ends_though_nats_never_answers_for_what_was_purged(fresh_nats_url, monkeypatch):
    store, publish, unanswered = runtime_for(Settings(nats_url=fresh_nats_url, streams=1)).store, Client.publish, []

    async def purge_instead_of_asking(client, subject, *rest, **options):
        if ".MSG.NEXT." not in subject:
            return await publish(client, subject, *rest, **options)
        unanswered.append(subject)
        return await store.purge(LOGS[0].root)

    await store.open()
    try:
        await store.append(LOGS[0], b"gone", START)
        monkeypatch.setattr(Client, "publish", purge_instead_of_asking)
        assert [entry async for page in store.scan() for entry in page] == []
        assert unanswered
    finally:
        await store.close()


async def test_each_family_is_whole_in_one_shard(stores):
    store = stores[0]
    logs = [*LOGS, *(LogId("room", f"{letter}CDFGH") for letter in "CDFGHJ")]
    for log in logs:
        await store.append(log, b"first", START)
    shards = [[entry.log async for page in store.scan(shard) for entry in page] for shard in range(store.shards)]
    assert sorted(log for shard in shards for log in shard) == sorted(logs)
    assert sum(map(bool, shards)) > 1
    assert sum(any(log.root == "BCDFGH" for log in shard) for shard in shards) == 1

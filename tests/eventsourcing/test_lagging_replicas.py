"""In a NATS cluster, the replica that delivers an entry and the one that answers reads each store it in their own time.

One server plays both here, and the test holds one of them back.
"""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.repository import Repository
from kittycorner.eventsourcing.store.interface import NotYetReadable
from kittycorner.eventsourcing.store.nats import reading, scan, subjects
from kittycorner.runtime.settings import Settings
from tests.eventsourcing.tally import TALLY_LOG, count_on


@pytest.fixture
def store_settings(tmp_path, fresh_nats_url):
    return Settings(data=tmp_path, nats_url=fresh_nats_url, database_url=None, streams=1)


@contextmanager
def leader_held_at(store, position: int, asked: asyncio.Queue):
    """The stream holds one log, so its last entry up to there is the one at that position."""
    find = store._nats.find

    async def find_in_the_past(stream, *harmless, **query):
        asked.put_nowait(query)
        if query.get("seq", 0) > position:
            return None
        return await find(stream, *harmless, seq=query.get("seq", position))

    with (
        patch.object(store._nats, "find", find_in_the_past),
        patch.object(store._nats, "last_position", lambda _: asyncio.sleep(0, position)),
    ):
        yield


@pytest.mark.parametrize("pauses", [(0,) + (0.01,) * 3_000, (0,)], ids=["while it waits", "after it gives up"])
async def test_a_subscriber_sees_the_entry_that_woke_it_once_the_leader_catches_up(open_runtime, monkeypatch, pauses):
    monkeypatch.setattr(reading, "LEADER_PAUSES", pauses)
    monkeypatch.setattr(subjects, "ACKNOWLEDGE_SECONDS", 0.2)
    writer, subscriber, asked, seen = await open_runtime(), await open_runtime(), asyncio.Queue(), asyncio.Queue()
    for _ in range(3):
        await writer.repository(TALLY_LOG).execute("T1", count_on)

    async def reconcile(_id, tally, _version):
        seen.put_nowait(tally.numbers)

    async with asyncio.timeout(30):
        with leader_held_at(subscriber.store, 2, asked):
            tallies = Repository(TALLY_LOG, subscriber.store, subscriber.now)
            await subscriber.subscribe("tester", tallies, reconcile, wakes=lambda event: event.number == 2)
            for _ in range(2):
                await asked.get()
        assert await seen.get() == (0, 1, 2)
    assert await writer.store.logs("aside") == []


async def test_an_entry_that_was_purged_is_not_waited_for_and_one_that_is_still_to_come_is(runtime, monkeypatch):
    monkeypatch.setattr(reading, "LEADER_PAUSES", (0,))
    await runtime.repository(TALLY_LOG).execute("T1", count_on)
    (entry,) = await runtime.store.read(TALLY_LOG.log("T1"))
    await runtime.store.purge("T1")
    await runtime.store.wait_until_readable(entry)
    with pytest.raises(NotYetReadable):
        await runtime.store.wait_until_readable(entry._replace(cursor=entry.cursor._replace(position=2)))


async def test_a_scan_waits_for_a_replica_that_is_behind_and_never_leaves_entries_out(runtime, monkeypatch):
    await runtime.repository(TALLY_LOG).execute("T1", count_on)
    next_page, empty_pages = scan._next_page, []

    async def next_page_unless_behind(*arguments):
        return empty_pages.pop() if empty_pages else await next_page(*arguments)

    async def scan_after(times_behind):
        empty_pages.extend([[]] * times_behind)
        return [entry async for page in runtime.store.scan() for entry in page]

    monkeypatch.setattr(scan, "_next_page", next_page_unless_behind)
    monkeypatch.setattr(scan, "MOST_WAITS_FOR_A_REPLICA", 1)
    assert await scan_after(1) == await runtime.store.read(TALLY_LOG.log("T1"))
    with pytest.raises(Outage, match="catching up"):
        await scan_after(2)

"""A subscriber takes at most 1,000 entries before it acknowledges one. That mustn't limit the clocks that can run."""

import asyncio

import pytest

from kittycorner.eventsourcing.store.interface import MOST_UNACKNOWLEDGED
from kittycorner.tools.load.client import client_of
from kittycorner.tools.load.rooms import run_concurrently

ROOMS = 35
CHILDREN_IN_A_ROOM = 60
SETTINGS = {"table_size": 2, "turn_seconds": 8, "mark_away": False}


@pytest.mark.timeout(600)
@pytest.mark.parametrize("own_site", ["district"], indirect=True)
async def test_more_than_a_thousand_running_clocks_all_fire(own_site):
    async with client_of(own_site(joins_per_minute=ROOMS * CHILDREN_IN_A_ROOM).url) as client:

        async def fill(room):
            for _ in range(CHILDREN_IN_A_ROOM):
                await client.ask("POST", f"rooms/{room['code']}/players", body={"name": "Sam"})

        async def start(room):
            await client.ask("POST", f"rooms/{room['code']}/rounds", room["token"], {"round": 1})

        async def versions_in(room):
            return (await client.ask("GET", "heartbeat", room["token"]))["tables"]

        rooms = [await client.ask("POST", "rooms", body=SETTINGS) for _ in range(ROOMS)]
        await run_concurrently(fill, rooms)
        await run_concurrently(start, rooms)
        running = [await versions_in(room) for room in rooms]
        assert sum(map(len, running)) > MOST_UNACKNOWLEDGED

        # Nobody moves, so only a clock can add to a table's log.
        async with asyncio.timeout(120):
            for room, before in zip(rooms, running, strict=True):
                while before.items() & (await versions_in(room)).items():  # noqa: ASYNC110
                    await asyncio.sleep(1)

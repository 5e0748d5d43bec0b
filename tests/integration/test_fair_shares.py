"""A whole school shares one address, so what one child does mustn't use up what the others need."""

from unittest.mock import Mock

import httpx
import pytest

from kittycorner.gateway import pages
from tests.integration.classroom import Classroom, refused, succeeded
from tests.operators.installation import Installation

ONE_KEY = {"Idempotency-Key": "0123456789abcdef" * 2}


@pytest.fixture
async def start(tmp_path):
    async with Installation(tmp_path / "data") as installation:

        async def start(**settings):
            installation.given |= settings
            return await installation.start()

        yield start


async def recover(http, room, key):
    return await http.post(f"/api/{room.path}/recovery", json={"key": key})


async def test_one_rooms_joins_and_their_repeats_block_no_other_room_and_no_recovery(start):
    http = (await start(joins_per_minute=2)).http
    room, next_door = await Classroom.open(http), await Classroom.open(http)
    for _ in range(5):
        succeeded(await room.knock("Ada", headers=ONE_KEY))
    await room.join("Sam")
    assert refused(await room.knock("Zoe")) == (429, "too_fast")

    await next_door.join("Zoe")
    succeeded(await recover(http, room, (await room.teacher.get(f"{room.path}/desk"))["recovery_key"]))


@pytest.mark.parametrize(
    ("setting", "path", "body"),
    [
        ("rooms_per_minute", "rooms", None),
        ("profiles_per_minute", "profile", None),
        ("practice_games_per_minute", "practice", {"cells": ["e10"]}),
    ],
)
async def test_a_repeated_opening_counts_once(start, setting, path, body):
    http = (await start(**{setting: 2})).http
    for _ in range(5):
        succeeded(await http.post(f"/api/{path}", json=body, headers=ONE_KEY))
    assert [(await http.post(f"/api/{path}", json=body)).status_code for _ in range(2)] == [201, 429]


async def test_a_recovery_key_works_where_guessing_has_been_stopped_and_a_wrong_one_shows_nothing(start):
    installation = await start(wrong_codes_per_minute=1)
    room = await Classroom.open(installation.http)
    key = (await room.teacher.get(f"{room.path}/desk"))["recovery_key"]
    _, never_saw_the_room = await installation.start_copy(["gateway"])
    nowhere = Classroom("ZZZZZZ", room.teacher)
    assert refused(await recover(never_saw_the_room, nowhere, key)) == (404, "wrong_code")

    for guessed in (room, nowhere):
        assert refused(await recover(never_saw_the_room, guessed, "B" * 12)) == (429, "too_fast")
    succeeded(await recover(never_saw_the_room, room, key))


async def test_a_child_gets_her_seat_back_though_strangers_fill_the_door(start):
    http = (await start()).http
    room = await Classroom.open(http)
    await room.join("Ada")

    async def knock(name):
        return await http.post(f"/api/{room.path}/knocks", json={"wants": "seat", "name": name})

    for _ in range(60):
        succeeded(await knock("Nobody"))
    assert refused(await knock("Nobody")) == (409, "too_many_knocks")
    succeeded(await knock("ada"))


async def test_an_asset_is_compressed_once_however_often_it_is_fetched(tmp_path, monkeypatch):
    (tmp_path / "assets").mkdir()
    for name in ("index.html", "assets/app.js"):
        (tmp_path / name).write_text("text")
    monkeypatch.setattr(pages, "SITE", tmp_path)
    monkeypatch.setattr(pages, "gzip", gzip := Mock(wraps=pages.gzip))
    async with httpx.AsyncClient(transport=httpx.ASGITransport(pages.Pages()), base_url="http://localhost") as http:
        for encoding in ("gzip", "identity", "gzip"):
            answer = await http.get("/assets/app.js", headers={"Accept-Encoding": encoding})
            assert (answer.text, answer.headers.get("content-encoding", "identity")) == ("text", encoding)
    assert gzip.compress.call_count == 1

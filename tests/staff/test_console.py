"""The console's routes."""

import asyncio
import re
from datetime import UTC, datetime
from functools import cache

import pytest

from kittycorner.domain.room.commands import ListRooms
from kittycorner.domain.room.events import RoomSettings
from kittycorner.domain.room.state import Room
from kittycorner.gateway.app import create_app
from kittycorner.lobby.store import SCHEMA, Listing, ListingStore, listing_rows
from kittycorner.runtime.database import Database
from tests.integration.classroom import Classroom, Person, client_of, eventually, refused, succeeded
from tests.staff.operating import OPERATOR_TOKEN, enter, eventful_lesson, look_up


@cache
def every_route():
    paths = create_app(None).openapi()["paths"]
    behind_entry = [path for path in paths if path.startswith("/api/console/") and not path.endswith("/entry")]
    return [(method, re.sub("{.*?}", "BCDFGH", path)) for path in behind_entry for method in paths[path]]


async def refusals_of_every_route(browser):
    return {refused(await browser.request(*call)) for call in every_route()}


async def test_it_is_closed_by_default(gateway):
    browser = gateway()
    assert refused(await enter(browser, "")) == (403, "console_closed")
    assert await refusals_of_every_route(browser) == {(403, "console_closed")}


async def test_neither_a_stranger_nor_a_teacher_gets_in(device):
    assert await refusals_of_every_route(await device()) == {(401, "sign_in_needed")}
    assert await refusals_of_every_route(await device("Listed")) == {(403, "not_an_operator")}


async def test_the_token_opens_it_until_the_token_changes_or_the_operator_leaves(gateway):
    browser = gateway(operator_token=OPERATOR_TOKEN)
    assert refused(await enter(browser, OPERATOR_TOKEN[:-1])) == (401, "wrong_operator_token")
    succeeded(await enter(browser))
    assert (await look_up(gateway(browser.cookies, operator_token=OPERATOR_TOKEN), "entry"))["operator"]
    for later in ({}, {"operator_token": OPERATOR_TOKEN.upper()}):
        assert not (await look_up(gateway(browser.cookies, **later), "entry"))["operator"]
    succeeded(await browser.delete("/api/console/entry"))
    assert not (await look_up(browser, "entry"))["operator"]


async def test_guesses_run_out_but_an_operator_who_is_in_stays_in(gateway):
    browser = gateway(operator_token=OPERATOR_TOKEN)
    succeeded(await enter(browser))
    answers = await asyncio.gather(*(enter(browser, f"guess {number}") for number in range(20)))
    assert [answer.status_code for answer in answers].count(401) == 9
    assert refused(await enter(browser)) == (429, "too_fast")
    assert (await look_up(browser, "entry"))["operator"]


async def test_a_replay_says_who_did_what_and_outlives_the_names(device):
    room, table = await eventful_lesson(await device("Listed"))
    operator = await device("Operator")

    async def story():
        steps = (await look_up(operator, f"tables/{table}/replay"))["steps"]
        told = [step for step in steps if step["type"] not in ("turn_started", "clock_set")]
        return [(step["who"], step["what"].partition(":")[0], step["board"]) for step in told[1:]]

    def as_played(ada, ben):
        by_teacher = ["Undid the last move", f"Skipped {ben}", "Paused this table", "Resumed this table"]
        return [
            (ada, "Moved", [0]),
            (ben, "Moved", [0, 1]),
            *(("Teacher", what, [0]) for what in [*by_teacher, f"Removed {ben}"]),
        ]

    assert await story() == as_played("Ada (Purple)", "Ben <i> (Orange)")
    erase = f"/api/console/rooms/{room.code}/names"
    assert refused(await operator.delete(erase, headers={"Origin": "http://else.example"})) == (403, "other_site")
    succeeded(await operator.delete(erase))
    assert await story() == as_played("Purple", "Orange")


async def test_a_room_whose_tokens_were_ended_comes_back_to_its_owner_and_the_trail_says_who_did_it(device):
    teacher, operator = await device("Listed"), await device("Operator")
    room = await Classroom.open(teacher)

    async def tokens(browser):
        listed = succeeded(await browser.get("/api/staff/rooms"))["rooms"]
        return [one["token"] for one in listed if one["code"] == room.code]

    await eventually(lambda: tokens(teacher), bool)
    succeeded(await operator.delete(f"/api/console/{room.path}/tokens"))
    assert await tokens(await device("Listed")) == []
    succeeded(await operator.post(f"/api/console/{room.path}/recovery-key"))
    teacher = await device("Listed")
    await Person(teacher, *await tokens(teacher)).get(f"{room.path}/desk")
    entries = (await look_up(operator, "audit", about=room.code))["entries"]
    assert [entry["operator"] for entry in entries] == ["operator@district.example"] * 2


async def test_search_takes_a_code_or_a_table_id_as_people_type_them(device):
    room = await Classroom.open(await device("Listed"), children=2)
    (table,) = await room.start()
    operator, code = await device("Operator"), room.code
    for text, found in [(f" {code[:3].lower()}-{code[3:]} ", None), (table, table), (f"{code.lower()} 1 – 1 ", table)]:
        assert await look_up(operator, "search", text=text) == {"code": code, "table": found}
    for text in ("", "nonsense", "*.>", f"{code}-1-2", f"{code}-1"):
        assert (await operator.get("/api/console/search", params={"text": text})).status_code == 404


async def test_a_schools_rooms_come_in_pages(device):
    teacher, operator = await device("Grouped"), await device("Operator")
    codes = [(await Classroom.open(teacher)).code for _ in range(3)]
    hill = {"name": "Hill School", "rooms": 3, "open_rooms": 3}
    await eventually(lambda: look_up(operator, "schools"), lambda listed: hill in listed["schools"])
    first = await look_up(operator, "rooms", school="Hill School", limit=2)
    second = await look_up(operator, "rooms", school="Hill School", limit=2, after=first["next"])
    assert [room["code"] for room in first["rooms"] + second["rooms"]] == codes[::-1]
    assert second["next"] is None


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
async def test_pages_skip_none_of_the_rooms_opened_in_one_millisecond(kind, request, tmp_path):
    url = f"sqlite:///{tmp_path}/lobby.db" if kind == "sqlite" else request.getfixturevalue("fresh_postgres_url")
    database = Database(url)
    await database.migrate(SCHEMA)
    listings, at = ListingStore(database), datetime(2026, 3, 2, 9, tzinfo=UTC)
    settings = RoomSettings(table_size=4, turn_seconds=None, game="classic")
    for code, school in [("B", None), ("C", "Hill"), ("D", None), ("F", None)]:
        room = Room(code, "teacher", settings, at, at, school, closed_because="idle" if school else None)
        insert = database.insert(Listing).values(list(listing_rows(code, room, 1)))
        await database.run(lambda session, insert=insert: session.exec(insert))
    after_f = await listings.find(ListRooms(school="", opened_before=at, before_code="F"))
    schools = await listings.schools()
    await database.close()
    assert [room.code for room in after_f] == ["D", "B"]
    assert [(school.name, school.rooms, school.open_rooms) for school in schools] == [("Hill", 1, 0), (None, 3, 3)]


@pytest.mark.parametrize("own_site", ["district"], indirect=True)
async def test_health_names_the_parts_of_a_district_that_are_down(own_site):
    site = own_site(operator_token=OPERATOR_TOKEN)
    async with client_of(site) as operator:
        succeeded(await enter(operator))
        _, table = await eventful_lesson(operator)
        site.kill("table")
        site.redis.stop()
        await eventually(
            lambda: look_up(operator, "health"),
            lambda health: {part["name"] for part in health["parts"] if not part["up"]} == {"table", "Redis"},
        )
        assert (await look_up(operator, f"tables/{table}/replay"))["steps"][-1]["type"] == "seat_removed"

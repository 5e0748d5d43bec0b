from functools import partial
from time import monotonic

from kittycorner.domain.room.events import RosterChanged
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.gateway.auth import members
from tests.integration.classroom import Person, eventually, refused, succeeded

SQL_TABLES = ("lobby_names", "lobby_pairs", "lobby_rooms", "scoreboard_scores", "timer_reminders")


async def kept(site):
    but = {"timer_reminders": "WHERE kind NOT IN ('audit', 'usage')"}
    tables = {table for table in SQL_TABLES if await site.sql(f"SELECT 1 FROM {table} {but.get(table, '')}")}
    return tables | {log.kind for log in await site.logs()}


async def tended(site):
    """Returns once the lobby has looked at every room since the clock moved."""

    def due():
        # The time is read afresh, since a follower that is a moment behind sets its reminder for the present.
        return site.sql(f"SELECT 1 FROM timer_reminders WHERE at <= {site.runtime.now().timestamp() * 1000 + 100}")

    await eventually(due, lambda rows: not rows)


async def test_names_go_after_a_week_and_everything_after_ninety_days(either):
    await either.start()
    room, table = await either.class_in_play("Quillon", "Sam")
    await room.teacher.send("PUT", f"{room.path}/apart/{room.children[0].id}/{room.children[1].id}")
    podiums, moves = (await room.end_now())["podiums"], (await room.table(table))["moves"]
    assert "Quillon" in (await room.teacher.send("GET", f"tables/{table}/game.blksgf")).text
    await room.teacher.send("DELETE", room.path)

    either.wait(days=6, hours=23)
    await tended(either)
    assert await kept(either) == {*SQL_TABLES, "room", "table"}

    either.wait(hours=2)
    await tended(either)
    assert await kept(either) == {"lobby_rooms", "scoreboard_scores", "timer_reminders", "room", "table"}
    assert ((await room.view())["podiums"], (await room.table(table))["moves"]) == (podiums, moves)
    for path in (room.path, f"{room.path}/results.csv", f"tables/{table}/game.blksgf"):
        response = await room.teacher.send("GET", path)
        assert response.is_success
        assert "Quillon" not in response.text
    assert "purple" in await either.run("replay", table)

    either.wait(days=82)
    await tended(either)
    assert "table" in await kept(either)
    either.wait(days=1)
    await tended(either)
    assert await kept(either) == set()
    for person in (room.teacher, *room.children):
        assert refused(await person.send("GET", room.path)) == (401, "bad_token")
        assert refused(await person.send("GET", f"tables/{table}")) == (401, "bad_token")
    assert refused(await room.knock("Ada")) == (404, "wrong_code")


async def test_a_practice_game_goes_after_a_day(either):
    await either.start()
    body = {"cells": ["e10"]}
    game = succeeded(await either.http.post("/api/practice", json=body))
    look = partial(Person(either.http, game["token"]).send, "GET", f"rooms/{game['code']}")
    await eventually(lambda: kept(either), lambda found: "timer_reminders" in found)
    either.wait(hours=23)
    await eventually(look, lambda response: succeeded(response)["podiums"])
    await tended(either)
    assert {"room", "table", "scoreboard_scores"} <= await kept(either)
    either.wait(hours=2)
    await tended(either)
    assert await kept(either) == set()
    assert refused(await look()) == (401, "bad_token")


async def test_a_token_stops_working_though_its_gateway_never_saw_the_room_close(embedded, monkeypatch):
    monkeypatch.setattr(members, "monotonic", lambda: monotonic() + embedded.ahead.total_seconds())
    await embedded.start()
    room, table = await embedded.class_in_play()
    await room.view()
    embedded.wait(hours=5)
    await eventually(lambda: embedded.sql("SELECT 1 FROM scoreboard_scores"), bool)
    await eventually(embedded.logs, lambda logs: any(b"round_ended" in entries[-1] for entries in logs.values()))
    embedded.wait(days=91)
    await eventually(lambda: kept(embedded), lambda found: not found)
    assert refused(await room.teacher.send("GET", f"tables/{table}")) == (401, "bad_token")


async def test_a_name_whose_join_never_reached_the_log_goes_with_the_rest(embedded):
    await embedded.start()
    room, _ = await embedded.class_in_play()
    await room.teacher.send("DELETE", f"{room.path}/names")
    # A join stores the name first, and an outage can then stop its event.
    await embedded.sql(f"INSERT INTO lobby_names VALUES ('{room.code}', 'a1', 'Quillon', false)")
    await room.teacher.send("DELETE", room.path)
    await eventually(lambda: embedded.sql("SELECT 1 FROM lobby_rooms WHERE closed"), bool)
    embedded.wait(days=8)
    await eventually(lambda: embedded.sql("SELECT name FROM lobby_names"), lambda names: names == [])


async def test_a_name_that_is_stored_just_after_the_erasure_is_erased_too(embedded):
    await embedded.start()
    room, _ = await embedded.class_in_play()
    await room.teacher.send("DELETE", room.path)
    await eventually(lambda: embedded.sql("SELECT 1 FROM lobby_rooms WHERE closed"), bool)
    embedded.wait(days=8)
    await eventually(embedded.logs, lambda logs: any(b"names_erased" in b"".join(log) for log in logs.values()))
    # A renaming that was allowed while the room was open, and then held up.
    await embedded.sql(f"INSERT INTO lobby_names VALUES ('{room.code}', 'a1', 'Quillon', false)")
    await embedded.runtime.repository(ROOM_LOG).execute(room.code, lambda *_: [RosterChanged()])
    embedded.wait(days=2)
    await eventually(lambda: embedded.sql("SELECT name FROM lobby_names"), lambda names: names == [])

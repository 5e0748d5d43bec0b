"""Bad input gets a clear refusal, and changes nothing."""

import pytest

from tests.integration.classroom import Classroom, Person, refused, succeeded


async def test_codes_are_read_ignoring_case_spaces_and_dashes(http):
    room = await Classroom.open(http)
    code = room.code
    for typed in (code.lower(), f"{code[:3]}-{code[3:]}", f" {code[:3]} {code[3:]} ", f"{code[:3]}–{code[3:]}"):
        succeeded(await http.post(f"/api/rooms/{typed}/players", json={"name": "Sam"}))
    for wrong in ("BBBBBB", "ABC", "*.>", "%00", code + "B"):
        assert refused(await http.post(f"/api/rooms/{wrong}/players", json={"name": "Sam"})) == (404, "wrong_code")


async def test_a_bad_name_is_refused_with_its_cause(http):
    room = await Classroom.open(http)
    for name, code in (("  ", "name_empty"), ("x" * 41, "name_too_long"), ("123", "name_needs_letter")):
        assert refused(await room.knock(name)) == (422, code)
    half_a_character = {"content": '{"name": "Zed\\ud800"}', "headers": {"Content-Type": "application/json"}}
    assert refused(await http.post(f"/api/{room.path}/players", **half_a_character)) == (422, "bad_request")
    assert (await room.view())["players"] == []


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('{"table_size": 5}', "table_size"),
        ('{"table_size": true}', "table_size"),
        ('{"turn_seconds": 0}', "turn_seconds"),
        ('{"turn_seconds": NaN}', "turn_seconds"),
        ('{"game": "chess"}', "game"),
        ('{"tablesize": 2}', "tablesize"),
        ('{"\\ud800": 2}', ""),
        ("[1]", "JSON object"),
        ("{", "JSON object"),
        ("[" * 8000, "JSON object"),
        (b"\xff\xfe\xfd", "JSON object"),
    ],
    ids=lambda value: repr(value)[:24],
)
async def test_a_bad_body_is_refused_naming_the_field(http, body, named):
    answer = await http.post("/api/rooms", content=body, headers={"Content-Type": "application/json"})
    assert refused(answer) == (422, "bad_request")
    assert named in answer.json()["detail"]


async def test_a_large_body_is_refused_whether_or_not_it_states_its_length(http):
    async def in_chunks():
        for _ in range(3):
            yield b" " * 4096

    for content in (b" " * 8193, in_chunks()):
        assert refused(await http.post("/api/rooms", content=content)) == (413, "too_large")


async def test_unknown_addresses_and_methods_are_problems_too(http):
    assert refused(await http.get("/api/nothing")) == (404, "not_found")
    assert refused(await http.get("/assets/%2e%2e/%2e%2e/app.py")) == (404, "not_found")
    assert refused(await http.put("/api/rooms")) == (405, "method_not_allowed")


async def test_a_refused_move_gives_the_first_reason_that_applies_and_the_cells_at_fault(http):
    room = await Classroom.open(http, children=2)
    purple, orange = room.children
    (table,) = await room.start()

    async def tried(child, turn, *cells):
        answer = await child.send("POST", f"tables/{table}/moves", {"turn": turn, "cells": cells})
        return refused(answer)[1], answer.json()["cells"]

    assert await tried(orange, 2, "z99") == ("stale_turn", [])
    assert await tried(orange, 1, "z99") == ("not_your_turn", [])
    assert (await tried(purple, 1, "n14", "o14"))[0] == "off_board"
    assert (await tried(purple, 1, "e10", "g10"))[0] == "not_a_piece"
    assert await tried(purple, 1, "a1") == ("misses_start", ["e10"])
    await purple.post(f"tables/{table}/moves", {"turn": 1, "cells": ["F10", "e10"]})
    await room.teacher.post(f"tables/{table}/skips", {"turn": 2})
    assert (await tried(purple, 3, "g9", "h9"))[0] == "piece_used"
    assert await tried(purple, 3, "e10") == ("occupied", ["e10"])
    assert await tried(purple, 3, "g10") == ("touches_own_side", ["f10", "g10"])
    assert (await tried(purple, 3, "a1"))[0] == "no_own_corner"
    await purple.post(f"tables/{table}/moves", {"turn": 3, "cells": ["g9", "g8", "g7", "h7"]})
    await room.teacher.post(f"tables/{table}/skips", {"turn": 4})
    assert await tried(purple, 5, "i6", "j6", "j5") == ("start_reserved", ["j5"])
    assert (await room.table(table))["moves"][0]["cells"] == ["e10", "f10"]


async def test_nobody_can_move_for_another_seat_use_a_teachers_route_or_read_another_room(http):
    room = await Classroom.open(http, children=4, table_size=2)
    other = await Classroom.open(http, children=1)
    table, _ = await room.start()
    move = {"turn": 1, "cells": ["e10"]}
    teachers = [
        ("POST", f"{room.path}/rounds", {"round": 2}),
        ("POST", f"{room.path}/rounds/1/end", None),
        ("PATCH", room.path, {"table_size": 3}),
        ("DELETE", room.path, None),
        ("DELETE", f"{room.path}/players/{room.children[1].id}", None),
        ("GET", f"{room.path}/results.csv", None),
        ("GET", f"{room.path}/invitation", None),
        ("POST", f"tables/{table}/skips", {"turn": 1}),
    ]
    players = [
        ("POST", f"tables/{table}/moves", move),
        ("GET", f"tables/{table}/legal-moves", None),
        ("GET", f"tables/{table}/placements", None),
    ]
    members = [("GET", room.path, None), ("GET", f"tables/{table}", None), ("GET", f"tables/{table}/game.blksgf", None)]
    promoted = Person(http, room.teacher.token[:-43] + room.children[0].token[-43:])
    before = await room.view(), await room.table(table)

    for request in teachers:
        assert refused(await room.children[0].send(*request)) == (403, "teacher_only")
    for request in players:
        for outsider in (room.children[2], room.teacher):
            assert refused(await outsider.send(*request)) == (403, "not_your_table")
    for method, path, body in teachers + players + members:
        for stranger in (other.teacher, other.children[0]):
            assert refused(await stranger.send(method, path, body)) == (403, "other_room")
        assert refused(await promoted.send(method, path, body)) == (401, "bad_token")
        assert refused(await http.request(method, f"/api/{path}", json=body)) == (401, "no_token")
    assert (await room.view(), await room.table(table)) == before


async def test_someone_who_overheard_the_code_learns_no_names(http):
    room = await Classroom.open(http, children=2)
    (table,) = await room.start()
    await room.end_now()
    stranger = await room.join("Stranger")
    for path in (room.path, f"tables/{table}", f"tables/{table}/game.blksgf"):
        assert "Child" not in (await stranger.send("GET", path)).text
    async with stranger.live() as live:
        await live.until("heartbeat")
    assert "Child" not in str(live.heard)

    await room.start(2)
    assert [player["name"] for player in (await stranger.get(room.path))["players"]] == [
        "Child 1",
        "Child 2",
        "Stranger",
    ]

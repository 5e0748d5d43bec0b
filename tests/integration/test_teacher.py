"""What a teacher does in a real lesson, through the API."""

from datetime import UTC, datetime, timedelta

from tests.integration.classroom import Classroom, Person, client_of, eventually, refused, succeeded


async def desk_of(room):
    return await room.teacher.get(f"{room.path}/desk")


async def change(room, child, **changes):
    return succeeded(await room.teacher.send("PATCH", f"{room.path}/players/{child.id}", changes))


async def knock(room, **body):
    answer = succeeded(await room.teacher.http.post(f"/api/{room.path}/knocks", json=body))
    return Person(room.teacher.http, answer["token"]), answer["number"]


def seconds_until(time):
    return (datetime.fromisoformat(time) - datetime.now(UTC)).total_seconds()


async def test_one_table_can_play_on_while_the_room_is_paused(http):
    room = await Classroom.open(http, children=4, table_size=2, turn_seconds=600)
    first, second = await room.start()
    assert (await room.teacher.post(f"{room.path}/pause", {"paused": True}))["paused"]
    paused = await room.table(first)
    assert (paused["status"], paused["deadline"]) == ("paused", None)
    move = {"turn": 1, "cells": ["e10"]}
    assert refused(await room.children[0].send("POST", f"tables/{first}/moves", move)) == (409, "paused")

    await room.teacher.post(f"tables/{second}/pause", {"paused": False})
    await change(room, room.children[0], name="Ana")
    await room.children[2].post(f"tables/{second}/moves", move)
    assert (await room.table(first))["seconds_left"] == paused["seconds_left"]
    await room.teacher.post(f"{room.path}/pause", {"paused": False})
    await room.children[0].post(f"tables/{first}/moves", move)


async def test_last_turns_and_the_bell_both_lead_to_podiums_and_standings(http):
    room = await Classroom.open(http, children=3)
    (table,) = await room.start()
    await room.children[0].move(table)
    await room.teacher.post(f"{room.path}/rounds/1/last-turns")
    ended = await room.play_out(table)
    assert ([move["colour"] for move in ended["moves"]], ended["ended_because"]) == ([1, 2, 3, 1], "last_turns")
    await room.results()

    (table,) = await room.start(2)
    await room.children[1].move(table)
    bell = (datetime.now(UTC) + timedelta(seconds=70)).isoformat()
    succeeded(await room.teacher.send("PUT", f"{room.path}/bell", {"bell": bell}))
    ended = await room.play_out(table)
    assert ([move["colour"] for move in ended["moves"]], ended["ended_because"]) == ([1, 2, 3], "bell")
    standings = (await room.results())["teacher"]["standings"]
    assert [standing["rounds"] for standing in standings] == [2, 2, 2]
    assert round(sum(standing["score"] for standing in standings), 3) == 1.5


async def test_an_empty_table_pauses_until_a_child_is_back(own_installation):
    async with client_of(await own_installation.listen()) as http:
        room = await Classroom.open(http, children=1, turn_seconds=60)
        (child,) = room.children
        (table,) = await room.start()
        async with child.live() as live:
            for _ in range(2):
                await eventually(lambda: room.table(table), lambda seen: seen["to_move"] == child.id)
                await own_installation.time_out(room, table)
            update = await live.until("table", lambda update: update["table"]["status"] == "paused")
        assert (update["table"]["paused_because"], update["table"]["you_are_away"]) == ("everyone_away", True)
        assert (await desk_of(room))["players"][0]["away"]
        back = await child.post(f"tables/{table}/here")
        assert (back["status"], back["you_are_away"]) == ("playing", False)


async def test_the_computer_stands_in_for_a_child_and_gives_the_seat_back(http):
    room = await Classroom.open(http, children=2)
    first, second = room.children
    (table,) = await room.start()
    path = f"tables/{table}/stand-ins/{first.id}"
    succeeded(await room.teacher.send("PUT", path, {"computer": True}))
    await eventually(lambda: room.table(table), lambda seen: seen["to_move"] == second.id)
    succeeded(await room.teacher.send("PUT", path, {"computer": False}))
    await second.move(table)
    assert len((await first.move(table))["moves"]) == 3


async def test_an_undo_reaches_sockets_and_never_reuses_a_turn_number(http):
    room = await Classroom.open(http, children=2)
    (table,) = await room.start()
    await room.children[0].move(table)
    async with room.children[1].live() as live:
        await live.until("heartbeat")
        undone = await room.teacher.post(f"tables/{table}/undos", {"turn": 2})
        update = await live.until("table")
    assert (undone["turn"], undone["to_move"], undone["moves"]) == (3, room.children[0].id, [])
    assert (update["kept_moves"], update["table"]["moves"]) == (0, [])
    assert refused(await room.teacher.send("POST", f"tables/{table}/undos", {"turn": 2})) == (409, "stale_turn")


async def test_private_things_reach_neither_the_projector_nor_classmates(http):
    room = await Classroom.open(http, turn_seconds=100)
    slow, classmate, rude = [await room.join(name) for name in ("Ana", "Ben", "Sh1thead")]
    await change(room, slow, allowance="double")
    await room.teacher.send("PUT", f"{room.path}/apart/{slow.id}/{classmate.id}")
    async with room.teacher.live() as projector, classmate.live() as other:
        (table,) = await room.start()
        for _ in range(3):
            await slow.send("POST", f"tables/{table}/moves", {"turn": 1, "cells": ["b2"]})
        for live in (projector, other):
            await live.until("table")
        desk = await eventually(lambda: desk_of(room), lambda seen: seen["players"][0]["refused"])

    assert [(each["allowance"], each["flagged"]) for each in desk["players"]] == [
        ("double", False),
        ("usual", False),
        ("usual", True),
    ]
    assert desk["players"][1]["online"]
    assert desk["apart"] == [{"players": sorted([slow.id, classmate.id]), "together": True}]
    seen = str(projector.heard + other.heard)
    for viewer in (room.teacher, classmate):
        for path in (room.path, f"tables/{table}"):
            seen += (await viewer.send("GET", path)).text
    seen += (await classmate.send("GET", f"tables/{table}/game.blksgf")).text
    for secret in ("Sh1thead", "double", "apart", "flagged", "refused", desk["recovery_key"]):
        assert secret not in seen
    assert refused(await classmate.send("GET", f"{room.path}/desk")) == (403, "teacher_only")

    usual, own = [datetime.fromisoformat((await each.get(f"tables/{table}"))["deadline"]) for each in (classmate, slow)]
    assert own - usual == timedelta(seconds=100)
    assert [player["name"] for player in (await rude.get(room.path))["players"]] == ["Ana", "Ben", "Sh1thead"]
    assert [player["name"] for player in (await change(room, rude, name="Cal"))["players"]] == ["Ana", "Ben", "Cal"]


async def test_a_saved_room_gives_children_their_seats_back_on_other_devices(http):
    room = await Classroom.open(http, children=2, turn_seconds=60)
    (table,) = await room.start()
    saved = await room.teacher.post(f"{room.path}/save")
    assert round(seconds_until(saved["saved_until"]) / 86_400) == 35

    devices = [(await knock(room, wants="seat", name=name))[0] for name in ("child 1", "Child 2 ")]
    assert (await devices[0].get("door"))["status"] == "waiting"
    assert refused(await devices[0].send("GET", room.path)) == (403, "not_let_in_yet")
    knocks = (await desk_of(room))["knocks"]
    answers = [{"knock": each["id"], "let_in": True, "player": each["suggested"]} for each in knocks]
    await room.teacher.post(f"{room.path}/answers", {"answers": answers})

    assert [(await device.get("door"))["player_id"] for device in devices] == [child.id for child in room.children]
    assert refused(await room.children[0].send("GET", room.path)) == (401, "seat_moved")
    assert (await room.teacher.post(f"{room.path}/pause", {"paused": False}))["saved_until"] == saved["saved_until"]
    assert len((await devices[0].move(table))["moves"]) == 1


async def test_the_door_can_be_locked_or_opened_for_one_child_at_a_time(http):
    room = await Classroom.open(http, door="approve")
    wanted, unwanted = await room.join("Ana"), await room.join("Stranger")
    assert (await room.view())["players"] == []
    answers = [{"knock": wanted.id, "let_in": True}, {"knock": unwanted.id, "let_in": False}]
    view = await room.teacher.post(f"{room.path}/answers", {"answers": answers})
    assert view["players"] == [{"id": wanted.id, "name": "Ana"}]
    assert refused(await unwanted.send("GET", "door")) == (401, "turned_away")
    await room.teacher.send("PATCH", room.path, {"door": "locked"})
    assert refused(await room.knock("Late")) == (403, "room_locked")


async def test_a_child_removed_by_mistake_gets_their_seat_and_place_back(http):
    room = await Classroom.open(http, children=2)
    first, second = room.children
    (table,) = await room.start()
    await room.teacher.send("DELETE", f"{room.path}/players/{first.id}")
    await change(room, first, removed=False)
    await second.move(table)
    await first.move(table)
    assert len((await room.end_now())["podiums"][0]["places"]) == 2


async def test_a_teacher_adds_a_phone_and_recovers_a_lost_room(http):
    room = await Classroom.open(http)
    phone, number = await knock(room, wants="teacher")
    desk = await desk_of(room)
    assert [each["number"] for each in desk["knocks"]] == [number]
    await room.teacher.post(f"{room.path}/answers", {"answers": [{"knock": desk["knocks"][0]["id"], "let_in": True}]})
    key = (await phone.get(f"{room.path}/desk"))["recovery_key"]

    path = f"/api/{room.path}/recovery"
    assert refused(await http.post(path, json={"key": "B" * 12})) == (403, "wrong_recovery_key")
    assert succeeded(await http.post(path, json={"key": f"{key[:4]}-{key[4:]}".lower()}))["token"] == room.teacher.token
    await room.teacher.send("DELETE", f"{room.path}/names")
    assert refused(await http.post(path, json={"key": key})) == (403, "wrong_recovery_key")


async def test_start_keeps_the_teachers_arrangement_and_mends_only_tables_of_one(http):
    room = await Classroom.open(http, children=7)
    ids = [child.id for child in room.children]
    await change(room, room.children[0], table=3)
    await change(room, room.children[1], table=3)
    assert (await change(room, room.children[6], table=4))["teacher"]["seating"][3] == [ids[6]]
    await room.start()
    seated = [table["players"] for table in (await room.view())["tables"]]
    assert seated == [[ids[2], ids[3], ids[6]], [ids[4], ids[5]], [ids[0], ids[1]]]


async def test_a_child_can_watch_the_other_tables(http):
    room = await Classroom.open(http, children=4, table_size=2)
    tables = await room.start()
    assert list((await room.children[0].get("heartbeat"))["tables"]) == tables[:1]
    assert list((await room.children[0].get("heartbeat?all_tables=true"))["tables"]) == tables

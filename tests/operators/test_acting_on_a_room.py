"""What an operator does to a room, in the console and with commands."""

from datetime import timedelta

import pytest

from kittycorner.runtime.data_folder import KEY_FILE
from tests.integration.classroom import Person, eventually, refused, succeeded
from tests.operators.schools import room_at, with_console
from tests.staff.operating import look_up

ROUTES = {"close-room": ("DELETE", ""), "end-tokens": ("DELETE", "/tokens"), "give-back": ("POST", "/recovery-key")}


@pytest.fixture(params=["console", "command"])
async def act(request, embedded):
    await with_console(embedded)

    async def act(command, room):
        if request.param == "console":
            method, path = ROUTES[command]
            return succeeded(await embedded.http.request(method, f"/api/console/{room.path}{path}"))
        return await (embedded.json if command == "give-back" else embedded.run)(command, room.code.lower())

    return act


async def recover(room, key):
    return await room.teacher.http.post(f"/api/{room.path}/recovery", json={"key": key})


async def key_of(room):
    return (await room.teacher.get(f"{room.path}/desk"))["recovery_key"]


async def test_closing_ends_the_games_and_says_who_did_it(embedded, act):
    room, _ = await embedded.class_in_play()
    for _ in range(2):
        await act("close-room", room)
    closed = await room.results()
    assert (closed["closed_because"], closed["podiums"][0]["ended_because"]) == ("operator", "room_closed")


@pytest.mark.slow
async def test_a_restore_brings_back_ended_tokens_and_says_how_to_find_them(embedded, tmp_path):
    await with_console(embedded)
    room, _ = await embedded.class_in_play()
    await embedded.run("backup", tmp_path / "backup")
    await embedded.run("end-tokens", room.code)
    await embedded.stop()
    printed = await embedded.run("restore", tmp_path / "backup", "--replace")
    (await embedded.start()).adopt(room)
    succeeded(await room.teacher.send("GET", room.path))
    assert "kittycorner audit" in printed
    assert "ended tokens" in await embedded.run("audit", room.code)


async def test_after_its_tokens_end_a_lesson_waits_and_can_go_on_with_the_same_seats(embedded, act):
    room, table = await embedded.class_in_play("Ada", "Sam")
    old_key = await key_of(room)
    await act("end-tokens", room)
    for person in (room.teacher, *room.children):
        assert refused(await person.send("GET", room.path)) == (401, "tokens_ended")
    assert refused(await recover(room, old_key)) == (403, "wrong_recovery_key")
    assert (await look_up(embedded.http, room.path))["awaits_teacher"]

    key = (await act("give-back", room))["recovery_key"]
    room.teacher = Person(embedded.http, succeeded(await recover(room, key))["token"])
    assert await key_of(room) == key
    await eventually(lambda: room.table(table), lambda seen: seen["status"] == "paused")
    assert succeeded(await room.knock("ada"))["number"]
    (knock,) = (await room.teacher.get(f"{room.path}/desk"))["knocks"]
    assert knock["suggested"] == room.children[0].id


@pytest.mark.parametrize("names_erased", [False, True])
async def test_giving_back_shuts_out_whoever_had_the_room_but_not_the_children(embedded, act, names_erased):
    room, _ = await embedded.class_in_play()
    old_key = await key_of(room)
    if names_erased:
        await embedded.run("erase-names", room.code)
    key = (await act("give-back", room))["recovery_key"]
    assert refused(await room.teacher.send("GET", room.path)) == (401, "signed_out")
    assert refused(await recover(room, old_key)) == (403, "wrong_recovery_key")
    succeeded(await recover(room, key))
    await room.children[0].get(room.path)


async def test_giving_back_under_the_wrong_secret_key_changes_nothing(embedded):
    await embedded.start()
    room = await room_at(embedded, "Hill")
    assert "Set KITTYCORNER_SECRET_KEY" in await embedded.failure("give-back", room.code)
    (embedded.data / KEY_FILE).write_text("the folder's own key")
    embedded.given["secret_key"] = "some other installation's key, which is long enough"
    assert "Set KITTYCORNER_SECRET_KEY" in await embedded.failure("give-back", room.code)
    await room.view()


async def test_a_room_is_closed_while_the_services_are_stopped(either):
    await either.start()
    room, _ = await either.class_in_play()
    await either.stop()
    await either.run("close-room", room.code)
    assert await either.sql("SELECT closed FROM lobby_rooms") == [(True,)]
    (await either.start()).adopt(room)
    assert (await room.results())["status"] == "closed"


async def test_rooms_are_filtered_by_school_and_day(embedded):
    embedded.given["sign_in_hours"] = 100
    await with_console(embedded)
    codes, opened = [], []
    for _ in range(3):
        opened.append(embedded.now())
        codes.append((await room_at(embedded, "Hill")).code)
        await room_at(embedded, "Vale")
        embedded.wait(days=1)
    await eventually(lambda: embedded.sql("SELECT code FROM lobby_rooms"), lambda rooms: len(rooms) == 6)
    day = opened[1].date()
    listed = await embedded.json("rooms", "--school", "Hill", "--since", day, "--until", day)
    assert [room["code"] for room in listed] == [codes[1]]
    span = {"since": opened[1].isoformat(), "before": (opened[2] - timedelta(seconds=1)).isoformat()}
    listed = (await look_up(embedded.http, "rooms", school="Hill", **span))["rooms"]
    assert [room["code"] for room in listed] == [codes[1]]

"""Finding one child, saying what is held about them, and erasing them."""

import json

import pytest

from kittycorner.lobby.store import RosterStore
from kittycorner.runtime import data_folder
from tests.integration.classroom import Person, client_of, eventually, refused, succeeded
from tests.operators.schools import move_at, room_at, with_console
from tests.operators.test_erasing_in_a_race import CHANGES
from tests.operators.test_restoring_erased import lose_logs, names


def id_of(room, number=0):
    return f"{room.code}-{room.children[number].id}"


async def keep_apart(room, one, other):
    return await room.teacher.send("PUT", f"{room.path}/apart/{room.children[one].id}/{room.children[other].id}")


async def knock(room, name, wants="seat"):
    """The knock's id, and whoever holds its token."""
    http = room.teacher.http
    token = succeeded(await http.post(f"/api/{room.path}/knocks", json={"wants": wants, "name": name}))["token"]
    return token.split(".")[2], Person(http, token)


async def answer(room, knock_id, **fields):
    await room.teacher.post(f"{room.path}/answers", {"answers": [{"knock": knock_id, **fields}]})


async def test_a_name_is_found_as_the_door_would_match_it_and_only_in_its_school(either):
    await with_console(either)
    first, second = await room_at(either, "Hill", "Chloé", "Chloe B"), await room_at(either, "Hill", "chloe", "Chloe")
    await room_at(either, "Vale", "Chloé")
    await second.teacher.send("DELETE", f"{second.path}/players/{second.children[0].id}")
    turned_away, _ = await knock(first, "Chlo-e")
    await answer(first, turned_away, let_in=False)

    found = await either.json("find-child", " CHLOE ", "--school", "Hill")
    assert {child["id"]: (child["name"], child["joined"]) for child in found} == {
        id_of(second): ("chloe", True),
        id_of(second, 1): ("Chloe (2)", True),
        id_of(first): ("Chloé", True),
        f"{first.code}-{turned_away}": ("Chlo-e", False),
    }
    search = await either.http.post("/api/console/children/search", json={"school": "Hill", "name": "Chloe (2)"})
    assert [child["id"] for child in succeeded(search)["children"]] == [id_of(second, 1)]
    assert await either.json("find-child", "Nobody", "--school", "Hill") == []
    await eventually(lambda: either.sql("SELECT code FROM lobby_rooms"), lambda rooms: len(rooms) == 3)
    assert 'Choose from "Hill", "Vale"' in await either.failure("find-child", "Chloe", "--school", "Hil")
    assert "Choose from" in await either.failure("find-child", "Chloe", "--school", "H\udcffll")
    assert "at least one letter" in await either.failure("find-child", "?", "--school", "Hill")


async def test_the_page_holds_all_about_one_child_and_nothing_about_another(embedded):
    await with_console(embedded)
    room = await room_at(embedded, "Hill", "Ada <b>", "Ben")
    ada = room.children[0]
    await keep_apart(room, 0, 1)
    await room.teacher.send("PATCH", f"{room.path}/players/{ada.id}", {"allowance": "double"})
    (table,) = await room.start()
    await move_at(room, table, table)
    await room.teacher.post(f"tables/{table}/skips", {"turn": 3})
    await answer(room, (await knock(room, "Addie"))[0], let_in=True, player=ada.id)
    await room.end_now()

    report = succeeded(await embedded.http.get("/api/console/children", params={"id": id_of(room)}))
    (held,) = report["rooms"]
    assert {fact["label"]: fact["value"] for fact in held["facts"]} == {
        "Name": "Ada <b> / Addie",
        "Teacher's note": "To be seated apart from 1 other child",
        "Time for each turn": "Double time",
    }
    told = [moment["what"] for moment in held["moments"]]
    assert told == ["Joined", "Was given double time", "Asked for a seat back", "Was let in"]
    (game,) = held["games"]
    assert [moment["what"].split()[0] for moment in game["moments"]] == ["Gave", "Moved:", "Skipped"]
    assert (await embedded.json("show-child", id_of(room)))["rooms"] == report["rooms"]
    page = await embedded.run("show-child", id_of(room))
    assert f"Round 1, table 1: Duo, as Purple. {game['outcome']}" in page
    assert [word for word in ("Ben", room.children[1].id) if word in page + json.dumps(report)] == []
    assert [child["id"] for child in await embedded.json("find-child", "addie", "--school", "Hill")] == [id_of(room)]


async def test_erasing_takes_every_name_and_note_of_one_child_from_storage_and_open_screens(embedded):
    await embedded.listen()
    embedded.http = client_of(embedded)
    async with embedded.http:
        room = await room_at(embedded, "Hill", "Zebedee", "Ben", "Cy", table_size=4)
        await keep_apart(room, 0, 1)
        await keep_apart(room, 1, 2)
        knock_id, moved = await knock(room, "Zebby")
        await answer(room, knock_id, let_in=True, player=room.children[0].id)
        async with moved.live() as screen:
            await screen.until("room")
            await embedded.run("erase-child", id_of(room))
            seen = (await screen.until("room", lambda update: update["room"]["erased_players"]))["room"]
        assert (seen["erased_players"], seen["players"][0]["name"]) == ([room.children[0].id], "")
        assert [player["name"] for player in (await room.view())["players"]] == ["", "Ben", "Cy"]
        assert len(await embedded.sql("SELECT * FROM lobby_pairs")) == 1
        assert [file.name for file in embedded.data.iterdir() if b"Zeb" in file.read_bytes()] == []

        assert refused(await CHANGES["rename"](room)) == (409, "child_erased")
        logs = await embedded.logs()
        await embedded.run("erase-child", id_of(room))
        assert await embedded.logs() == logs
        assert "Name: None is held" in await embedded.run("show-child", id_of(room))


async def test_a_wrong_id_erases_nobody(embedded):
    await with_console(embedded)
    room = await room_at(embedded, "Hill", "Ada")
    for wrong, cause in [
        (f"{room.code}-abc", "no such child"),
        ("Ada", "isn't a child's id"),
        ("BCDFGH-a", "No class"),
    ]:
        assert cause in await embedded.failure("erase-child", id_of(room), wrong)
        assert (await embedded.http.delete(f"/api/console/children/{wrong}")).status_code == 404
    assert await names(embedded) == ["Ada"]


async def test_a_child_who_is_erased_at_the_door_is_turned_away(embedded):
    await with_console(embedded)
    room = await room_at(embedded, "Hill")
    knock_id, waiting = await knock(room, "Ada")
    succeeded(await embedded.http.delete(f"/api/console/children/{room.code}-{knock_id}"))
    assert (refused(await waiting.send("GET", "door")), await names(embedded)) == ((401, "turned_away"), [])


@pytest.mark.parametrize("change", ["rename", "keep_apart"])
@pytest.mark.parametrize("slow", ["erasure", "change"])
@pytest.mark.parametrize("overtaken", ["before its SQL", "after its SQL"])
async def test_the_erasure_wins_any_race(embedded, monkeypatch, change, slow, overtaken):
    await with_console(embedded)
    room = await room_at(embedded, "Hill", "Ada", "Ben")
    requests = [lambda: embedded.http.delete(f"/api/console/children/{id_of(room)}"), lambda: CHANGES[change](room)]
    first, method = requests.pop(slow == "change"), change if slow == "change" else "erase_devices"
    write = getattr(RosterStore, method)

    async def write_and_be_overtaken(*arguments):
        if requests and overtaken == "before its SQL":
            succeeded(await requests.pop()())
        await write(*arguments)
        if requests:
            succeeded(await requests.pop()())

    monkeypatch.setattr(RosterStore, method, write_and_be_overtaken)
    assert (await first()).status_code == (409 if slow == "change" else 204)
    assert (await names(embedded), await embedded.sql("SELECT * FROM lobby_pairs")) == (["Ben"], [])


@pytest.mark.parametrize("left", ["the SQL", "the logs", "a later backup", "a later backup and old SQL"])
async def test_no_restore_brings_the_child_back(embedded, another, tmp_path, left):
    await with_console(embedded)
    room = await room_at(embedded, "Hill", "Ada", "Ben")
    await keep_apart(room, 0, 1)
    knock_id, _ = await knock(room, "Addie")
    await embedded.run("backup", tmp_path / "Mon")
    if left == "a later backup and old SQL":
        await another.run("restore", tmp_path / "Mon", "--new-key")
    await answer(room, knock_id, let_in=True, player=room.children[0].id)
    await embedded.run("erase-child", id_of(room))
    await embedded.stop()

    site, flag = embedded, "--new-key"
    if left == "the SQL":
        await lose_logs(site)
    elif left == "the logs":
        flag = "--names-only"
        for file in site.data.glob(f"{data_folder.SQL_FILE}*"):
            file.unlink()
    else:
        await embedded.run("backup", tmp_path / "Tue", "--without-names")
        site = another
    for _ in range(2):
        await site.run("restore", tmp_path / "Mon", flag)
    assert (await names(site), await site.sql("SELECT * FROM lobby_pairs")) == (["Ben"], [])
    await site.run("verify")
    (await site.start()).adopt(room)
    assert (await room.view())["erased_players"] == [room.children[0].id]

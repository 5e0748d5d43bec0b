"""Championships and clubs with every service at work: pupils, restarts, backups, replays and usage."""

import asyncio
import csv
import json
from contextlib import suppress
from itertools import combinations

import httpx
import pytest

from tests.classes.school_class import SchoolClass
from tests.integration.classroom import Classroom, client_of, eventually, refused, socket_to, succeeded
from tests.operators.installation import Installation
from tests.staff.operating import OPERATOR_TOKEN, enter, look_up


async def first_movers_win(room, number):
    for table in (await room.view())["tables"]:
        await room.child(table["players"][0]).move(table["id"])
    return await room.end_now(number)


async def results_file(room):
    file = await room.teacher.send("GET", f"{room.path}/results.csv")
    return list(csv.DictReader(file.content.decode("utf-8-sig").splitlines()))


async def test_a_championship_of_two_classes_and_a_guest_lasts_a_holiday_and_a_restore(embedded, another, tmp_path):
    http = (await embedded.start()).http
    red, blue = await SchoolClass.open(http, "Ada", "Ben"), await SchoolClass.open(http, "Cy", "Di")
    room = await Classroom.open(http, format="championship", rounds=2)
    ada, ben, *_ = [await group.join(room, name) for group in (red, blue) for name in group.pupils]
    await room.join("=Guest")
    await room.teacher.send("PUT", f"{room.path}/apart/{ada.id}/{ben.id}")
    await room.start()
    before = await first_movers_win(room, 1)
    assert [one["points"] for one in before["championship"]["standings"]] == [1, 1, 1, 0, 0]
    assert before["waiting"] == [before["championship"]["bye"]]

    await embedded.run("backup", tmp_path / "backup")
    await another.run("restore", tmp_path / "backup")
    another.wait(days=60)
    await another.start()
    another.adopt(room)
    red.teacher.http = blue.teacher.http = another.http
    assert (await room.view())["championship"] == before["championship"]
    await room.start(2)
    after = await first_movers_win(room, 2)

    assert after["championship"]["finished"]
    assert {ada.id, ben.id} not in [set(game["players"]) for game in after["teacher"]["games"]]
    assert refused(await room.teacher.send("POST", f"{room.path}/rounds", {"round": 3})) == (409, "championship_over")
    rows = await results_file(room)
    assert {row["name"] for row in rows} == {"Ada", "Ben", "Cy", "Di", "'=Guest"}
    assert [float(row["points"]) for row in rows] == [one["points"] for one in after["championship"]["standings"]]
    assert [row["round_1_opponent"] for row in rows].count("bye") == 1
    moved = [game["players"][0] for game in after["teacher"]["games"]]
    assert (await red.column("games"))["Ada"] >= moved.count(ada.id)
    assert sum((await red.column("games")).values()) + sum((await blue.column("games")).values()) >= 2
    await eventually(lambda: another.json("usage"), lambda weeks: sum(week["games"] for week in weeks) == 4)
    await another.run("verify")


async def test_a_replay_shows_a_forfeit_and_a_correction(tmp_path):
    async with await Installation(tmp_path, operator_token=OPERATOR_TOKEN).start() as site:
        room = await Classroom.open(site.http, children=2, format="championship")
        (table,) = await room.start()
        first, second = (await room.view())["tables"][0]["players"]
        await room.child(first).move(table)
        await room.teacher.post(f"tables/{table}/forfeits", {"player_id": first})
        standings = (await room.results())["championship"]["standings"]
        assert [(one["player_id"], one["points"]) for one in standings] == [(second, 1), (first, 0)]
        corrected = succeeded(await room.teacher.send("PUT", f"tables/{table}/result", {"winner": None}))
        assert [one["points"] for one in corrected["championship"]["standings"]] == [0.5, 0.5]

        await enter(site.http)
        steps = (await look_up(site.http, f"tables/{table}/replay"))["steps"]
        assert [step["type"] for step in steps[-3:]] == ["game_ended", "game_forfeited", "result_corrected"]
        assert steps[-1]["what"] == "Corrected the result to a tie"
        assert "forfeits.\nThe teacher corrected the result to a tie." in await site.run("replay", table)
        await site.run("verify")


async def test_a_ruling_changes_the_place_in_each_pupils_progress_even_rounds_later(embedded):
    http = (await embedded.start()).http
    group, room = (
        await SchoolClass.open(http, "Ada", "Ben"),
        await Classroom.open(http, format="championship", rounds=2),
    )
    names = {(await group.join(room, name)).id: name for name in group.pupils}
    (table,) = await room.start()
    first, second = (await first_movers_win(room, 1))["tables"][0]["players"]
    await room.start(2)

    async def places():
        reports = [await group.teacher.get(f"{group.path_of(names[one])}/progress") for one in (first, second)]
        return [[game["place"] for game in report["games"]] for report in reports]

    assert await places() == [[1], [2]]
    for method, route, body, expected in (
        ("POST", "forfeits", {"player_id": first}, [[2], [1]]),
        ("POST", "forfeits", {"player_id": second}, [[2], [2]]),
        ("PUT", "result", {"winner": None}, [[1], [1]]),
    ):
        succeeded(await room.teacher.send(method, f"tables/{table}/{route}", body))
        await eventually(places, expected.__eq__)
    assert await group.column("games") == {"Ada": 1, "Ben": 1}
    await embedded.run("verify")


async def test_a_championship_keeps_more_pairs_apart_than_a_lesson(embedded):
    room = await Classroom.open((await embedded.start()).http, children=12, format="championship")
    for one, other in list(combinations(room.children, 2))[:61]:
        succeeded(await room.teacher.send("PUT", f"{room.path}/apart/{one.id}/{other.id}"))


async def test_verify_finds_a_kept_result_that_is_not_the_tables(embedded, another):
    room = await Classroom.open((await embedded.start()).http, children=2, format="championship")
    await room.start()
    await first_movers_win(room, 1)
    logs = await embedded.logs()
    for log in (log for log in logs if log.kind == "room"):
        logs[log][-1] = logs[log][-1].replace(b'"place":2', b'"place":1')
    await another.store(logs)
    assert "its result isn't the one in its room's log" in await another.failure("verify")


async def test_a_setting_or_a_command_of_another_format_is_refused(embedded):
    http = (await embedded.start()).http
    for settings in ({"rounds": 3}, {"format": "championship", "table_size": 4}, {"format": "league"}):
        assert refused(await http.post("/api/rooms", json=settings)) == (422, "bad_request")
    room, table = await embedded.class_in_play()
    assert refused(await room.children[0].send("POST", f"{room.path}/ready")) == (409, "wrong_format")
    assert refused(await room.teacher.send("PUT", f"tables/{table}/result", {"winner": None})) == (409, "wrong_format")


async def test_a_club_seats_scores_and_shuts_by_itself(embedded):
    http = (await embedded.start()).http
    group, room = await SchoolClass.open(http, "Ada"), await Classroom.open(http, format="club", table_size=2)
    ada, ben, _ = await group.join(room, "Ada"), await room.join("Ben"), await room.join("Cy")
    ready = f"{room.path}/ready"
    await ada.post(ready)
    (table,) = (await ben.post(ready))["tables"]
    await room.play_out(table["id"])
    # At once, before the room can have heard that the game is over.
    waiting = await ada.post(ready)
    assert (len(waiting["club"]["ready"]), waiting["podiums"][0]["table_id"]) == (1, table["id"])
    assert await group.column("games") == {"Ada": 1}
    await ben.post(ready)
    embedded.wait(seconds=5)
    (again,) = (await eventually(room.view, lambda view: view["tables"]))["tables"]
    await eventually(lambda: room.teacher.send("GET", f"tables/{again['id']}"), lambda answer: answer.is_success)

    embedded.wait(minutes=31)
    await eventually(room.view, lambda view: view["paused"] and not view["tables"])
    assert refused(await ada.send("POST", ready)) == (409, "club_shut")
    assert sorted((row["name"], row["games"]) for row in await results_file(room)) == [("Ada", "1"), ("Ben", "1")]
    await eventually(lambda: embedded.json("usage"), lambda weeks: [week["games"] for week in weeks] == [1])
    await embedded.run("verify")


@pytest.mark.parametrize("format", ["lesson", "championship"])
async def test_a_sockets_changes_add_up_to_the_room(http, format):
    room = await Classroom.open(http, children=3, format=format)

    async def follow(person, socket, seen):
        latest = await person.get(room.path)
        while seen.get("version", 0) < latest["version"]:
            message = json.loads(await socket.recv())
            if message["type"] == "room":
                assert not seen
                seen |= message["room"]
            elif message["type"] == "room_change":
                for path, value in [*message["replace"].items(), *message["append"].items()]:
                    part, name = (seen["teacher"], path[8:]) if "." in path else (seen, path)
                    part[name] = part[name] + value if path in message["append"] else value
        assert seen == latest
        return message

    for person in (room.teacher, room.children[0]):
        async with socket_to(http) as socket:
            await socket.send(json.dumps({"token": person.token, "room_changes": True}))
            seen, number = {}, (await room.view())["round"] + 1
            await follow(person, socket, seen)
            await room.start(number)
            await follow(person, socket, seen)
            late = await room.join(f"Late {number}")
            change = await follow(person, socket, seen)
            assert change["append"]["players"] == [{"id": late.id, "name": f"Late {number}"}]
            assert not {"tables", "teacher.games"} & change["replace"].keys()
            await first_movers_win(room, number)
            await follow(person, socket, seen)


@pytest.mark.slow
async def test_kill_9_while_a_round_is_paired_neither_loses_nor_doubles_a_table(own_site):
    site = own_site()
    async with client_of(site) as http:
        room = await Classroom.open(http, children=101, format="championship", rounds=3)
        # The first kill comes as the request goes in, and the second once the round is stored.
        for number in (1, 2):
            async with room.teacher.live() as live:
                await live.until("room")
                starting = asyncio.create_task(room.start(number))
                if number == 2:
                    await live.until("room", lambda update: update["room"]["round"] == 2)
                else:
                    await asyncio.sleep(0.02)
                site.kill()
                with suppress(httpx.TransportError):
                    await starting
            site.start()
            if number == 1:
                await room.start(number)
            view = await room.view()
            seated = [player for table in view["tables"] for player in table["players"]]
            assert sorted([*seated, view["championship"]["bye"]]) == sorted(child.id for child in room.children)
            beat = await eventually(lambda: room.teacher.get("heartbeat"), lambda beat: len(beat["tables"]) == 50)
            assert (view["round"], set(beat["tables"].values())) == (number, {1})
            await room.end_now(number)

"""A lesson from the room code to the podiums, through the API, on both buses."""

import asyncio
import csv
import io

import pytest

from kittycorner_engine.sgf import read_games
from tests.integration.classroom import Classroom, Person, eventually, is_computers_turn, refused, succeeded


async def rows_of(room):
    response = await room.teacher.send("GET", f"{room.path}/results.csv")
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.mark.quick
async def test_thirteen_children_play_at_four_tables_and_see_the_podiums_together(http):
    room = await Classroom.open(http, children=13)
    number_of = {child.id: number for number, child in enumerate(room.children, start=1)}
    preview = (await room.view())["teacher"]["next_tables"]
    tables = await room.start()
    seated = (await room.view())["tables"]
    assert [[number_of[player] for player in table["players"]] for table in seated] == [
        [1, 2, 3, 4],
        [5, 6, 7],
        [9, 10, 11],
        [13, 8, 12],
    ]
    assert [table["players"] for table in preview] == [table["players"] for table in seated]
    assert [table["variant"] for table in seated] == ["classic", *["classic_three_colours"] * 3]

    finished = await asyncio.gather(*map(room.play_out, tables[:3]))
    assert (await room.view())["podiums"] == []
    finished.append(await room.play_out(tables[3]))
    results = await room.results()

    assert results["status"] == "results"
    for podium, table in zip(results["podiums"], finished, strict=True):
        file = await room.teacher.send("GET", f"tables/{table['id']}/game.blksgf")
        (game,) = read_games(file.content)
        replayed = game.main_line()[-1]
        points = {seat["player_id"]: replayed.seat_points(index) for index, seat in enumerate(table["seats"])}
        steps = sorted(set(points.values()), reverse=True)
        assert replayed.finished
        assert {(place["player_id"], place["points"], place["place"]) for place in podium["places"]} == {
            (player, scored, steps.index(scored) + 1) for player, scored in points.items()
        }
    assert (await room.children[0].get(room.path))["podiums"] == results["podiums"]
    assert sorted(row["name"] for row in await rows_of(room)) == sorted(f"Child {n}" for n in range(1, 14))


async def test_the_next_round_seats_late_arrivals_rotates_colours_and_takes_new_settings(http):
    room = await Classroom.open(http, children=2)
    first, second = room.children
    (table,) = await room.start()
    assert (await room.table(table))["variant"] == "duo"
    late = await room.join("Late")
    assert (await room.view())["waiting"] == [late.id]
    assert refused(await room.teacher.send("POST", f"{room.path}/rounds", {"round": 2})) == (409, "round_in_progress")
    await room.end_now()

    changed = succeeded(await room.teacher.send("PATCH", room.path, {"turn_seconds": 90, "game": "trigon"}))
    assert changed["settings"] == {
        "table_size": 4,
        "turn_seconds": 90,
        "game": "trigon",
        "two_colours_each": False,
        "shared_colour": False,
        "board": "tower",
        "mark_away": True,
        "door": "open",
    }
    (table,) = await room.start(2)
    view = await room.table(table)
    assert [seat["player_id"] for seat in view["seats"]] == [second.id, late.id, first.id]
    assert (view["variant"], view["to_move"], view["turn_seconds"]) == ("trigon_3", second.id, 90)
    assert (await room.view())["podiums"] == []


async def test_end_now_ranks_the_present_scores_and_ties_share_a_step(http):
    room = await Classroom.open(http, children=4)
    (table,) = await room.start()
    for child, size in zip(room.children, (5, 5, 3, 1), strict=True):
        await child.move(table, lambda moves, size=size: next(move for move in moves if len(move) == size))
    (podium,) = (await room.end_now())["podiums"]
    assert [(place["points"], place["place"]) for place in podium["places"]] == [(5, 1), (5, 1), (3, 2), (1, 3)]


async def test_a_removed_childs_pieces_stay_and_the_table_plays_on_without_them(http):
    room = await Classroom.open(http, children=3)
    first, second, third = room.children
    (table,) = await room.start()
    for child in room.children:
        await child.move(table)

    assert (await room.teacher.send("DELETE", f"{room.path}/players/{first.id}")).status_code == 204
    view = await room.table(table)
    assert (view["to_move"], len(view["moves"])) == (second.id, 3)
    assert refused(await first.send("GET", room.path)) == (401, "removed")
    assert refused(await first.send("POST", f"tables/{table}/moves", {"turn": 5, "cells": []})) == (401, "removed")

    await room.play_out(table)
    (podium,) = (await room.results())["podiums"]
    assert {place["player_id"] for place in podium["places"]} == {second.id, third.id}
    assert [(row["name"], row["place"], row["note"]) for row in await rows_of(room)][-1] == ("Child 1", "", "removed")


async def test_a_lone_child_plays_the_computer(http):
    room = await Classroom.open(http, children=1)
    (table,) = await room.start()
    finished = await room.play_out(table)
    assert [seat["computer"] for seat in finished["seats"]] == [False, True]
    assert all(seat["points"] > 10 for seat in finished["seats"])
    assert len((await room.results())["podiums"][0]["places"]) == 2
    assert [row["name"] for row in await rows_of(room)] == ["Child 1"]


async def test_closing_a_room_stops_its_tables_and_keeps_its_downloads(http):
    room = await Classroom.open(http, children=2, turn_seconds=60)
    (table,) = await room.start()
    await room.children[0].move(table)
    assert succeeded(await room.teacher.send("DELETE", room.path))["status"] == "closed"

    view = await room.table(table)
    assert (view["status"], view["deadline"], view["to_move"]) == ("finished", None, None)
    assert refused(await room.knock("Late")) == (410, "room_closed")
    assert (await room.results())["status"] == "closed"
    assert len(await rows_of(room)) == 2
    assert (await room.teacher.send("GET", f"tables/{table}/game.blksgf")).text.count(";B[") == 1


async def test_names_stay_text_in_the_csv_and_the_game_file(http):
    names = ["=cmd|' /C calc'!A0", 'a"],b\\', "ليلى", "美玲"]
    room = await Classroom.open(http)
    for name in names:
        await room.join(name)
    (table,) = await room.start()
    await room.end_now()
    assert [row["name"] for row in await rows_of(room)] == ["'" + names[0], *names[1:]]
    (game,) = read_games((await room.teacher.send("GET", f"tables/{table}/game.blksgf")).content)
    assert list(game.names.values()) == names


async def test_a_practice_game_needs_no_room_and_is_made_by_its_first_move(http):
    opening = succeeded(await http.get("/api/practice/opening"))
    assert opening["placements"]["touch_points"] == ["e10"]
    assert refused(await http.post("/api/practice", json={"cells": ["a1"]})) == (422, "misses_start")

    game = succeeded(await http.post("/api/practice", json={"cells": ["e10"]}))
    child = Person(http, game["token"])
    answered = await eventually(
        lambda: child.get(f"tables/{game['table']['id']}"), lambda table: not is_computers_turn(table)
    )
    assert [move["colour"] for move in answered["moves"]] == [1, 2]
    assert refused(await http.post(f"/api/rooms/{game['code']}/players", json={"name": "Sam"})) == (404, "wrong_code")


async def test_the_invitation_says_when_only_this_computer_can_join(http, site):
    room = await Classroom.open(http)
    invitation = await room.teacher.get(f"{room.path}/invitation")
    assert (invitation["url"], invitation["this_computer_only"]) == (f"{site.url}/join/{room.code}", True)
    assert invitation["qr"][0].startswith("11111110")

"""Games outside class, through the public API."""

import secrets

import pytest

from kittycorner_engine.sgf import read_games
from tests.integration.classroom import Classroom, Person, client_of, eventually, refused, succeeded

PERSON, FRIEND, COMPUTER = {"kind": "person"}, {"kind": "friend"}, {"kind": "computer", "level": 1}
SET_UP = [{"colour": 1, "cells": ["a1", "b1"]}, {"colour": 2, "cells": ["n14"]}]


async def start(http, *seats, path="/api/solo", variant="duo", **options):
    game = succeeded(await http.post(path, json={"variant": variant, "seats": seats, **options}))
    return game, Person(http, game["token"], game["players"][0])


async def accept(http, link, key=None):
    body = {"invitation": link["url"].partition("#")[2], "retry_key": key or secrets.token_hex(16)}
    return await http.post("/api/solo/guests", json=body)


async def test_a_link_seats_one_friend_who_stays_for_the_rematch(http):
    game, host = await start(http, PERSON, FRIEND, turn_seconds=600)
    table, solo, room = game["table_id"], f"solo/{game['code']}", f"rooms/{game['code']}"
    assert refused(await host.send("GET", f"tables/{table}")) == (404, "unknown_table")
    (old,) = await host.get(f"{solo}/invitations")
    (link,) = await host.post(f"{solo}/invitations", {"player_id": old["player_id"]})
    assert refused(await accept(http, old)) == (404, "bad_invitation")
    assert refused(await Person(http, link["url"].partition("#")[2]).send("GET", room)) == (401, "bad_token")

    key = secrets.token_hex(16)
    joined = succeeded(await accept(http, link, key))
    assert succeeded(await accept(http, link, key)) == joined
    assert refused(await accept(http, link)) == (410, "invitation_used")
    friend = Person(http, joined["token"], link["player_id"])
    assert refused(await friend.send("GET", f"{solo}/invitations")) == (403, "not_your_table")

    turn = (await host.move(table))["turn"]
    assert refused(await host.send("POST", f"tables/{table}/undos", {"turn": turn})) == (403, "no_undo_here")
    assert refused(await friend.send("POST", f"tables/{table}/hints", {"turn": turn})) == (403, "no_hints_here")
    assert refused(await host.send("POST", f"tables/{table}/pause", {"paused": True})) == (403, "teacher_only")
    assert refused(await host.send("POST", f"giant/{game['code']}/endings", {"round": 1})) == (403, "teacher_only")
    for_the_friend = await host.send("POST", f"tables/{table}/resignations", {"player_id": friend.id})
    assert refused(for_the_friend) == (403, "not_your_table")
    ended = await host.post(f"tables/{table}/resignations", {})
    assert (ended["ended_because"], [seat["place"] for seat in ended["seats"]]) == ("resigned", [2, 1])

    (podium,) = (await eventually(lambda: friend.get(room), lambda seen: seen["podiums"]))["podiums"]
    assert [place["player_id"] for place in podium["places"]] == [friend.id, host.id]
    assert (await friend.post(f"{solo}/rematches", {"round": 1}))["round"] == 1
    (second,) = (await host.post(f"{solo}/rematches", {"round": 1}))["tables"]
    assert second["players"] == [friend.id, host.id]
    assert len((await friend.move(second["id"]))["moves"]) == 1

    await host.post(f"{solo}/invitations", {"player_id": friend.id})
    assert refused(await friend.send("GET", room)) == (401, "seat_moved")
    assert refused(await accept(http, link, key)) == (404, "bad_invitation")


async def test_one_device_plays_on_from_a_set_up_that_stays_and_reaches_the_file(http):
    game, both = await start(http, PERSON, PERSON, setup=SET_UP, first_colour=2)
    table = f"tables/{game['table_id']}"
    await both.post(f"{table}/moves", {"turn": 1, "cells": (await both.post(f"{table}/hints", {"turn": 1}))["cells"]})
    played = await both.move(game["table_id"])
    assert ([move["colour"] for move in played["moves"]], played["setup_moves"]) == ([1, 2, 2, 1], 2)

    (saved,) = read_games((await both.send("GET", f"{table}/game.blksgf")).content)
    opening, *_, last = saved.main_line()
    assert ([list(move.cells) for move in opening.moves], opening.to_play) == ([["a1", "b1"], ["n14"]], 2)
    assert [list(move.cells) for move in last.moves] == [move["cells"] for move in played["moves"]]

    for _ in range(2):
        played = await both.post(f"{table}/undos", {"turn": played["turn"]})
    assert (played["moves"], played["colour_to_move"]) == (SET_UP, 2)
    assert refused(await both.send("POST", f"{table}/undos", {"turn": played["turn"]})) == (409, "nothing_to_undo")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"variant": "chess"}, "bad_request"),
        ({"seats": [PERSON] * 3}, "bad_request"),
        ({"seats": [COMPUTER, FRIEND]}, "bad_request"),
        ({"first_colour": 3}, "bad_position"),
        ({"setup": [*SET_UP, {"colour": 2, "cells": ["b1", "b2"]}]}, "bad_position"),
        ({"setup": [{"colour": 1, "cells": []}]}, "bad_position"),
        ({"variant": "3d_tower_2", "setup": [{"colour": 1, "cells": ["a1.2", "b1.2"]}]}, "bad_position"),
        ({"variant": "3d_tower_2", "seats": [PERSON, {**COMPUTER, "level": 4}]}, "bad_request"),
    ],
)
async def test_a_game_that_cannot_be_played_is_refused(http, change, code):
    body = {"variant": "duo", "seats": [PERSON, COMPUTER], **change}
    assert refused(await http.post("/api/solo", json=body)) == (422, code)


async def test_a_child_in_class_can_neither_undo_nor_resign(http):
    room = await Classroom.open(http, children=2)
    (table,) = await room.start()
    child = room.children[0]
    turn = (await child.move(table))["turn"]
    assert refused(await child.send("POST", f"tables/{table}/undos", {"turn": turn})) == (403, "teacher_only")
    assert refused(await child.send("POST", f"tables/{table}/resignations", {})) == (403, "teacher_only")


@pytest.mark.parametrize("own_site", ["embedded"], indirect=True)
@pytest.mark.slow
async def test_only_giant_is_left_when_solo_is_switched_off(own_site):
    async with client_of(own_site(solo=False)) as http:
        body = {"variant": "duo", "seats": [PERSON, PERSON]}
        assert not succeeded(await http.get("/api/solo"))["switched_on"]
        assert refused(await http.post("/api/solo", json=body)) == (403, "switched_off")
        assert refused(await http.post("/api/giant", json={**body, "seats": [PERSON, FRIEND]})) == (422, "bad_request")
        game, teams = await start(http, PERSON, PERSON, path="/api/giant")
        await teams.post(f"giant/{game['code']}/endings", {"round": 1})
        await eventually(lambda: teams.get(f"rooms/{game['code']}"), lambda seen: seen["podiums"])
        assert (await teams.post(f"solo/{game['code']}/rematches", {"round": 1}))["round"] == 2

"""The editor's routes: files in and out, and the rules along a line of play."""

import random

import pytest
from pydantic import ValidationError

from kittycorner.gateway.api.study.bodies import LONGEST_LINE, MOST_NODES, MOST_PROPERTIES, StudyGame
from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.sgf import read_games, write_game
from tests.integration.classroom import refused, succeeded

# Nothing here touches the bus.
pytestmark = pytest.mark.parametrize("site", ["in_process"], indirect=True)

STUDIED = r"""(;GM[Blokus Duo]PB[Zoë]PW[سام [4B\]]GN[Final]XY[kept][too]AB[a1,b1]AW[n14]PL[B]
;B[c2,d2,e2]C[<b>Small</b> \\ sly]
(;W[m13,l13]TE[2]ZZ[];AE[a1,b1]PL[W];AB[e10];W[i12,j12,k12])
(;W[l12,m12,m13]BM[1]PB[not a name here]))"""


async def read(http, data: bytes | str, **query):
    return await http.post("/api/study/read", content=data, params=query)


def move(colour: int, cells: str) -> dict:
    return {"colour": colour, "cells": cells.split(",")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_everything_in_a_file_survives_opening_and_saving(http, encoding):
    game = succeeded(await read(http, STUDIED.encode(encoding)))["game"]
    assert game["names"] == ["Zoë", "سام [4B]"]
    assert [node["parent"] for node in game["nodes"]] == [None, 0, 1, 2, 3, 4, 1]
    assert game["nodes"][0]["added"] == [move(1, "a1,b1"), move(2, "n14")]
    assert game["nodes"][1]["properties"] == {"C": ["<b>Small</b> \\ sly"]}
    saved = await http.post("/api/study/write", json=game)
    assert saved.headers["content-type"] == "application/x-blokus-sgf"
    assert read_games(saved.content) == read_games(STUDIED)


@pytest.mark.slow
async def test_every_variant_is_opened_stepped_through_and_saved(http):
    for variant in VARIANTS.values():
        position = Position.start(variant)
        for _ in range(5):
            position = position.play(position.to_play, random.Random(1).choice(position.legal_moves(position.to_play)))
        text = write_game(variant, position.moves, {1: "Ben"})
        game = succeeded(await read(http, text))["game"]
        assert (await http.post("/api/study/write", json=game)).text == text
        line = {"variant": variant.id, "steps": [{"move": node["move"]} for node in game["nodes"]]}
        last = succeeded(await http.post("/api/study/positions", json=line))["positions"][-1]
        assert (last["to_play"], last["points"][0]) == (position.to_play, position.seat_points(0))
        placements = succeeded(await http.post("/api/study/placements", json=line))
        assert placements["handles"] == position.legal_handles(position.to_play)


async def test_a_file_with_several_games_offers_them_and_a_bad_one_spoils_no_other(http):
    two = "(;GM[Blokus Duo]GN[Bad];B[a1])(;GM[Blokus Trigon]P2[Ben])"
    offer = succeeded(await read(http, two))
    assert offer["game"] is None
    assert offer["games"] == [
        {"variant": "duo", "title": "Bad", "names": [], "moves": 1},
        {"variant": "trigon", "title": "", "names": ["Ben"], "moves": 0},
    ]
    assert succeeded(await read(http, two, game=1))["game"]["names"] == ["", "Ben", "", ""]
    assert refused(await read(http, two, game=0)) == (422, "bad_game_file")
    assert refused(await read(http, two, game=2)) == (422, "bad_request")


async def test_a_bad_file_is_refused_with_its_place_and_cause(http):
    for data, cause in {
        "": "no game found",
        "(;GM[Go])": "line 1: unknown game 'Go'",
        "(;GM[Blokus Duo]\n;B[e1": "line 2: the file is cut off",
        "(;GM[Blokus Duo];B[e10]\n(;W[j5])\n(;W[e10]))": "move 2 (line 3): orange's 'e10' is illegal",
        "(;GM[Blokus Duo];B[e10]\n;AW[e10])": "line 2: cannot set up orange's 'e10'",
        "(;GM[Blokus Duo]AB[?]AE[?])": "a node has a malformed piece",
        f"(;GM[Blokus]{';' * LONGEST_LINE})": "too deep to edit: the limit is 1,000",
        f"(;GM[Blokus]{'(;)' * MOST_NODES})": "too many nodes to edit: the limit is 10,000",
        f"(;GM[Blokus]{'(;A1[a1])' * 201})": "too many set-up nodes: the limit is 200",
        f"(;GM[Blokus]C[{'x' * 3_000_000}])": "too large to edit",
    }.items():
        answer = await read(http, data)
        assert refused(answer) == (422, "bad_game_file")
        assert cause in answer.json()["detail"]


async def test_a_bad_file_gives_its_cause_and_place_apart_for_translation(http):
    for data, expected in {
        "": ("no_game", None, None),
        "(;GM[Go])": ("unknown_game", 1, None),
        "(;GM[Blokus Duo]\n;B[e1": ("unfinished", 2, None),
        "(;GM[Blokus Duo]\n;B[e10]?)": ("bad_syntax", 2, None),
        "(;GM[Blokus Duo];3[e10])": ("no_colour", 1, None),
        "(;GM[Blokus Duo];B[e10]\n;AW[e10])": ("bad_set_up", 2, None),
        "(;GM[Blokus Duo];B[e10]\n(;W[j5])\n(;W[e10]))": ("occupied", 3, 2),
        f"(;GM[Blokus]{';' * LONGEST_LINE})": ("over_limit", None, None),
    }.items():
        problem = (await read(http, data)).json()
        assert (problem["cause"], problem["line"], problem["move"]) == expected


async def test_the_deepest_tree_opens_and_saves(http):
    text = "(;GM[Blokus]" + "(;C[side])(;" * (LONGEST_LINE - 1) + ")" * LONGEST_LINE
    game = succeeded(await read(http, text))["game"]
    assert read_games((await http.post("/api/study/write", json=game)).content) == read_games(text)


async def test_a_tree_that_would_not_open_again_is_not_written(http):
    root = {"parent": None}
    for nodes, code in (
        ([{"parent": 0}], "bad_request"),
        ([root, root], "bad_request"),
        ([root, {"parent": 1}], "bad_request"),
        ([root | {"properties": {"B": ["e10"]}}], "bad_request"),
        ([root | {"properties": {"C];W[j5": ["x"]}}], "bad_request"),
        ([root | {"move": move(3, "e10")}], "bad_request"),
        ([root | {"move": move(1, "a1")}], "bad_game_file"),
    ):
        assert refused(await http.post("/api/study/write", json={"variant": "duo", "nodes": nodes})) == (422, code)
    passed = await http.post("/api/study/write", json={"variant": "duo", "nodes": [root | {"move": move(1, "pass")}]})
    assert passed.text == "(;GM[Blokus Duo]CA[UTF-8]\n)\n"


async def test_a_large_bad_body_is_refused_at_its_first_fault(http):
    names = {f"N{number}": 1 for number in range(MOST_PROPERTIES + 1)}
    for node in ({"properties": {"C": [1] * 99}}, {"properties": names}, names, {"removed": [[1] * 9] * 9}):
        game = {"variant": "duo", "nodes": [{"parent": None, **node}] * 9}
        with pytest.raises(ValidationError, match=r"^1 validation error"):
            StudyGame.model_validate(game)
        assert (await http.post("/api/study/write", json=game)).json()["detail"].startswith("nodes.0")
    for text in (b"", b"[]", b"\xff", b"[" * 9_999):
        assert refused(await http.post("/api/study/positions", content=text)) == (422, "bad_request")


async def test_a_step_is_judged_as_at_a_table_but_set_up_needs_no_contact(http):
    async def after(step):
        steps = [{"move": move(1, "e10")}, step]
        return await http.post("/api/study/positions", json={"variant": "duo", "steps": steps})

    beside = await after({"move": move(1, "f10,g10")})
    assert refused(beside) == (422, "touches_own_side")
    assert beside.json()["cells"] == ["e10", "f10"]
    assert refused(await after({"added": [move(2, "e10")]})) == (422, "bad_position")
    last = succeeded(await after({"added": [move(1, "f10,g10")], "removed": [["e10"]], "to_play": 1}))["positions"][-1]
    assert (last["to_play"], last["points"]) == (1, [2, 0])
    assert "1" in last["pieces_left"][0]
    assert "2" not in last["pieces_left"][0]


async def test_set_up_cannot_take_a_piece_from_under_another(http):
    tower = {"added": [move(1, "a1.1,b1.1"), move(2, "a1.2,b1.2")]}

    async def without(cells):
        steps = [tower, {"removed": [cells]}]
        return await http.post("/api/study/positions", json={"variant": "3d_tower_2", "steps": steps})

    assert refused(await without(["a1.1", "b1.1"])) == (422, "bad_position")
    assert succeeded(await without(["a1.2", "b1.2"]))["positions"][-1]["points"] == [2 - 10, -11]

"""The computer service, through the public API."""

import os
import signal

import pytest

from kittycorner_engine import VARIANTS, Position
from tests.integration.classroom import Classroom, Person, eventually, is_computers_turn, refused, succeeded
from tests.rig.workers import workers_of

DUO = VARIANTS["duo"]
OPENING = [{"colour": 1, "cells": ["e10"]}, {"colour": 2, "cells": ["j5", "j6", "i6", "i7", "h7"]}]


async def practise(http, **body):
    game = succeeded(await http.post("/api/practice", json={"cells": ["e10"], **body}))
    return Person(http, game["token"], game["player_id"]), f"tables/{game['table']['id']}"


async def move_in_a_rated_game(http):
    owner = Person(http, succeeded(await http.post("/api/profile"))["token"])
    game = await owner.post("ratings/duo/games", {"level": 1})
    child = Person(http, game["token"])
    await child.move(game["table_id"])
    return child, f"tables/{game['table_id']}"


async def after_the_reply(child, path):
    return await eventually(lambda: child.get(path), lambda table: not is_computers_turn(table))


async def analysed(http, **game):
    """Walks a game in slices, as a browser does."""
    verdicts = []
    while len(verdicts) <= len(game["moves"]):
        answer = succeeded(await http.post("/api/analysis", json={**game, "first": len(verdicts), "count": 2}))
        assert answer["verdicts"] or answer["waiting"]
        verdicts += answer["verdicts"]
    return verdicts


async def test_a_hint_in_practice_is_a_legal_move_for_this_turn_only(http):
    child, path = await practise(http)
    table = await after_the_reply(child, path)

    hint = await child.post(f"{path}/hints", {"turn": table["turn"]})

    assert (hint["turn"], hint["colour"]) == (table["turn"], 1)
    assert await child.get(f"{path}/computer") == {"waiting": None}
    await child.post(f"{path}/moves", {"turn": hint["turn"], "cells": hint["cells"]})
    assert refused(await child.send("POST", f"{path}/hints", {"turn": hint["turn"]})) == (409, "stale_turn")


@pytest.mark.parametrize(("variant", "level"), [("trigon_3", 5), ("3d_steps_3", 1)])
async def test_practice_takes_any_variant_and_level_and_hints_at_the_first_move(http, variant, level):
    hint = succeeded(await http.post("/api/practice/hints", json={"variant": variant}))
    opening = succeeded(await http.get(f"/api/practice/opening?variant={variant}"))["table"]
    assert (hint["turn"], hint["colour"]) == (opening["turn"], opening["colour_to_move"])

    table = await after_the_reply(*await practise(http, variant=variant, level=level, cells=hint["cells"]))

    assert [seat["level"] for seat in table["seats"]] == [None, level, level]
    assert [move["colour"] for move in table["moves"]] == [1, 2, 3]


@pytest.mark.parametrize("choice", [{"level": 0}, {"level": 10}, {"variant": "chess"}])
async def test_practice_refuses_a_level_or_a_game_that_we_lack(http, choice):
    assert refused(await http.post("/api/practice", json={"cells": ["e10"], **choice})) == (422, "bad_request")


async def test_a_worker_that_dies_in_mid_turn_is_replaced_and_the_move_is_made(site, http):
    await after_the_reply(*await practise(http))
    (worker,) = workers_of(site)
    os.kill(worker, signal.SIGSTOP)
    try:
        child, path = await practise(http)
        stalled = succeeded(await http.post("/api/analysis", json={"variant": "junior", "moves": []}))
        assert stalled["waiting"] in ("starting", "queued")
        assert is_computers_turn(await child.get(path))
    finally:
        os.kill(worker, signal.SIGKILL)

    assert len((await after_the_reply(child, path))["moves"]) == 2
    assert workers_of(site) not in ([], [worker])


async def test_a_game_that_counts_says_that_it_is_waiting_behind_another(site, http):
    await analysed(http, variant="duo", moves=[])
    (worker,) = workers_of(site)
    os.kill(worker, signal.SIGSTOP)
    try:
        await practise(http)
        child, path = await move_in_a_rated_game(http)
        await eventually(lambda: child.get(f"{path}/computer"), lambda seen: seen["waiting"] == "queued")
    finally:
        os.kill(worker, signal.SIGCONT)

    await after_the_reply(child, path)
    assert await child.get(f"{path}/computer") == {"waiting": None}


async def test_there_is_no_hint_at_a_class_table(http):
    room = await Classroom.open(http, children=2)
    (table,) = await room.start()
    answer = await room.children[0].send("POST", f"tables/{table}/hints", {"turn": 1})
    assert refused(answer) == (403, "no_hints_here")


async def test_analysis_finds_a_better_move_than_a_wasted_one(http):
    verdicts = await analysed(http, variant="duo", moves=OPENING)

    assert [verdict["index"] for verdict in verdicts] == [0, 1, 2]
    assert verdicts[0]["turning_point"]
    assert tuple(verdicts[0]["better"]["cells"]) in Position.start(DUO).legal_moves(1)
    assert verdicts[2]["values"][0] < verdicts[0]["values"][0]
    assert (verdicts[2]["loss"], verdicts[2]["better"]) == (0, None)
    (set_up,) = await analysed(http, variant="duo", setup=OPENING, moves=[])
    assert set_up["values"] == verdicts[2]["values"]


@pytest.mark.parametrize(
    ("game", "code", "cause"),
    [
        ({"variant": "chess"}, "bad_request", "variant"),
        ({"first": 1}, "bad_request", "first"),
        ({"count": 9}, "bad_request", "count"),
        ({"first_colour": 3}, "bad_position", "no colour 3"),
        ({"setup": [OPENING[0]] * 2}, "bad_position", "piece 2"),
        ({"variant": "3d_tower_2", "setup": [{"colour": 1, "cells": ["a1.2", "a1.3"]}]}, "bad_position", "under it"),
        ({"moves": [{"colour": 3, "cells": ["e10"]}]}, "bad_position", "no colour 3"),
        ({"moves": [*OPENING, {"colour": 1, "cells": ["a1", "a2"]}]}, "bad_position", "Move 3"),
    ],
)
async def test_a_game_that_cannot_be_analysed_is_refused_with_the_cause(http, game, code, cause):
    answer = await http.post("/api/analysis", json={"variant": "duo", "moves": [], **game})
    assert refused(answer) == (422, code)
    assert cause in answer.json()["detail"]

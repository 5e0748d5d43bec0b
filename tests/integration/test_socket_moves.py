"""Moves and placements on the socket, and the requests that stand in for it."""

import json
from contextlib import AsyncExitStack
from random import Random

import pytest

from tests.integration.classroom import Classroom, client_of, refused
from tests.operators.installation import Installation


def held_placements(live):
    """As a browser works them out from the updates that it has heard."""
    held = None
    for update in (message for message in live.heard if message["type"] == "table"):
        held = update.get("placements") or held | {field: update["table"][field] for field in ("version", "turn")}
    return held


async def seated_pair(http):
    room = await Classroom.open(http, children=2)
    (table,) = await room.start()
    mover = room.child((await room.table(table))["to_move"])
    return room, table, mover


@pytest.mark.parametrize(
    ("children", "settings", "turns"),
    [
        (2, {"two_colours_each": True}, 10),
        pytest.param(3, {"shared_colour": True}, 20, marks=pytest.mark.slow),
        pytest.param(2, {"game": "3d"}, None, marks=pytest.mark.slow),
    ],
)
async def test_every_child_holds_the_placements_of_the_board_that_they_hold(http, children, settings, turns):
    room, rng = await Classroom.open(http, children, **settings), Random(1)
    async with AsyncExitStack() as sockets:
        live = {child.id: await sockets.enter_async_context(child.live(placements=True)) for child in room.children}
        (table_id,) = await room.start()
        while True:
            table = await room.table(table_id)
            for child in room.children:
                while (held_placements(live[child.id]) or {}).get("version") != table["version"]:
                    await live[child.id].until("table")
                assert held_placements(live[child.id]) == await child.get(f"tables/{table_id}/placements")
            if table["status"] == "finished":
                break
            if table["turn"] == turns:
                await room.end_now()
                continue
            if table["turn"] == 5:
                await room.teacher.post(f"tables/{table_id}/undos", {"turn": 5})
                continue
            legal = await room.child(table["to_move"]).get(f"tables/{table_id}/legal-moves")
            key = f"turn {table['turn']}"
            answer = await live[table["to_move"]].move(table_id, table["turn"], rng.choice(legal["moves"]), key)
            assert answer == {"type": "answer", "key": key, "version": table["version"] + 1}
    updates = [message for each in live.values() for message in each.heard if message["type"] == "table"]
    assert turns is None or any("placements" not in update for update in updates)


async def test_placements_go_only_to_a_player_who_asks_and_only_for_their_own_table(http):
    room = await Classroom.open(http, children=4, table_size=2)
    child, (own, other) = room.children[0], await room.start()
    async with (
        child.live() as quiet,
        room.teacher.live(placements=True) as wall,
        child.live(placements=True, all_tables=True) as watching,
    ):
        for live in (quiet, wall, watching):
            await live.until("heartbeat")
    sent = [
        [message["table"]["id"] for message in live.heard if "placements" in message]
        for live in (quiet, wall, watching)
    ]
    assert sent == [[], [], [own]]
    update = await child.get(f"tables/{own}/update")
    assert update["table"] == await child.get(f"tables/{own}")
    assert update["placements"] == await child.get(f"tables/{own}/placements")
    assert "placements" not in await child.get(f"tables/{other}/update") | await room.teacher.get(
        f"tables/{own}/update"
    )


@pytest.mark.parametrize("first", ["socket", "http"])
async def test_a_move_counts_once_whichever_way_it_is_repeated(http, first):
    room, table, mover = await seated_pair(http)
    move = {"turn": 1, "cells": ["e10"]}
    if first == "http":
        await mover.post(f"tables/{table}/moves", move, key="k")
    for _ in range(2):
        async with mover.live() as live:
            answer = await live.move(table, **move, key="k")
        assert answer["version"] == (await mover.post(f"tables/{table}/moves", move, key="k"))["version"] == 2
    async with mover.live() as live:
        assert (await live.move(table, 1, ["e10", "e11"], "k"))["problem"]["code"] == "idempotency_key_reused"
    assert len((await room.table(table))["moves"]) == 1


async def test_a_socket_is_refused_as_a_request_is_and_stays_open(http):
    room, table, mover = await seated_pair(http)
    other = next(child for child in room.children if child is not mover)
    for person, at, turn, cells in [
        (mover, table, 1, ["a1"]),
        (mover, table, 2, ["e10"]),
        (mover, table, -1, ["e10"]),
        (mover, table, 1, "e10"),
        (mover, "nonsense", 1, ["e10"]),
        (mover, "BBBBBB-1-1", 1, ["e10"]),
        (other, table, 1, ["j5"]),
        (room.teacher, table, 1, ["e10"]),
    ]:
        by_request = await person.send("POST", f"tables/{at}/moves", {"turn": turn, "cells": cells})
        async with person.live() as live:
            for _ in range(2):
                answer = await live.move(at, turn, cells, "k")
                assert (answer.keys(), answer["problem"]["code"]) == (
                    {"type", "key", "problem"},
                    refused(by_request)[1],
                )
    assert answer["problem"] == by_request.json()


@pytest.mark.parametrize("sent", ["", "move", "[]", '{"key": 5}', '{"type": "move"}', b'{"key": "k"}'])
async def test_a_message_with_no_key_ends_the_socket(http, sent):
    async with (await Classroom.open(http)).teacher.live() as live:
        await live.socket.send(sent)
        assert (await live.until("goodbye"))["code"] == "bad_request"


async def test_moves_on_a_socket_use_up_the_devices_share_of_requests(tmp_path):
    async with await Installation(tmp_path, member_burst=10).listen() as site, client_of(site) as http:
        _, table, mover = await seated_pair(http)
        async with mover.live() as live:
            move = json.dumps({"type": "move", "key": "k", "table": table, "turn": 9, "cells": []})
            codes = []
            # More bytes in all than a socket may have waiting.
            for _ in range(30):
                await live.socket.send(move.ljust(1_000))
                codes.append((await live.until("answer"))["problem"]["code"])
    assert (codes[0], codes[-1]) == ("stale_turn", "too_fast")

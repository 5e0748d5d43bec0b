"""Things that happen at the same moment, or twice."""

import asyncio
import secrets
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from unittest.mock import patch

import pytest

from kittycorner.domain.shared.uptime import GRACE
from kittycorner.domain.table.commands import ExpireTurn
from tests.integration.classroom import PATIENCE_SECONDS, Classroom, refused, succeeded
from tests.services.story import by_its_actor


@asynccontextmanager
async def overtaken(runtime, event_type, command):
    """Holds a command that has been decided just before its append, while the block runs. Then it goes on."""
    decided, may_go_on, append = asyncio.Event(), asyncio.Event(), runtime.store.append

    async def held(log, data, after):
        if event_type.encode() in data:
            decided.set()
            await may_go_on.wait()
        return await append(log, data, after)

    with patch.object(runtime.store, "append", held):
        running = asyncio.create_task(command)
        await asyncio.wait_for(decided.wait(), PATIENCE_SECONDS)
        yield running
        may_go_on.set()
        await running


async def test_simultaneous_joins_get_distinct_seats_until_the_room_is_full(http):
    room = await Classroom.open(http)
    answers = await asyncio.gather(*(room.knock("Sam") for _ in range(65)))
    assert [refused(answer) for answer in answers if not answer.is_success] == [(409, "room_full")] * 5
    players = (await room.view())["players"]
    assert {player["id"] for player in players} == {each.json()["player_id"] for each in answers if each.is_success}
    assert [player["name"] for player in players] == ["Sam", *(f"Sam ({number})" for number in range(2, 61))]


async def test_joins_that_race_start_are_each_seated_or_waiting(http):
    room = await Classroom.open(http, children=2)
    joins = [room.join(f"Racer {number}") for number in range(12)]
    await asyncio.gather(*joins[:6], room.start(), *joins[6:])
    view = await room.view()
    seated = [player for table in view["tables"] for player in table["players"]]
    assert sorted(seated + view["waiting"]) == sorted(child.id for child in room.children)


@pytest.mark.parametrize(("loser", "seated", "waiting"), [("round_started", 3, 0), ("player_joined", 2, 1)])
async def test_a_join_that_races_start_is_seated_if_it_wins_and_waits_if_not(own_installation, loser, seated, waiting):
    room = await Classroom.open((await own_installation.start()).http, children=2)
    other_copy, other_http = await own_installation.start_copy(["lobby"])

    def join():
        return other_http.post(f"/api/{room.path}/players", json={"name": "Racer"})

    if loser == "round_started":
        async with overtaken(own_installation.runtime, loser, room.start()):
            succeeded(await join())
    else:
        async with overtaken(other_copy, loser, join()):
            await room.start()
    view = await room.view()
    assert (len(view["tables"][0]["players"]), len(view["waiting"])) == (seated, waiting)


async def test_a_double_click_on_start_skip_or_place_acts_once(http):
    room = await Classroom.open(http, children=3)
    first, second = await asyncio.gather(room.start(), room.start())
    assert first == second
    (table,) = first

    skips = await asyncio.gather(*(room.teacher.send("POST", f"tables/{table}/skips", {"turn": 1}) for _ in range(2)))
    move = {"turn": 2, "cells": ["t20"]}
    moves = await asyncio.gather(*(room.children[1].send("POST", f"tables/{table}/moves", move) for _ in range(2)))
    for answers in (skips, moves):
        assert [refused(answer) for answer in answers if not answer.is_success] == [(409, "stale_turn")]
    view = await room.table(table)
    assert (view["turn"], view["moves"]) == (3, [{"colour": 2, "cells": ["t20"]}])


async def test_a_post_repeated_with_its_key_succeeds_again_and_does_nothing_more(http):
    key = {"Idempotency-Key": secrets.token_hex(16)}
    opened = await asyncio.gather(*(http.post("/api/rooms", headers=key) for _ in range(3)))
    assert len({succeeded(answer)["token"] for answer in opened}) == 1

    room = await Classroom.open(http, children=1)
    joined = await asyncio.gather(*(room.knock("Sam", headers=key) for _ in range(3)))
    assert len({succeeded(answer)["token"] for answer in joined}) == 1
    assert refused(await room.knock("Pat", headers=key)) == (422, "idempotency_key_reused")
    assert [player["name"] for player in (await room.view())["players"]] == ["Child 1", "Sam"]

    (table,) = await room.start()
    for _ in range(2):
        view = await room.children[0].post(f"tables/{table}/moves", {"turn": 1, "cells": ["e10"]}, key="same")
        assert (view["turn"], len(view["moves"])) == (2, 1)
    # A key belongs to its caller and route, so the teacher's use of the same one is a new command.
    for _ in range(2):
        assert (await room.teacher.post(f"tables/{table}/skips", {"turn": 2}, key="same"))["turn"] == 3


async def test_a_key_that_could_fetch_a_token_again_has_to_be_long(http):
    for weak in ("1", "abc", "0123456789abcdef0123456"):
        assert refused(await http.post("/api/rooms", headers={"Idempotency-Key": weak})) == (
            422,
            "weak_idempotency_key",
        )
    for strong in (secrets.token_urlsafe(16), "0b1c7a9e-5a0e-4c55-9d53-" + secrets.token_hex(6)):
        assert (await http.post("/api/rooms", headers={"Idempotency-Key": strong})).status_code == 201


async def at_the_deadline(installation):
    """Ada's time has just run out, and the copy of the table service that her move will reach has no timer."""
    room = await Classroom.open((await installation.start(["lobby", "table"])).http, children=2, turn_seconds=60)
    (table,) = await room.start()
    deadline = datetime.fromisoformat((await room.table(table))["deadline"])
    other_copy, _ = await installation.start_copy(["table"])
    reminder = by_its_actor(ExpireTurn, table=table, turn=1, due=deadline)
    installation.ahead += deadline + GRACE - installation.now()
    move = room.children[0].send("POST", f"tables/{table}/moves", {"turn": 1, "cells": ["e10"]})
    return partial(room.table, table), move, other_copy, other_copy.ask(reminder)


async def test_a_move_that_is_stored_just_before_its_timeout_counts(own_installation):
    look, move, other_copy, timeout = await at_the_deadline(own_installation)
    async with overtaken(other_copy, "turn_missed", timeout):
        succeeded(await move)
    view = await look()
    assert (view["turn"], view["moves"], view["colours"][0]["missed"]) == (2, [{"colour": 1, "cells": ["e10"]}], None)


async def test_a_move_that_arrives_at_the_store_just_after_its_timeout_is_refused(own_installation):
    look, move, _, timeout = await at_the_deadline(own_installation)
    async with overtaken(own_installation.runtime, "piece_placed", move) as answer:
        await timeout
    assert refused(answer.result()) == (409, "stale_turn")
    view = await look()
    assert (view["turn"], view["moves"], view["colours"][0]["missed"]) == (2, [], "timed_out")


@pytest.mark.parametrize("site", ["district"], indirect=True)
async def test_moves_that_race_a_real_timer_each_have_exactly_one_outcome(http):
    async def race(delay):
        room = await Classroom.open(http, children=2, turn_seconds=1)
        (table,) = await room.start()
        await asyncio.sleep(delay)
        answer = await room.children[0].send("POST", f"tables/{table}/moves", {"turn": 1, "cells": ["e10"]})
        await room.teacher.send("DELETE", room.path)
        view = await room.table(table)
        if answer.is_success:
            assert view["moves"] == [{"colour": 1, "cells": ["e10"]}]
        else:
            assert refused(answer) == (409, "stale_turn")
            assert (view["moves"], view["colours"][0]["missed"]) == ([], "timed_out")

    await asyncio.gather(*(race(1.8 + step * 0.04) for step in range(12)))

"""Looking back at a game, through the API and a real worker."""

from random import Random

import pytest

from tests.integration.classroom import Classroom, Person, client_of, eventually, refused

pytestmark = pytest.mark.slow


async def carelessly_played(http, **settings):
    room, dice = await Classroom.open(http, children=2, table_size=2, **settings), Random(1)
    (table_id,) = await room.start()
    table = await room.table(table_id)
    assert refused(await room.children[0].send("GET", f"tables/{table_id}/review")) == (409, "game_not_over")
    while table["to_move"]:
        table = await room.child(table["to_move"]).move(table_id, lambda moves: dice.choice(sorted(moves)))
    return room, table


async def ready(person, path):
    return await eventually(lambda: person.get(path), lambda seen: seen["status"] == "ready")


async def test_each_child_is_told_about_their_own_moves_and_can_try_them_again(http):
    room, table = await carelessly_played(http)
    path, (ada, ben) = f"tables/{table['id']}/review", room.children
    for seat in table["seats"]:
        review = await ready(room.child(seat["player_id"]), path)
        assert len(review["moments"]) == 3
        for remark in (*review["moments"], review["praise"]):
            assert table["moves"][remark["move"]] == {"colour": seat["colours"][0], "cells": remark["played"]}
        assert review == await room.teacher.get(f"{path}?player={seat['player_id']}")

    moment = (await ada.get(path))["moments"][0]
    again = f"{path}/{moment['move']}"
    assert (await ada.get(f"{again}/choices"))["handles"]
    assert (await ada.post(f"{again}/tries", {"cells": moment["played"][::-1]}))["verdict"] == "same"
    found = await ada.post(f"{again}/tries", {"cells": moment["better"]})
    assert (found["verdict"], bool(found["reason"]["cells"])) == ("best", True)
    assert refused(await ada.send("POST", f"{again}/tries", {"cells": ["z99"]})) == (422, "off_board")
    assert refused(await ben.send("GET", f"{again}/choices")) == (404, "not_found")
    assert refused(await ben.send("GET", f"{path}?player={ada.id}")) == (403, "not_your_table")
    assert refused(await (await room.join("Late")).send("GET", path)) == (403, "not_your_table")


async def test_the_teacher_gets_three_moments_that_she_can_ask(http):
    room, table = await carelessly_played(http)
    await room.results()
    assert refused(await room.children[0].send("GET", f"{room.path}/moments")) == (403, "teacher_only")
    moments = (await ready(room.teacher, f"{room.path}/moments"))["moments"]
    assert len({moment["move"] for moment in moments}) == 3
    for moment in moments:
        body = {"variant": moment["variant"], "moves": moment["pieces"], "colour": moment["colour"]}
        asked = await room.teacher.post(f"{room.path}/questions", body)
        assert asked["pieces"] == table["moves"][: moment["move"]]


async def test_a_review_reads_the_same_after_a_restart(own_installation):
    async with client_of(await own_installation.listen()) as http:
        room, table = await carelessly_played(http)
        review = await ready(room.children[0], path := f"tables/{table['id']}/review")
    await own_installation.stop()
    async with client_of(await own_installation.listen()) as http:
        assert await Person(http, room.children[0].token).get(path) == review
    await own_installation.run("verify")


async def test_a_game_in_three_dimensions_has_nothing_to_review(http):
    room = await Classroom.open(http, children=2, table_size=2, game="3d")
    (table,) = await room.start()
    await room.child((await room.table(table))["to_move"]).move(table)
    await room.end_now()
    assert await ready(room.teacher, f"tables/{table}/review") == {"status": "ready", "moments": [], "praise": None}

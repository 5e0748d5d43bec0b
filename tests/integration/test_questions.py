"""One position for the whole class, through the API."""

import asyncio

import pytest

from kittycorner.domain.challenges import challenges
from kittycorner.domain.challenges.solver import Solver
from kittycorner.runtime.data_folder import LOGS_FILE
from tests.integration.classroom import Classroom, Person, eventually, refused, succeeded

OPENED = {"variant": "duo", "moves": [{"colour": 1, "cells": ["e10"]}, {"colour": 2, "cells": ["j5"]}]}
ONE, OTHER = ["f9", "g9"], ["d11", "d12"]


async def ask(room, **body):
    response = await room.teacher.send("POST", f"{room.path}/questions", body or OPENED)
    assert response.status_code == 201, response.text
    return f"questions/{response.json()['id']}"


async def answer(child, question, cells):
    return await child.send("PUT", f"{question}/answer", {"cells": cells})


async def answer_patiently(child, question, cells):
    """As a browser does. The answers queue for one log, so on a busy machine the last may time out."""
    for _ in range(5):
        if (response := await answer(child, question, cells)).status_code != 503:
            break
    return response


async def test_a_class_answers_and_sees_the_answers_only_at_the_reveal(http):
    room = await Classroom.open(http, children=3)
    ada, ben, cy = room.children
    question = await ask(room, **OPENED, prompt="Which\nway?\x00")
    for child, cells in ((ada, OTHER), (ada, ONE), (ben, ONE[::-1]), (cy, OTHER)):
        seen = succeeded(await answer(child, question, cells))
    assert (seen["status"], seen["colour"], seen["answered"], seen["prompt"]) == ("open", 1, 3, "Which way?")
    assert (seen["yours"], seen["groups"], seen["best"]) == (OTHER, [], None)
    assert refused(await room.teacher.send("POST", f"{question}/best")) == (409, "not_revealed")

    await room.teacher.post(f"{question}/reveal")
    seen = await cy.get(question)
    assert seen["groups"] == [{"cells": ONE, "count": 2}, {"cells": OTHER, "count": 1}]
    projected = str(await room.teacher.get(question))
    assert not any(child.id in projected for child in room.children)
    assert refused(await answer(cy, question, ONE)) == (409, "answers_are_in")
    assert [one["cells"] for one in await room.teacher.get(f"{question}/answers")] == [ONE, ONE, OTHER]
    assert refused(await ada.send("GET", f"{question}/answers")) == (403, "teacher_only")

    await room.teacher.post(f"{question}/show", {"cells": OTHER})
    assert (await ada.get(question))["shown"] == OTHER
    await room.teacher.send("DELETE", f"{room.path}/players/{cy.id}")
    closed = await room.teacher.post(f"{question}/close")
    assert (closed["status"], closed["answered"], (await room.view())["question"]) == ("closed", 2, None)


async def test_a_warm_up_names_its_lesson_and_stores_no_prompt(http):
    room = await Classroom.open(http, children=1)
    seen = await room.children[0].get(await ask(room, position="duo-big", warm_up="area"))
    assert (seen["warm_up"], seen["prompt"]) == ("area", None)


async def test_an_answer_reaches_the_teacher_alone_and_the_reveal_reaches_everybody(http):
    room = await Classroom.open(http, children=2)
    ada, ben = room.children
    question = await ask(room)
    async with room.teacher.live() as teacher, ben.live() as bens:
        for live in (teacher, bens):
            await live.until("question", lambda update: update["revision"] == 1)
            live.heard.clear()
        await answer(ada, question, ONE)
        await teacher.until("question", lambda update: update["revision"] == 2)
        assert (await ben.get("heartbeat"))["question"]["revision"] == 1
        await room.teacher.post(f"{question}/reveal")
        await bens.until("question")
        assert [message["type"] for message in bens.heard if message["type"] != "heartbeat"] == ["question"]
    assert (await ben.get("heartbeat"))["question"]["revision"] == (await ben.get(question))["revision"] == 2


@pytest.mark.slow
async def test_the_computer_gives_its_move_and_a_reason_when_the_teacher_calls_for_it(http):
    room = await Classroom.open(http, children=1)
    question = await ask(room)
    await answer(room.children[0], question, OTHER)
    await room.teacher.post(f"{question}/reveal")
    await room.teacher.post(f"{question}/best")
    best = (await eventually(lambda: room.children[0].get(question), lambda seen: seen["best"]))["best"]
    assert len(best["cells"]) == 5
    assert best["reason"]["cells"]


async def test_a_ready_made_position_and_a_challenge_keep_their_move_secret_until_it_is_called_for(http):
    room = await Classroom.open(http, children=1)
    listed = succeeded(await http.get("/api/positions"))
    assert not {"best", "tempting"} & listed[0].keys()
    only_move = next(one for one in challenges().values() if one.key)
    found = []
    for source in ({"position": "duo-block"}, {"challenge": only_move.id}):
        question = await ask(room, **source)
        assert (await room.teacher.post(f"{question}/reveal"))["best"] is None
        found.append((await room.teacher.post(f"{question}/best"))["best"])
    assert found[0]["reason"]["code"] == "blocks"
    assert tuple(found[1]["cells"]) == only_move.key


async def test_every_answer_that_keeps_a_challenges_goal_in_reach_is_right(http):
    room, challenge = await Classroom.open(http, children=3), challenges()["centre-1"]
    question, right = await ask(room, challenge=challenge.id), list(Solver(challenge).sound_moves(challenge.opening))
    wrong = next(move for move in challenge.opening.legal_moves(challenge.colour) if move not in right)
    for child, cells in zip(room.children, (right[0], right[-1], wrong), strict=True):
        succeeded(await answer(child, question, cells[::-1]))
    assert not any("works" in group for group in (await room.teacher.post(f"{question}/reveal"))["groups"])
    groups = (await room.teacher.post(f"{question}/best"))["groups"]
    assert {tuple(one["cells"]): one["works"] for one in groups} == {right[0]: True, right[-1]: True, wrong: False}


async def test_what_is_refused(http):
    room, elsewhere = await Classroom.open(http, children=2, table_size=2), await Classroom.open(http, children=1)
    ada, path = room.children[0], f"{room.path}/questions"
    for body, refusal in [
        ({"moves": []}, "bad_request"),
        ({"position": "duo-block", "moves": []}, "bad_request"),
        ({"variant": "3d_tower_2"}, "bad_request"),
        ({**OPENED, "prompt": "?" * 301}, "bad_request"),
        ({"variant": "duo", "moves": [{"colour": 1, "cells": ["a1"]}]}, "bad_position"),
        ({**OPENED, "colour": 3}, "nothing_to_ask"),
        ({"position": "none"}, "not_found"),
    ]:
        assert refused(await room.teacher.send("POST", path, body))[1] == refusal, body
    assert refused(await ada.send("POST", path, OPENED)) == (403, "teacher_only")
    question = await ask(room)
    touching = await answer(ada, question, ["f10", "g10"])
    assert (refused(touching), "f10" in touching.json()["cells"]) == ((422, "touches_own_side"), True)
    assert refused(await answer(room.teacher, question, ONE)) == (403, "players_only")
    assert refused(await answer(elsewhere.children[0], question, ONE)) == (403, "other_room")
    assert refused(await ada.send("GET", f"questions/{room.code}-q{'0' * 12}")) == (404, "unknown_question")
    for step in ("reveal", "best", "close"):
        assert refused(await ada.send("POST", f"{question}/{step}")) == (403, "teacher_only")
    await room.start()
    assert refused(await room.teacher.send("POST", path, OPENED)) == (409, "pause_first")


async def test_whatever_moves_the_lesson_on_closes_the_question(http):
    room = await Classroom.open(http, children=2, table_size=2)

    async def closes(step):
        question = await ask(room)
        assert (await room.view())["question"] == question.removeprefix("questions/")
        await step()
        assert (await room.children[0].get(question))["status"] == "closed"
        assert refused(await answer(room.children[0], question, ONE)) == (409, "question_closed")

    await closes(lambda: ask(room))
    await closes(room.start)
    await room.teacher.post(f"{room.path}/pause", {"paused": True})
    await closes(lambda: room.teacher.post(f"{room.path}/pause", {"paused": False}))
    await room.teacher.post(f"{room.path}/pause", {"paused": True})
    await closes(lambda: room.teacher.post(f"{room.path}/save"))
    await closes(lambda: room.teacher.send("DELETE", room.path))


async def test_a_repeated_question_is_asked_once(http):
    room = await Classroom.open(http)
    path = f"{room.path}/questions"
    first = await room.teacher.post(path, OPENED, key="once")
    await room.teacher.post(f"questions/{first['id']}/close")
    again = await room.teacher.post(path, OPENED, key="once")
    assert (again["id"], again["status"]) == (first["id"], "closed")
    assert refused(await room.teacher.send("POST", path, {"variant": "duo"}, "once")) == (422, "idempotency_key_reused")


async def test_sixty_answers_at_once_outlast_a_restart_and_leave_the_room_alone(own_installation):
    site = await own_installation.start()
    room = await Classroom.open(site.http, children=60)
    question = await ask(room, **OPENED, prompt="Where should Child 7 go?")
    version = (await room.view())["version"]
    for response in await asyncio.gather(*(answer_patiently(child, question, ONE) for child in room.children)):
        succeeded(response)
    assert (await room.view())["version"] == version
    await site.stop()
    await site.start()
    teacher = Person(site.http, room.teacher.token)
    seen = await teacher.get(question)
    assert (seen["groups"], seen["prompt"]) == ([{"cells": ONE, "count": 60}], "Where should Child 7 go?")
    await site.run("verify")


async def test_a_prompt_stays_out_of_the_logs_and_goes_with_the_names(own_installation):
    site = await own_installation.start()
    room = await Classroom.open(site.http, children=1)
    question = await ask(room, **OPENED, prompt="Help Zebedee!")
    assert not any(b"Zebedee" in file.read_bytes() for file in site.data.glob(f"{LOGS_FILE}*"))
    succeeded(await room.teacher.send("DELETE", f"{room.path}/names"))
    assert (await room.teacher.get(question))["prompt"] is None


async def test_an_answer_is_in_the_childs_report_and_erasing_the_child_takes_the_prompt(own_installation):
    site = await own_installation.start()
    room = await Classroom.open(site.http, children=1)
    question, child = await ask(room, **OPENED, prompt="Help Child 1!"), f"{room.code}-{room.children[0].id}"
    await answer(room.children[0], question, ONE)
    assert "Answered the class's question 1: f9, g9" in await site.run("show-child", child)
    await site.run("erase-child", child)
    assert await site.sql("SELECT * FROM lobby_prompts") == []
    assert (await room.teacher.get(await ask(room, **OPENED, prompt="And now?")))["prompt"] == "And now?"

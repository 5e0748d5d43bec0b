"""What outlasts one lesson: classes, homework, teaching and contests. Each part returns who could then read what."""

import secrets

from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.teacher.commands import Identify, SignOut
from kittycorner.domain.teacher.events import Identified
from kittycorner.domain.teacher.log import teacher_id
from tests.classes.between_lessons import DUE, ONE, OTHER, do_activity, set_homework
from tests.classes.school_class import SchoolClass, play_a_little
from tests.integration.classroom import Classroom, Person, eventually, succeeded
from tests.integration.test_questions import OPENED, answer, ask
from tests.learning.solutions import solution_to
from tests.operators.schools import move_at, play_round, room_at
from tests.operators.test_profiles import newcomer
from tests.released.school_day import send_each, solve_a_challenge

ACTIVITY = "fill-rectangle"


async def class_with_homework(site):
    group = await SchoolClass.open(site.http, "Zoë", "小明", "سلمى", "Leaver", "Mover")
    other = await SchoolClass.open(site.http, called="8C")
    zoe, ming = await group.sign_in("Zoë"), await group.sign_in("小明")
    homework, withdrawn = await set_homework(group, challenges=[ONE]), await set_homework(group, challenges=[OTHER])
    changed = {"due": DUE, "challenges": [ONE], "activities": [ACTIVITY], "levels": [{"variant": "duo", "level": 1}]}
    await send_each(
        group.teacher,
        group.path,
        ("PUT", f"apart/{zoe.id}/{ming.id}", None),
        ("PATCH", f"pupils/{ming.id}", {"allowance": "extra"}),
        ("DELETE", f"pupils/{group.pupils['Leaver']['id']}", None),
        ("POST", f"pupils/{group.pupils['Mover']['id']}/move", {"token": other.teacher.token}),
        ("PUT", f"homework/{homework}", changed),
        ("DELETE", f"homework/{withdrawn}", None),
        ("POST", "keep", None),
    )
    succeeded(await zoe.send("PUT", "pupil/cat", {"cat": 3}))
    await solve_a_challenge(site, zoe, ONE)
    at_home, recovery_code = await newcomer(site)
    await do_activity(at_home, ACTIVITY)
    await ming.post("pupil/profiles", {"recovery_code": recovery_code})

    room = await group.lesson("Zoë", "小明", "سلمى", table_size=2)
    await room.join("Visitor")
    await play_a_little(room)
    await group.teacher.post(f"{group.path_of('سلمى')}/card")
    await eventually(lambda: zoe.get("pupil/progress"), lambda progress: progress["games"])

    await group.invite()
    successor = await group.invite(hands_over=True)
    await successor.teacher.post(f"{group.path}/lessons/{room.code}/teachers")
    pages = ("", "/cards", "/progress", f"/homework/{homework}", f"/pupils/{zoe.id}/progress")
    return [
        *((successor.teacher, group.path + page) for page in pages),
        (other.teacher, other.path),
        (room.children[0], room.path),
        *((pupil, page) for pupil in (zoe, ming) for page in ("pupil", "pupil/progress")),
    ]


async def lesson_of_an_erased_class(site):
    group = await SchoolClass.open(site.http, "Gone", called="Last year's")
    room = await group.lesson("Gone")
    succeeded(await group.teacher.send("DELETE", group.path))
    return [(room.teacher, room.path)]


async def taught_lesson(site):
    """It needs the computer's service, for a question's best move."""
    room = await Classroom.open(site.http, children=2, table_size=2)
    teacher, (ada, ben) = room.teacher, room.children
    await send_each(
        teacher,
        room.path,
        ("PUT", "plan", {"plan": "area"}),
        ("PUT", "plan/steps/warmUp", None),
        ("PUT", "slide", {"slide": {"topic": "rules", "page": 1}}),
        ("PUT", "task", {"task": ACTIVITY}),
    )
    await ada.post(f"activities/{ACTIVITY}/tries", solution_to(ACTIVITY).model_dump(mode="json"))
    await teacher.post(f"{await ask(room, position='duo-big')}/close")
    question, cells = await ask(room, **OPENED, prompt="Which way, Zoë?"), ["f9", "g9"]
    succeeded(await answer(ben, question, cells))
    await send_each(teacher, question, ("POST", "reveal", None), ("POST", "show", {"cells": cells}))
    await teacher.post(f"{question}/best")
    await eventually(lambda: ben.get(question), lambda seen: seen["best"])
    return [(teacher, room.path), (ben, question), (teacher, f"{question}/answers")]


async def reviewed_game(site):
    """It needs the computer's service, and so does reading the review."""
    room = await Classroom.open(site.http, children=2, table_size=2)
    (table,) = await room.start()
    await room.play_out(table)
    ada, review = room.children[0], f"tables/{table}/review"
    await eventually(lambda: ada.get(review), lambda seen: seen["status"] == "ready")
    return ada, review


async def championship(site):
    group = await SchoolClass.open(site.http, "Ada", "Ben", called="Entrants")
    room = await Classroom.open(site.http, format="championship", rounds=2, clock={"seconds": 300, "increment": 5})
    ada, _ = [await group.join(room, name) for name in group.pupils]
    await room.join("Guest")
    (table,) = await room.start()
    await move_at(room, table)
    await room.teacher.post(f"tables/{table}/forfeits", {"player_id": (await room.table(table))["to_move"]})
    await room.results()
    succeeded(await room.teacher.send("PUT", f"tables/{table}/result", {"winner": None}))
    (playing,) = await room.start(2)
    await move_at(room, playing)
    return [(room.teacher, room.path), (ada, room.path), (room.teacher, f"tables/{playing}")]


async def club(site):
    room = await Classroom.open(site.http, children=3, format="club", table_size=2)
    ada, ben, cy = room.children
    ready = f"{room.path}/ready"
    await ada.post(ready, {"friend": 2})
    (table,) = (await ben.post(ready, {"friend": 1}))["tables"]
    await room.play_out(table["id"])
    await ada.post(ready)
    succeeded(await ada.send("DELETE", ready))
    await cy.post(ready)
    return [(room.teacher, room.path), (cy, room.path)]


async def room_that_an_operator_rescued(site):
    room = await room_at(site, "Hill", "Ada", "Sam")
    await play_round(room)
    await site.run("erase-child", f"{room.code}-{room.children[0].id}")
    await site.run("end-tokens", room.code)
    key = (await site.json("give-back", room.code))["recovery_key"]
    recovery = await site.http.post(f"/api/{room.path}/recovery", json={"key": key, "sign_out_others": True})
    return [(Person(site.http, succeeded(recovery)["token"]), room.path)]


async def teacher_signs_in_and_out(site):
    """Only `verify` reads this log, since the samples have no identity provider."""
    teacher = teacher_id(secrets.token_hex(16))
    identity = Identified(signed_in_at=site.runtime.now(), email=secrets.token_hex(16), claim_rule=None)
    await site.runtime.ask(Identify(actor=SYSTEM, teacher=teacher, identity=identity))
    await site.runtime.ask(SignOut(actor=SYSTEM, teacher=teacher, holders=frozenset({secrets.token_hex(6)})))

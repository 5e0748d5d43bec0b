"""Homework, progress and a pupil's own page, through the public API."""

import csv
import io
from datetime import timedelta

import pytest

from tests.classes.between_lessons import DUE, ONE, OTHER, do_activity, grid, miss, set_homework, solve
from tests.classes.school_class import SchoolClass, play_a_little
from tests.integration.classroom import Classroom, Person, eventually, refused, succeeded
from tests.operators.installation import Installation


async def test_the_grid_follows_each_pupil_and_opens_their_tries(http):
    group = await SchoolClass.open(http, "Ada", "Ben", "Cy")
    ada, ben, cy = [await group.sign_in(name) for name in group.pupils]
    await do_activity(ada, "fill-cat")
    await miss(cy)
    levels = [{"variant": "duo", "level": 1}]
    homework = await set_homework(group, challenges=[ONE, ONE], activities=["fill-cat"], levels=levels)
    await miss(ada)
    await solve(ada)
    await miss(ben)
    await do_activity(ben, "fill-cat")
    await ben.post("ratings/duo/games", {"level": 1})

    assert await grid(group, homework) == {
        "Ada": ["solved", "solved*", "not_started"],
        "Ben": ["tried", "solved", "tried"],
        "Cy": ["not_started"] * 3,
    }
    read = await group.teacher.get(f"{group.path}/homework/{homework}")
    assert [row["challenges"] for row in read["pupils"]] == [{ONE: "solved"}, {ONE: "tried"}, {ONE: "not_started"}]
    assert read["url"].endswith(f"/homework/{homework}")
    assert (await ben.get("pupil/progress"))["homework"][0]["marks"] == read["pupils"][1]["marks"]

    won, lost = (await group.teacher.get(f"{group.path_of('Ada')}/tries/challenge.{ONE}"))["games"]
    assert [(one["outcome"], one["why"]) for one in (won, lost)] == [("won", "solved"), ("lost", "wrong_move")]
    assert len(lost["board"]["moves"]) == lost["board"]["setup_moves"] + 1
    (work,) = (await group.teacher.get(f"{group.path_of('Ben')}/tries/activity.fill-cat"))["work"]
    assert work["verdict"]["code"] == "solved"

    path = f"{group.path}/homework/{homework}"
    succeeded(await group.teacher.send("PUT", path, {"challenges": [OTHER, ONE], "due": "2027-03-08"}))
    assert (await grid(group, homework))["Ada"] == ["not_started", "solved"]
    assert (await ada.get(f"pupil/homework/{homework}"))["due"] == "2027-03-08"
    for _ in range(2):
        succeeded(await group.teacher.send("DELETE", path))
    assert refused(await ada.send("GET", f"pupil/homework/{homework}")) == (404, "unknown_homework")
    assert await group.teacher.get(f"{group.path}/homework") == []


async def test_bad_homework_is_refused_with_its_cause_and_nobody_else_sees_a_class(http):
    group, other = await SchoolClass.open(http, "Ada"), await SchoolClass.open(http, "Zed")
    for body, cause in [
        ({}, "Choose 1 to 50"),
        ({"challenges": ["nope"]}, "no challenge called nope"),
        ({"activities": ["nope"]}, "no activity called nope"),
        ({"levels": [{"variant": "chess", "level": 1}]}, "no game called chess"),
        ({"challenges": [ONE], "due": "0027-03-01"}, "year"),
        ({"challenges": [ONE], "due": "2027-02-30"}, "due"),
    ]:
        answer = await group.teacher.send("POST", f"{group.path}/homework", {"due": DUE, **body})
        assert answer.is_client_error
        assert cause in answer.json()["detail"]
    body = {"challenges": [ONE], "due": DUE}
    first, again = [await group.teacher.post(f"{group.path}/homework", body, key="k" * 32) for _ in range(2)]
    assert await group.teacher.get(f"{group.path}/homework") == [{k: v for k, v in again.items() if k != "url"}]

    ada, zed, homework = await group.sign_in("Ada"), await other.sign_in("Zed"), first["id"]
    for path in ("homework", f"homework/{homework}", "progress", "progress.csv", f"pupils/{ada.id}/progress"):
        assert refused(await ada.send("GET", f"{group.path}/{path}")) == (403, "teacher_only")
        assert refused(await other.teacher.send("GET", f"{group.path}/{path}"))[1] == "other_class"
    assert refused(await zed.send("GET", f"pupil/homework/{homework}"))[0] == 404
    assert refused(await other.teacher.send("GET", f"{other.path}/pupils/{ada.id}/progress"))[0] == 404


async def test_a_lesson_sets_its_homework_once(http):
    group, body = await SchoolClass.open(http, "Ada"), {"activities": ["fill-cat"], "due": DUE}
    room, plain = await group.lesson("Ada"), await Classroom.open(http)
    first = await room.teacher.post(f"{room.path}/homework", body)
    assert await room.teacher.post(f"{room.path}/homework", body | {"due": "2027-03-02"}) == first
    assert await grid(group, first["id"]) == {"Ada": ["not_started"]}
    assert refused(await room.children[0].send("POST", f"{room.path}/homework", body))[1] == "teacher_only"
    assert refused(await plain.teacher.send("POST", f"{plain.path}/homework", body))[1] == "wrong_format"


async def test_with_solo_play_off_a_pupil_can_do_their_homework_and_nothing_else(tmp_path):
    async with await Installation(tmp_path, solo=False).start() as site:
        group = await SchoolClass.open(site.http, "Ada")
        ada = await group.sign_in("Ada")
        assert await group.teacher.get("challenges")
        homework = await set_homework(
            group, challenges=[ONE], activities=["fill-cat"], levels=[{"variant": "duo", "level": 2}]
        )
        await miss(ada)
        await do_activity(ada, "fill-cat")
        await ada.post("ratings/duo/games", {"level": 2})
        assert await grid(group, homework) == {"Ada": ["tried", "solved", "tried"]}

        succeeded(
            await group.teacher.send("DELETE", f"{group.path}/homework/{await set_homework(group, challenges=[OTHER])}")
        )
        for method, path, body in [
            ("POST", f"challenges/{OTHER}/games", None),
            ("POST", "ratings/duo/games", {"level": 3}),
            ("POST", "ratings/classic/games", {"level": 2}),
            ("POST", "tour/vancouver/games", None),
            ("POST", "pupil/profiles", {"recovery_code": "1" * 15}),
            ("GET", "tour", None),
            ("GET", "ratings/duo", None),
        ]:
            assert refused(await ada.send(method, path, body)) == (403, "switched_off")
        assert refused(await group.teacher.send("POST", f"challenges/{ONE}/games"))[1] == "switched_off"
        assert refused(await site.http.get("/api/challenges"))[1] == "switched_off"


async def test_a_profile_is_brought_along_as_a_copy_which_does_not_lead_back_to_it(http):
    group, keys = await SchoolClass.open(http, "Ada"), succeeded(await http.post("/api/profile"))
    ada, at_home, code = (
        await group.sign_in("Ada"),
        Person(http, keys["token"]),
        {"recovery_code": keys["recovery_code"]},
    )
    homework = await set_homework(group, activities=["fill-cat", "find-pentominoes"])
    await do_activity(at_home, "fill-cat")
    assert [(await ada.post("pupil/profiles", code))["anything_new"] for _ in range(2)] == [True, False]
    await do_activity(at_home, "find-pentominoes")
    assert (await ada.post("pupil/profiles", code))["anything_new"]

    assert await grid(group, homework) == {"Ada": ["solved*", "solved*"]}
    assert (await ada.get("pupil/progress"))["awards"] == ["pentominoes"]
    assert refused(await ada.send("POST", "pupil/profiles", {"recovery_code": "1" * 15}))[1] == "wrong_recovery_code"
    export = await group.teacher.send("GET", f"{group.path_of('Ada')}/export")
    assert keys["token"].split(".")[1] not in export.text
    succeeded(await group.teacher.send("DELETE", group.path_of("Ada")))
    assert (await at_home.get("profile"))["activities"] == ["fill-cat", "find-pentominoes"]


async def test_a_chosen_cat_is_on_the_card_and_in_the_class(http):
    group = await SchoolClass.open(http, "Ada", "Ben")
    ada = await group.sign_in("Ada")
    succeeded(await ada.send("PUT", "pupil/cat", {"cat": 41}))
    assert refused(await ada.send("PUT", "pupil/cat", {"cat": 60}))[1] == "bad_request"
    assert await group.column("cat") == {"Ada": 41, "Ben": 1}
    assert (await group.teacher.get(f"{group.path}/cards"))["pupils"][0]["cat"] == (await ada.get("pupil"))["cat"] == 41


async def rows_of(group, query=""):
    answer = await group.teacher.send("GET", f"{group.path}/progress.csv{query}")
    assert answer.is_success, answer.text
    return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))


@pytest.mark.slow
async def test_progress_outlasts_the_rooms_and_follows_a_move_a_rebuild_and_an_erasure(either):
    site = await either.start()
    group, other = await SchoolClass.open(site.http, "Ada", "Ben", "Cy"), await SchoolClass.open(site.http)
    succeeded(await group.teacher.send("PATCH", group.path_of("Ben"), {"name": "=Ben"}))
    ada, week_one = await group.sign_in("Ada"), site.now().date()
    homework = await set_homework(group, challenges=[ONE], due=str(week_one + timedelta(days=3)))
    room = await group.lesson("Ada", "Ben", table_size=2)
    (table,) = await room.start()
    await room.play_out(table)
    await room.results()
    for _ in range(4):
        await miss(ada)
    site.wait(days=7)
    await group.lesson()
    await play_a_little(await group.lesson("Ada", "Ben", format="championship"))

    async def overview(of=group):
        return {pupil["id"]: pupil for pupil in (await of.teacher.get(f"{of.path}/progress"))["pupils"]}

    seen = list((await overview()).values())
    assert [(one["present"], one["lessons"], len(one["trend"]["latest"])) for one in seen] == [
        (2, 2, 1),
        (2, 2, 1),
        (0, 2, 0),
    ]
    assert [[concern["code"] for concern in one["concerns"]] for one in seen] == [
        ["stuck"],
        ["homework_not_started"],
        ["absent", "homework_not_started"],
    ]
    rows = await rows_of(group)
    assert [(row["name"], row["played_in"], row["note"]) for row in rows] == [
        ("Ada", "lesson", ""),
        ("'=Ben", "lesson", ""),
        ("Ada", "championship", "ended early"),
        ("'=Ben", "championship", "ended early"),
    ]
    assert int(rows[0]["percent_placed"]) == round(100 * int(rows[0]["squares"]) / 89) == seen[0]["trend"]["now"]
    assert await rows_of(group, f"?to={week_one + timedelta(days=1)}") == rows[:2]
    assert await rows_of(group, f"?from={rows[2]['date']}") == rows[2:]
    assert (await ada.get(f"pupil/games/{table}"))["moves"] == [
        {"colour": move["colour"], "cells": move["cells"]} for move in (await room.table(table))["moves"]
    ]
    assert refused(await (await group.sign_in("Cy")).send("GET", f"pupil/games/{table}"))[0] == 404
    (held,) = (await group.teacher.get(f"{group.path_of('Ada')}/export"))["pupils"]
    assert [(one["id"], one["marks"][0]["status"]) for one in held["homework"]] == [(homework, "tried")]

    await site.run("verify")
    await site.sql("DELETE FROM scoreboard_efforts")
    await site.sql("DELETE FROM scoreboard_tallies")
    await site.run("rebuild")
    assert list((await overview()).values()) == seen

    site.wait(days=200)
    await group.teacher.post(f"{group.path_of('Ada')}/move", {"token": other.teacher.token})
    moved = (await overview(other))[ada.id]
    assert (moved["trend"], moved["lessons"], moved["concerns"]) == (seen[0]["trend"], 0, [])
    assert await rows_of(other) == rows[::2]
    assert (await ada.get("pupil/progress"))["homework"] == []

    succeeded(await other.teacher.send("DELETE", f"{other.path}/pupils/{ada.id}"))
    for name in ("efforts", "tallies"):
        query = f"SELECT profile FROM scoreboard_{name} WHERE profile = '{ada.id.upper()}'"
        await eventually(lambda query=query: site.sql(query), lambda found: not found)

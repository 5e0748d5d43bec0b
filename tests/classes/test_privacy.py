"""Exporting and erasing a pupil, a class's end, and what backups bring back."""

import json
import re

import pytest

from tests.classes.school_class import SchoolClass, names_in, play_a_little
from tests.integration.classroom import Classroom, Person, eventually, refused, succeeded
from tests.operators.installation import SECRET_KEY

ALL_ROWS = " UNION ALL ".join(
    f"SELECT '{table}' FROM lobby_{table}" for table in ("classes", "pupils", "cards", "pupil_pairs", "class_teachers")
)


async def class_with_a_past(installation):
    installation.given["secret_key"] = SECRET_KEY
    group = await SchoolClass.open((await installation.start()).http, "Ada Lovelace", "Ben Okri")
    await group.teacher.send(
        "PUT", "{}/apart/{id}/{}".format(group.path, group.pupils["Ben"]["id"], **group.pupils["Ada"])
    )
    room = await group.lesson("Ada", "Ben")
    await play_a_little(room)
    return group, room


async def profiles_in(installation):
    return {log.id.lower() for log in await installation.logs() if log.kind == "profile"}


async def test_an_export_has_all_about_one_pupil_and_nothing_of_another(embedded):
    group, room = await class_with_a_past(embedded)
    export = await group.teacher.get(f"{group.path_of('Ada')}/export")
    (pupil,), (lesson,) = export["pupils"], export["rooms"]
    assert (pupil["name"], pupil["class_name"], pupil["kept_apart_from"]) == ("Ada", "7B maths", 1)
    assert [deed["event"]["type"] for deed in pupil["progress"]][1:] == ["lesson_attended", "lesson_game_played"]
    assert (lesson["code"], lesson["names"], len(lesson["games"])) == (room.code, ["Ada"], 1)
    assert not any(other in json.dumps(export) for other in ("Ben", group.pupils["Ben"]["id"], room.children[1].id))

    (found,) = await embedded.json("find-child", "ADA")
    assert (found["class_name"], found["rounds"]) == ("7B maths", 1)
    assert (await embedded.json("show-child", found["id"]))["pupils"] == export["pupils"]
    for_a_parent = await embedded.run("show-child", found["id"])
    assert "Lesson game played: table" in for_a_parent
    assert "moved yes, stood in no, ended because cut short" in for_a_parent
    assert re.findall(r"True|False|\w_\w|\dT\d\d:|[\[{]|\(\)", for_a_parent) == []


async def test_erasing_reaches_every_room_the_card_and_the_profile_and_nobody_elses(embedded):
    group, earlier = await class_with_a_past(embedded)
    succeeded(await earlier.teacher.send("DELETE", earlier.path))
    today, contest = await group.lesson("Ada", "Ben"), await Classroom.open(embedded.http, children=1)
    entrant, ada = await group.join(contest, "Ada"), await group.sign_in("Ada")
    succeeded(await contest.teacher.send("PATCH", f"{contest.path}/players/{entrant.id}", {"name": "Ada of 7B"}))
    succeeded(await today.knock("ada lovelace"))
    await play_a_little(contest)
    (table,) = await today.start()

    for _ in range(2):
        assert (await group.teacher.send("DELETE", group.path_of("Ada"))).status_code == 204
    assert [await names_in(room) for room in (earlier, today, contest)] == [["", "Ben"], ["Ben"], ["Child 1"]]
    assert await embedded.sql("SELECT name FROM lobby_names UNION ALL SELECT name FROM lobby_pupils") == [
        ("Ben",),
        ("Child 1",),
    ]
    assert refused(await group.show_card("Ada")) == (404, "wrong_card")
    assert refused(await ada.send("GET", "profile")) == (401, "card_ended")
    assert refused(await group.teacher.send("GET", f"{group.path_of('Ada')}/export")) == (404, "unknown_pupil")
    await eventually(lambda: profiles_in(embedded), {group.pupils["Ben"]["id"]}.__eq__)

    await today.children[1].move(table)
    await today.end_now()
    assert (await group.column("games"), (await group.view())["apart"]) == ({"Ben": 2}, [])
    assert await profiles_in(embedded) == {group.pupils["Ben"]["id"]}
    await embedded.run("verify")


@pytest.mark.slow
async def test_a_prompt_goes_with_a_pupil_who_was_absent_and_no_restore_brings_it_back(embedded, tmp_path):
    group, _ = await class_with_a_past(embedded)
    room = await group.lesson("Ben")
    await room.teacher.post(f"{room.path}/questions", {"variant": "duo", "moves": [], "prompt": "What did Ada play?"})
    await embedded.run("backup", tmp_path / "backup")
    succeeded(await group.teacher.send("DELETE", group.path_of("Ada")))
    assert await embedded.sql("SELECT text FROM lobby_prompts") == []
    await embedded.stop()
    await embedded.run("restore", tmp_path / "backup", "--replace")
    assert await embedded.sql("SELECT text FROM lobby_prompts UNION ALL SELECT name FROM lobby_pupils") == [("Ben",)]
    await embedded.run("verify")


@pytest.mark.slow
async def test_an_operator_erases_a_pupil_with_the_services_stopped(embedded):
    group, room = await class_with_a_past(embedded)
    await embedded.stop()
    assert group.code in await embedded.run("erase-child", f"{group.code}-{group.pupils['Ada']['id']}")
    assert await embedded.sql("SELECT name FROM lobby_pupils") == [("Ben",)]
    (await embedded.start()).adopt(room)
    assert await names_in(room) == ["Ben"]
    await eventually(lambda: profiles_in(embedded), {group.pupils["Ben"]["id"]}.__eq__)


@pytest.mark.slow
async def test_erasing_a_lessons_names_leaves_the_class_its_own(embedded):
    group, room = await class_with_a_past(embedded)
    succeeded(await room.teacher.send("DELETE", f"{room.path}/names"))
    assert (await names_in(room), list(await group.column("id"))) == (["", ""], ["Ada", "Ben"])


@pytest.mark.slow
async def test_a_class_warns_and_then_goes_after_400_unused_days(embedded):
    group, room = await class_with_a_past(embedded)
    succeeded(await room.teacher.send("DELETE", room.path))
    embedded.wait(days=339)
    assert not (await group.view())["ends_soon"]
    embedded.wait(days=60)
    assert (await group.view())["ends_soon"]
    await group.teacher.post(f"{group.path}/keep")
    embedded.wait(days=399)
    assert await group.column("games") == {"Ada": 1, "Ben": 1}
    embedded.wait(days=1)
    await eventually(embedded.logs, {}.__eq__)
    await eventually(lambda: embedded.sql(f"{ALL_ROWS} UNION ALL SELECT profile FROM scoreboard_tallies"), [].__eq__)


async def test_a_class_that_ends_takes_its_guests_names_and_lets_no_former_teacher_back(embedded):
    lead = await SchoolClass.open((await embedded.start()).http, "Ada")
    other = await lead.invite()
    room = await other.lesson("Ada")
    guest, _ = [succeeded(await room.knock(name)) for name in ("Zed", "Yan")]
    await room.teacher.post(f"{room.path}/answers", {"answers": [{"knock": guest["player_id"], "let_in": True}]})
    key = (await room.teacher.get(f"{room.path}/desk"))["recovery_key"]
    former = room.teacher
    room.teacher = Person(
        embedded.http, (await lead.teacher.post(f"{lead.path}/lessons/{room.code}/teachers"))["token"]
    )
    (co_teacher,) = (one["id"] for one in (await lead.view())["teachers"] if not one["you"])
    succeeded(await lead.teacher.send("DELETE", f"{lead.path}/teachers/{co_teacher}"))

    succeeded(await lead.teacher.send("DELETE", lead.path))
    await eventually(embedded.logs, lambda logs: "class" not in {log.kind for log in logs})

    assert refused(await former.send("GET", room.path)) == (401, "signed_out")
    recovery = await embedded.http.post(f"/api/{room.path}/recovery", json={"key": key})
    assert refused(recovery) == (403, "wrong_recovery_key")
    assert (await names_in(room), await embedded.sql("SELECT name FROM lobby_names")) == ([""], [])


@pytest.mark.slow
async def test_a_class_that_is_ended_stays_ended_after_a_restore(embedded, tmp_path):
    group, room = await class_with_a_past(embedded)
    await embedded.run("backup", tmp_path / "backup")
    succeeded(await group.teacher.send("DELETE", group.path))
    assert (await names_in(room), refused(await group.show_card("Ben"))) == ([], (404, "wrong_card"))
    for restores in (True, False):
        await eventually(embedded.logs, lambda logs: {log.kind for log in logs}.isdisjoint(("class", "profile")))
        await eventually(lambda: embedded.sql(ALL_ROWS), [].__eq__)
        if restores:
            await embedded.stop()
            await embedded.run("restore", tmp_path / "backup", "--replace")
            assert await embedded.sql("SELECT name FROM lobby_pupils") == []
            await embedded.start()


@pytest.mark.slow
async def test_a_restore_brings_a_class_back_without_a_pupil_erased_since_from_another(either, another, tmp_path):
    group, room = await class_with_a_past(either)
    other = await SchoolClass.open(either.http)
    assert (await either.json("backup", tmp_path / "monday"))["names"] == 2
    await group.teacher.post(f"{group.path_of('Ada')}/move", {"token": other.teacher.token})
    succeeded(await other.teacher.send("DELETE", f"{other.path}/pupils/{group.pupils['Ada']['id']}"))
    await either.run("backup", tmp_path / "tuesday", "--without-names")

    another.given["secret_key"] = SECRET_KEY
    assert (await another.json("restore", tmp_path / "monday"))["classes"] == 2
    (await another.start()).adopt(room)
    group.teacher.http = another.http
    assert await group.column("games") == {"Ben": 1}
    assert refused(await group.show_card("Ada")) == (404, "wrong_card")
    assert (await group.join(room, "Ben")).id == room.children[1].id
    await eventually(lambda: names_in(room), ["", "Ben"].__eq__)
    assert await profiles_in(another) == {group.pupils["Ben"]["id"]}
    assert (await another.json("verify"))["differences"] == []
    assert '"pupils_added"' in await another.run("export", group.code)


@pytest.mark.slow
async def test_after_a_restore_without_names_a_teacher_can_name_a_pupil_and_replace_their_card(
    embedded, another, tmp_path
):
    group, _ = await class_with_a_past(embedded)
    await embedded.run("backup", tmp_path / "backup", "--without-names")
    another.given["secret_key"] = SECRET_KEY
    await another.run("restore", tmp_path / "backup")
    group.teacher.http = (await another.start()).http
    assert [(one["name"], one["games"]) for one in (await group.view())["pupils"]] == [("", 1), ("", 1)]
    succeeded(await group.teacher.send("PATCH", group.path_of("Ada"), {"name": "Ada"}))
    group.pupils["Ada"] = await group.teacher.post(f"{group.path_of('Ada')}/card")
    assert await names_in(await group.lesson("Ada")) == ["Ada"]


@pytest.mark.slow
async def test_verify_finds_a_pupil_or_a_game_that_was_stored_twice(embedded, another):
    await class_with_a_past(embedded)
    await embedded.stop()
    logs = await embedded.logs()
    for log, entries in logs.items():
        entries += {"class": entries[1:2], "profile": entries[-1:]}.get(log.kind, [])
    await another.store(logs)
    await another.run("rebuild")
    assert "3 differences" in (found := await another.failure("verify"))
    assert "a second time" in found

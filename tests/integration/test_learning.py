"""Learning through the public API: alone, as the class's task, and as a pupil."""

from tests.integration.classroom import Classroom, Person, refused, succeeded
from tests.learning.solutions import solution_to

SOLVED = solution_to("fill-rectangle").model_dump(mode="json")
TRIES = "activities/fill-rectangle/tries"


async def test_work_is_marked_for_anyone_and_kept_for_a_profile(http):
    assert succeeded(await http.post(f"/api/{TRIES}", json=SOLVED))["verdict"]["code"] == "solved"
    assert refused(await http.post("/api/activities/nothing/tries", json={})) == (404, "unknown_activity")
    assert refused(await http.post(f"/api/{TRIES}", json={"shapes": [["a1"]] * 25})) == (422, "bad_request")
    assert refused(await Person(http, "forged").send("POST", TRIES, SOLVED)) == (401, "unknown_profile")

    owner = Person(http, succeeded(await http.post("/api/profile"))["token"])
    begun = await owner.post(TRIES, {"shapes": SOLVED["shapes"][:1]})
    assert (begun["verdict"]["code"], len(begun["handles"])) == ("unfinished", 2)
    assert (await owner.get("profile"))["activities"] == []
    await owner.post(TRIES, SOLVED)
    assert (await owner.get("profile"))["activities"] == ["fill-rectangle"]


async def test_the_teacher_sets_a_task_and_sees_who_has_done_it_and_the_guided_game(http):
    room = await Classroom.open(http, children=2, game="trigon")
    ada, ben = room.children
    task = {"task": "fill-rectangle"}
    assert refused(await ada.send("PUT", f"{room.path}/task", task)) == (403, "teacher_only")
    succeeded(await room.teacher.send("PUT", f"{room.path}/task", task))
    seen = await ada.get(room.path)
    assert (seen["task"], seen["next_variant"], seen["teacher"]) == ("fill-rectangle", "trigon", None)

    moves = [step["cells"] for step in (await ben.get("guides/trigon"))["steps"]]
    await ada.post("guides/trigon/moves", {"moves": moves[:-1]})
    assert refused(await ada.send("POST", "guides/trigon/moves", {"moves": moves[-1:] * 6}))[0] == 422
    await ben.post("guides/trigon/moves", {"moves": moves})
    await ben.post(TRIES, {"shapes": SOLVED["shapes"][:1]})
    await ada.post(TRIES, SOLVED)
    await room.teacher.post(TRIES, SOLVED)
    assert (await room.view())["teacher"]["done"] == {"guided-game": [ben.id], "fill-rectangle": [ada.id]}


async def test_a_pupils_work_in_a_lesson_counts_in_their_own_progress(http):
    made = succeeded(await http.post("/api/classes", json={"name": "7B"}))
    teacher, path = Person(http, made["token"]), f"classes/{made['code']}"
    headers = {"Authorization": f"Bearer {teacher.token}", "Content-Type": "application/octet-stream"}
    (ada,) = succeeded(await http.post(f"/api/{path}/pupils", content=b"Ada", headers=headers))["pupils"]
    pupil = Person(http, succeeded(await http.post("/api/cards", json={"card": ada["card"]}))["token"])
    lesson = await teacher.post(f"{path}/lessons", {})
    player = Person(http, (await pupil.post(f"rooms/{lesson['code']}/players", {}))["token"])
    await player.post(TRIES, SOLVED)
    assert (await pupil.get("profile"))["activities"] == ["fill-rectangle"]

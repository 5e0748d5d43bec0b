"""With sign-in, a class is on all its teacher's devices, and goes from one that signs out."""

import pytest

from tests.classes.school_class import SchoolClass
from tests.integration.classroom import Person, eventually, refused, succeeded


async def listed_token(browser, group) -> str:
    async def tokens():
        listed = succeeded(await browser.get("/api/staff/classes"))["classes"]
        return [one["token"] for one in listed if one["code"] == group.code]

    return (await eventually(tokens, bool))[0]


@pytest.mark.slow
async def test_a_class_follows_its_teachers_sign_in(device):
    laptop, phone, stranger = await device("Listed"), await device("Listed"), await device()
    assert refused(await stranger.post("/api/classes", json={"name": "7B"})) == (401, "sign_in_needed")
    group = await SchoolClass.open(laptop, "Ada")
    room, on_the_phone = await group.lesson(), Person(phone, await listed_token(phone, group))
    invitation = {"invitation": (await group.teacher.post(f"{group.path}/invitations", {}))["invitation"]}
    assert refused(await stranger.post(f"/api/{group.path}/teachers", json=invitation)) == (401, "sign_in_needed")
    assert refused(await phone.post(f"/api/{group.path}/teachers", json=invitation)) == (409, "already_its_teacher")
    succeeded(await stranger.post("/api/cards", json={"card": group.pupils["Ada"]["card"]}))

    succeeded(await laptop.post("/api/staff/sign-out"))
    assert refused(await group.teacher.send("GET", group.path)) == (401, "signed_out")
    assert refused(await room.teacher.send("GET", room.path)) == (401, "signed_out")
    in_room = Person(phone, (await on_the_phone.post(f"{group.path}/lessons/{room.code}/teachers"))["token"])
    assert (await in_room.get(room.path))["class_code"] == group.code


@pytest.mark.slow
async def test_a_co_teacher_who_signed_out_stays_out_of_a_lesson_once_its_class_has_gone(device):
    group, browser = await SchoolClass.open(await device("Listed"), "Ada"), await device("Filed")
    room, link = await group.lesson(), await group.teacher.post(f"{group.path}/invitations", {})
    joined = succeeded(await browser.post(f"/api/{group.path}/teachers", json={"invitation": link["invitation"]}))
    entered = await Person(browser, joined["token"]).post(f"{group.path}/lessons/{room.code}/teachers")
    succeeded(await browser.post("/api/staff/sign-out"))

    succeeded(await group.teacher.send("DELETE", group.path))
    await eventually(lambda: group.teacher.send("GET", group.path), lambda gone: refused(gone)[1] == "no_class_token")

    assert refused(await Person(browser, entered["token"]).send("GET", room.path)) == (401, "signed_out")
    succeeded(await room.teacher.send("GET", room.path))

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

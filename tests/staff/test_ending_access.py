"""Signing out ends a browser's access to a teacher's rooms, and leaving the staff list ends all of it."""

import asyncio
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from deploy.local.services import KITTYCORNER
from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.teacher.commands import Identify, SignOut
from kittycorner.domain.teacher.decide import decide
from kittycorner.domain.teacher.events import Identified
from kittycorner.domain.teacher.state import StaffList, Teacher, evolve
from kittycorner.gateway.auth.tokens import Device, Signer
from kittycorner.runtime.data_folder import kept_secret_key
from tests.integration.classroom import Classroom, Person, client_of, eventually, refused, succeeded
from tests.rig.site import embedded_site
from tests.staff.provider import STAFF_FILE, person
from tests.staff.test_sign_in import own_rooms, who

NOW = datetime(2027, 3, 1, 8, tzinfo=UTC)


async def answer_to(token, room) -> str:
    answer = await Person(room.teacher.http, token).send("GET", f"{room.path}/desk")
    return "let in" if answer.is_success else refused(answer)[1]


async def listed_token(browser, room) -> str:
    rooms = await eventually(lambda: own_rooms(browser), lambda rooms: rooms and rooms[0]["code"] == room.code)
    return rooms[0]["token"]


async def added_device(browser, room) -> str:
    knock = succeeded(await browser.post(f"/api/{room.path}/knocks", json={"wants": "teacher"}))
    (waiting,) = (await room.teacher.get(f"{room.path}/desk"))["knocks"]
    await room.teacher.post(f"{room.path}/answers", {"answers": [{"knock": waiting["id"], "let_in": True}]})
    return knock["token"]


async def remembered(browser, room=None, token=None) -> list[str]:
    rooms = [{"code": room.code, "token": token, "opened_at": 1, "closed": False}] if room else []
    answer = succeeded(await browser.post("/api/remembered", json={"keep": {"rooms": rooms}}))
    return [kept["token"] for kept in answer["rooms"]]


def as_in_the_first_release(token, site) -> str:
    signer = Signer(kept_secret_key(site.data))
    device = signer.device_of(token)
    return signer.token_for(Device(device.room, device.id))


@pytest.mark.parametrize("way_out", [("POST", "/api/staff/sign-out"), ("DELETE", "/api/console/entry")])
async def test_signing_out_ends_this_browsers_tokens_cookies_and_sockets_and_no_others(device, provider, way_out):
    classroom_pc = await device("Listed")
    room = await Classroom.open(classroom_pc, children=1)
    assert await remembered(classroom_pc, room, room.teacher.token) == await remembered(classroom_pc) != []
    laptop, phone = await listed_token(await device("Listed"), room), await added_device(await device(), room)
    del classroom_pc.cookies["kittycorner-staff"]  # Overnight.
    await provider.sign_in(classroom_pc, "Listed")
    tokens = [room.teacher.token, await listed_token(classroom_pc, room), laptop, phone]
    copy = await device()
    copy.cookies.update(classroom_pc.cookies)

    async with room.teacher.live() as wall:
        await wall.until("room")
        succeeded(await classroom_pc.request(*way_out))
        await room.join("Sam")
        assert (await wall.until("goodbye"))["code"] == "signed_out"
    assert [await answer_to(token, room) for token in tokens] == ["signed_out", "signed_out", "let in", "let in"]
    assert (await remembered(classroom_pc), dict(classroom_pc.cookies)) == ([], {})
    assert refused(await copy.get("/api/staff/rooms")) == (401, "sign_in_needed")
    assert not (await who(copy))["signed_in"]

    await provider.sign_in(copy, "Listed")
    assert await answer_to(await listed_token(copy, room), room) == "let in"
    assert await answer_to(room.teacher.token, room) == "signed_out"


async def test_a_token_that_names_no_browser_works_until_a_browser_that_holds_it_signs_out(device, staff_site):
    browser = await device("Listed")
    room, colleagues = await Classroom.open(browser), await Classroom.open(await device("Filed"))
    old, added = as_in_the_first_release(room.teacher.token, staff_site), await added_device(browser, room)
    key = (await room.teacher.get(f"{room.path}/desk"))["recovery_key"]
    succeeded(await (await device("Listed")).post("/api/staff/sign-out"))
    assert await answer_to(old, room) == "let in"

    held = [old, added, colleagues.teacher.token, "damaged"]
    succeeded(await browser.post("/api/staff/sign-out", json={"tokens": held}))
    assert [await answer_to(token, room) for token in (old, added)] == ["signed_out"] * 2
    assert await answer_to(colleagues.teacher.token, colleagues) == "let in"
    recovered = succeeded(await browser.post(f"/api/{room.path}/recovery", json={"key": key}))
    assert await answer_to(recovered["token"], room) == "let in"


@pytest.mark.parametrize("next_person", ["Filed", "Student"])
async def test_somebody_else_signing_in_signs_the_teacher_out(device, provider, next_person):
    room = await Classroom.open(await device("Listed"))
    await provider.sign_in(room.teacher.http, next_person)
    assert await answer_to(room.teacher.token, room) == "signed_out"


async def test_leaving_the_staff_list_ends_every_way_in_and_the_children_play_on(device, staff_site):
    staff_file = staff_site.data.with_name("staff.csv")
    staff_file.write_bytes(with_them := STAFF_FILE + b"leaver@district.example;Hill\r\n")
    browser = await device("Leaver")
    room = await Classroom.open(browser, children=2)
    token, key = room.teacher.token, (await room.teacher.get(f"{room.path}/desk"))["recovery_key"]
    tokens = [token, await added_device(await device(), room), as_in_the_first_release(token, staff_site)]
    await remembered(browser, room, token)

    async with room.teacher.live() as wall:
        await wall.until("room")
        staff_file.write_bytes(STAFF_FILE)
        await (await room.join("Sam")).get(room.path)
        assert (await wall.until("goodbye"))["code"] == "left_staff"
    assert [await answer_to(token, room) for token in tokens] == ["left_staff"] * 3
    assert await remembered(browser) == []
    for others in (False, True):
        recovery = await browser.post(f"/api/{room.path}/recovery", json={"key": key, "sign_out_others": others})
        assert refused(recovery) == (401, "left_staff")

    staff_file.write_bytes(with_them)  # It was a slip.
    assert await answer_to(token, room) == "let in"
    staff_file.write_bytes(STAFF_FILE)


async def test_a_teacher_who_has_lost_their_role_loses_their_rooms_at_their_next_sign_in(device, provider):
    room = await Classroom.open(await device("Grouped"))
    await listed_token(room.teacher.http, room)
    with provider.knowing(Grouped=person("Grouped", groups=["all"])):
        await device("Grouped")
    assert await answer_to(room.teacher.token, room) == "left_staff"
    assert not (await who(room.teacher.http))["signed_in"]


@pytest.mark.slow
async def test_a_restore_brings_back_no_token_that_had_ended(device, staff_site, tmp_path):
    room = await Classroom.open(browser := await device("Listed"))
    elsewhere = await listed_token(await device("Listed"), room)
    succeeded(await browser.post("/api/staff/sign-out"))
    restored, file = embedded_site(tmp_path), tmp_path / "backup"
    restored.env = staff_site.env
    for site, *command in [(staff_site, "backup", file), (restored, "restore", file), (restored, "verify")]:
        await asyncio.to_thread(subprocess.run, [KITTYCORNER, *command, "--data", site.data], env=site.env, check=True)
    with restored:
        async with client_of(restored) as room.teacher.http:
            assert [await answer_to(token, room) for token in (room.teacher.token, elsewhere)] == [
                "signed_out",
                "let in",
            ]


@pytest.mark.parametrize(
    ("email", "rule", "hours_later", "why"),
    [
        ("listed", None, 1_000, None),
        ("listed", "rule", 1_000, None),
        ("unlisted", None, 0, "left_staff"),
        (None, "rule", 13, None),
        (None, "rule", 14, "sign_in_needed"),
        (None, "an earlier rule", 0, "sign_in_needed"),
    ],
)
def test_a_list_counts_for_as_long_as_it_names_them_and_a_claim_only_for_a_while(email, rule, hours_later, why):
    teacher = evolve(None, Identified(signed_in_at=NOW, email=email, claim_rule=rule), NOW)
    staff = StaffList({"listed"}, "rule", sign_in_lasts=timedelta(hours=12))
    assert teacher.why_shut_out("browser", staff, NOW + timedelta(hours=hours_later)) == why


def test_a_repeat_or_an_older_cookie_changes_nothing():
    turned_away = Identified(signed_in_at=NOW, email=None, claim_rule=None)
    older = Identified(signed_in_at=NOW - timedelta(hours=1), email=None, claim_rule="rule")
    teacher, about = Teacher(NOW, turned_away, frozenset({"browser"})), {"actor": SYSTEM, "teacher": "T"}
    for command in (Identify(identity=older, **about), SignOut(holders={"browser"}, **about)):
        assert decide(command, teacher, NOW) == []

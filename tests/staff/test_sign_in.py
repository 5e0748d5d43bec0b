"""Signing in, against a real provider."""

from datetime import timedelta

import httpx
import pytest

from kittycorner.gateway.auth.staff.attempt import our_path
from tests.integration.classroom import Classroom, Person, eventually, refused, succeeded
from tests.staff.provider import CLIENT_SECRET, PUBLIC_URL


async def who(browser):
    return succeeded(await browser.get("/api/staff"))


async def own_rooms(browser):
    return succeeded(await browser.get("/api/staff/rooms"))["rooms"]


@pytest.mark.parametrize(
    ("name", "teacher", "school"),
    [
        ("Listed", True, None),
        ("Grouped", True, "Hill School"),
        ("Filed", True, "École du Lac"),
        ("Operator", False, None),
    ],
)
async def test_staff_are_known_by_a_list_a_claim_or_the_file(device, name, teacher, school):
    roles = {"teacher": teacher, "operator": not teacher, "school": school}
    assert await who(await device(name)) == {"sign_in": True, "signed_in": True, "name": f"{name} Moreno", **roles}


async def test_only_teachers_open_rooms_and_children_need_no_account(device):
    nobody = await device()
    assert refused(await nobody.post("/api/rooms")) == (401, "sign_in_needed")
    assert refused(await (await device("Operator")).post("/api/rooms")) == (403, "not_a_teacher")
    room = await Classroom.open(await device("Listed"))
    assert (await nobody.post(f"/api/{room.path}/players", json={"name": "Sam"})).status_code == 201


async def test_a_teacher_finds_their_own_rooms_on_another_device(device):
    key = {"Idempotency-Key": "0123456789abcdef" * 2}
    theirs = succeeded(await (await device("Filed")).post("/api/rooms", headers=key))
    colleagues = succeeded(await (await device("Listed")).post("/api/rooms", headers=key))
    tablet = await device("Filed")
    rooms = await eventually(lambda: own_rooms(tablet), lambda rooms: rooms and rooms[0]["code"] == theirs["code"])
    assert colleagues["code"] not in [room["code"] for room in rooms]
    assert (await Person(tablet, rooms[0]["token"]).get(f"rooms/{theirs['code']}/desk"))["recovery_key"]
    succeeded(await tablet.post("/api/staff/sign-out"))
    assert refused(await tablet.get("/api/staff/rooms")) == (401, "sign_in_needed")


async def test_a_browser_that_a_recovery_signed_out_must_sign_in_again_to_get_the_room(device):
    lost = await device("Listed")
    room = await Classroom.open(lost)
    await eventually(lambda: own_rooms(lost), lambda rooms: rooms and rooms[0]["code"] == room.code)
    body = {"key": (await room.teacher.get(f"{room.path}/desk"))["recovery_key"], "sign_out_others": True}
    token = succeeded(await (await device()).post(f"/api/{room.path}/recovery", json=body))["token"]
    assert room.code not in [listed["code"] for listed in await own_rooms(lost)]
    for working in (token, (await own_rooms(await device("Listed")))[0]["token"]):
        await Person(lost, working).get(f"{room.path}/desk")


@pytest.mark.parametrize("name", ["Student", "Impostor"])
async def test_sharing_the_domain_or_typing_a_teachers_address_is_not_enough(device, provider, name):
    browser = await device("Listed")
    answer = await provider.sign_in(browser, name)
    assert (answer.status_code, "This sign-in is for staff" in answer.text) == (403, True)
    assert not browser.cookies


async def test_a_name_from_the_provider_stays_text(gateway, provider):
    answer = await provider.sign_in(gateway(**provider.settings()), "<b>Bold</b>")
    assert "You signed in as &lt;b&gt;Bold&lt;/b&gt;" in answer.text


async def test_one_gateway_finishes_what_another_began(gateway, provider):
    first = gateway(**provider.settings())
    begun = await first.get("/auth/sign-in?next=/console")
    second = gateway(first.cookies, **provider.settings())
    finished = await second.get(await provider.approve(begun.headers["location"], "Listed"))
    assert finished.headers["location"] == "/console"
    for cookie in (begun.headers["set-cookie"], finished.headers.get_list("set-cookie")[0]):
        assert cookie.startswith("__Host-")
        assert {"HttpOnly", "Secure", "SameSite=lax", "Path=/"} <= set(cookie.split("; "))
    assert (await who(second))["teacher"]


@pytest.mark.parametrize(
    ("later", "still_in"),
    [
        ({"ahead": timedelta(hours=11)}, True),
        ({"ahead": timedelta(hours=13)}, False),
        ({"teachers": "someone.else@district.example"}, False),
        ({"oidc_issuer": "http://localhost/another"}, False),
    ],
)
async def test_a_cookie_ends_with_time_or_a_change_of_settings(gateway, provider, later, still_in):
    browser = gateway(**provider.settings())
    await provider.sign_in(browser, "Listed")
    assert (await who(gateway(browser.cookies, **provider.settings() | later)))["signed_in"] is still_in


async def test_a_cookie_cannot_be_pieced_together(device):
    teacher, operator = [(await device(name)).cookies["kittycorner-staff"] for name in ("Listed", "Operator")]
    spliced = f"{operator.rpartition('.')[0]}.{teacher.rpartition('.')[2]}"
    for value in (spliced, "", "nonsense", "a.b.c"):
        answer = await (await device()).get("/api/staff", headers={"Cookie": f"kittycorner-staff={value}"})
        assert not succeeded(answer)["signed_in"]


@pytest.mark.parametrize(("changed", "status"), [("state", 400), ("nonce", 503), ("code_challenge", 503)])
async def test_an_answer_to_another_sign_in_is_refused(device, provider, changed, status):
    browser = await device()
    url = httpx.URL((await browser.get("/auth/sign-in")).headers["location"]).copy_set_param(changed, "x" * 43)
    assert (await browser.get(await provider.approve(url, "Listed"))).status_code == status
    assert not (await who(browser))["signed_in"]


async def test_a_sign_in_ends_only_in_the_browser_that_began_it(device, provider):
    begun = await (await device()).get("/auth/sign-in")
    other = await device()
    assert (await other.get(await provider.approve(begun.headers["location"], "Listed"))).status_code == 400
    assert "didn&#x27;t finish" in (await provider.sign_in(other, None)).text


@pytest.mark.parametrize(
    "wanted", ["https://else.example", "//else.example", "/\\else.example", "/\t/else.example", "", "/auth/sign-in"]
)
def test_nobody_is_sent_on_to_another_site(wanted):
    assert our_path(wanted) == "/teach"


async def test_a_sign_in_begins_under_the_sites_public_name(gateway, provider):
    answer = await gateway(**provider.settings()).get("http://other-name/auth/sign-in?next=//else.example")
    assert answer.headers["location"].startswith(f"{PUBLIC_URL}/auth/sign-in?next=%2Fteach&")


async def test_another_sites_page_cannot_use_the_cookie(device, staff_site):
    browser = await device("Listed")
    for headers in ({"Sec-Fetch-Site": "same-site"}, {"Origin": "http://else.example"}, {"Origin": "null"}):
        for path in ("/api/rooms", "/api/staff/sign-out"):
            assert refused(await browser.post(path, headers=headers)) == (403, "other_site")
    for headers in ({"Sec-Fetch-Site": "same-origin"}, {"Origin": staff_site.url}):
        succeeded(await browser.post("/api/rooms", headers=headers))


async def test_a_provider_that_is_down_stops_only_new_sign_ins(device, gateway, provider):
    teacher = await device("Listed")
    provider.process.stop()
    try:
        await (await Classroom.open(teacher, children=2)).start()
        started_meanwhile = gateway(**provider.settings())
        answer = await started_meanwhile.get("/auth/sign-in")
    finally:
        provider.start()
    assert (answer.status_code, "sign you in right now" in answer.text) == (503, True)
    assert (await provider.sign_in(started_meanwhile, "Listed")).headers["location"] == "/teach"
    # It came back with a new signing key, which a gateway that knew the old one has to fetch.
    assert (await who(await device("Listed")))["signed_in"]


async def test_the_log_holds_no_secret_and_nobodys_name(device, provider, staff_site):
    cookie = (await device("Listed")).cookies["kittycorner-staff"]
    await device("Student")
    output = staff_site.output()
    assert "staff signed in" in output
    assert provider.secrets_issued()
    private = [*provider.secrets_issued(), cookie, CLIENT_SECRET, "Moreno", "district.example"]
    assert [text for text in private if text in output] == []


async def test_without_sign_in_the_page_is_told_so(gateway):
    browser = gateway()
    assert not (await who(browser))["sign_in"]
    assert (await browser.get("/auth/sign-in")).status_code == 404

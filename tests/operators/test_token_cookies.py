"""The cookies that back a browser's tokens: they hand them back to our own page, and do nothing else."""

import httpx
import pytest

from kittycorner.gateway.auth.token_cookies import MOST_PROFILES, MOST_ROOMS
from tests.integration.classroom import Classroom, refused, succeeded

PATH = "/api/remembered"


@pytest.fixture
async def http(embedded) -> httpx.AsyncClient:
    return (await embedded.start()).http


async def some_tokens(http):
    room = await Classroom.open(http)
    profile = succeeded(await http.post("/api/profile"))
    return {
        "profiles": [{**profile, "noted": True, "in_use": True}],
        "rooms": [{"code": room.code, "token": room.teacher.token, "opened_at": 1, "closed": False}],
    }


async def remember(http, **body):
    """As the page does it."""
    while (answer := succeeded(await http.post(PATH, json=body))).pop("more"):
        pass
    return answer


async def test_tokens_come_back_until_each_is_forgotten(http):
    tokens = await some_tokens(http)
    await remember(http, keep=tokens)
    assert await remember(http) == tokens
    await remember(http, forget=[tokens["rooms"][0]["code"]])
    assert await remember(http) == {**tokens, "rooms": []}
    await remember(http, forget=[tokens["profiles"][0]["token"][3:11]])
    assert list(http.cookies) == []


@pytest.mark.parametrize(("site", "prefix"), [("http://localhost", "kc-"), ("https://localhost", "__Secure-kc-")])
async def test_scripts_and_other_paths_never_get_the_cookies(http, site, prefix):
    answer = await http.post(site + PATH, json={"keep": await some_tokens(http)})
    assert answer.headers["cache-control"] == "no-store"
    profile, room = answer.headers.get_list("set-cookie")
    for cookie in (profile, room):
        assert cookie.startswith(prefix)
        assert {"HttpOnly", "SameSite=strict", f"Path={PATH}", "Max-Age=34560000"} <= set(cookie.split("; "))
        assert cookie.endswith("Secure") == site.startswith("https")


async def test_the_cookies_let_nobody_in_and_no_other_site_reads_them(http):
    tokens = await some_tokens(http)
    await remember(http, keep=tokens)
    cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in http.cookies.items())}
    for path in (f"/api/rooms/{tokens['rooms'][0]['code']}", "/api/heartbeat", "/api/profile"):
        assert (await http.get(path, headers=cookies)).status_code == 401
    for elsewhere in ({"Sec-Fetch-Site": "same-site"}, {"Origin": "http://pupils.example"}):
        assert refused(await http.post(PATH, json={}, headers=elsewhere)) == (403, "other_site")


async def test_a_full_browser_fits_a_proxys_limits_and_a_damaged_token_costs_no_other(http):
    tokens = await some_tokens(http)
    (profile,), (room,) = tokens["profiles"], tokens["rooms"]
    profiles = [{**profile, "token": f"p1.{n:02}{profile['token'][5:]}"} for n in range(MOST_PROFILES)]
    codes = [letter * 6 for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:MOST_ROOMS]]
    rooms = [{**room, "code": code, "token": room["token"].replace(room["code"], code)} for code in codes]
    rooms[0]["token"] = "damaged; Path=/"
    keep = {"profiles": profiles, "rooms": rooms}
    first = await http.post(PATH, json={"keep": keep, "forget": ["0" * 7 + "F"] * 120})
    assert sum(len(name + value) + 4 for name, value in first.raise_for_status().headers.multi_items()) < 4096
    await remember(http, keep=keep)
    answer = await http.post(PATH, json={})
    assert len(answer.request.headers["cookie"]) < 4096
    assert [len(answer.json()[kind]) for kind in keep] == [MOST_PROFILES, MOST_ROOMS - 1]

"""Reloads, dropped connections, lost updates, blocked sockets and a killed server."""

import asyncio
import json
import re

import pytest
from playwright.async_api import WebSocketRoute, expect

from tests.browser.school import embedded_only, open_school
from tests.browser.tab import Tab


@embedded_only
@pytest.mark.main_story
async def test_a_reload_returns_to_the_same_seat_with_no_extra_time(school):
    ada = await school.tab()
    # The laptop's clock is years out, which mustn't matter.
    await ada.page.clock.set_system_time("2001-01-01T00:00:00Z")
    classroom = await school.classroom(turn_seconds=600)
    await ada.join(classroom, "Ada")
    await classroom.join("Ben")
    await classroom.start()
    await ada.seated()
    table = await classroom.play_on(moves=2)
    await expect(ada.played).to_have_count(2)
    await expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"^9:"))
    await ada.page.reload()
    await expect(ada.played).to_have_count(2)
    await ada.may_place()
    await expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"^[89]:\d\d$"))
    assert (await classroom.table())["deadline"] == table["deadline"]


@embedded_only
async def test_an_offline_page_says_so_and_shows_no_move_until_it_is_confirmed(school):
    classroom, ada = await school.duo()
    await ada.page.context.set_offline(True)
    await expect(ada.offline).to_be_visible()
    await ada.place("1", "e10")
    await expect(ada.advice).to_contain_text("can't be reached")
    await expect(ada.played).to_have_count(0)
    await expect(ada.piece("1")).to_be_enabled()
    assert (await classroom.table())["moves"] == []

    await ada.page.context.set_offline(False)
    await expect(ada.offline).to_be_hidden()
    await expect(ada.advice).not_to_contain_text("can't be reached")
    await ada.button("Place").click()
    await expect(ada.played).to_have_count(1)


@embedded_only
async def test_a_join_whose_answer_is_lost_seats_the_child_once(school):
    classroom = await school.classroom()
    tab = await school.tab()

    async def lose_the_answer(route):
        request = route.request
        headers = {name: request.headers[name] for name in ("content-type", "idempotency-key")}
        await school.http.post(f"/api/rooms/{classroom.code}/players", content=request.post_data, headers=headers)
        await route.abort()

    await tab.page.route("**/players", lose_the_answer, times=1)
    await tab.join(classroom, "Sam")
    assert [player["name"] for player in (await classroom.room())["players"]] == ["Sam"]


async def test_a_page_polls_where_sockets_are_blocked(school):
    ada = await school.tab()
    await ada.page.route_web_socket("**/api/live", lambda socket: socket.close())
    classroom, _ = await school.duo(tab=ada)
    await ada.place("1", "e10")
    await expect(ada.played).to_have_count(1)
    await classroom.play_on(moves=1)
    await expect(ada.played).to_have_count(2)
    await expect(ada.offline).to_be_hidden()
    await classroom.end()
    await expect(ada.page.locator(".podium")).to_be_visible()


@embedded_only
async def test_a_lost_update_is_caught_up_by_the_gap_it_leaves_or_by_a_heartbeat(school):
    ada = await school.tab()
    losing: set[str] = set()
    lost: asyncio.Queue[str] = asyncio.Queue()

    def lossy(socket: WebSocketRoute):
        def pass_on(text):
            kind = json.loads(text)["type"]
            if kind not in losing:
                socket.send(text)
            elif kind == "table":
                lost.put_nowait(text)

        socket.connect_to_server().on_message(pass_on)

    await ada.page.route_web_socket("**/api/live", lossy)
    classroom, _ = await school.duo(tab=ada)

    losing.update({"table", "heartbeat"})
    await classroom.play_on(moves=1)
    await lost.get()
    losing.remove("table")
    async with ada.page.expect_request(f"**/api/tables/{classroom.code}-1-1/update"):
        await classroom.play_on(moves=1)
    await expect(ada.played).to_have_count(2)

    losing.symmetric_difference_update({"table", "heartbeat"})
    async with ada.page.expect_request(f"**/api/tables/{classroom.code}-1-1/update"):
        await classroom.play_on(moves=1)
    await expect(ada.played).to_have_count(3)


@embedded_only
async def test_a_move_needs_no_request_unless_its_socket_dies_and_then_it_counts_once(school):
    ada, keys, requests = await school.tab(), [], []

    def dying_at_the_second_move(socket: WebSocketRoute):
        server = socket.connect_to_server()

        def to_server(text):
            keys.extend(filter(None, [json.loads(text).get("key")]))
            server.send(text)

        async def to_page(text):
            if len(keys) < 2:
                socket.send(text)
            elif json.loads(text)["type"] == "answer":
                await socket.close()

        socket.on_message(to_server)
        server.on_message(to_page)

    await ada.page.route_web_socket("**/api/live", dying_at_the_second_move)
    classroom, _ = await school.duo(tab=ada)
    await ada.may_place()
    ada.page.on("request", lambda request: "/api/tables/" in request.url and requests.append(request))
    await ada.place("1", "e10")
    await expect(ada.played).to_have_count(1)
    await classroom.play(await classroom.table(), ["j5"])
    await expect(ada.played).to_have_count(2)
    assert requests == []

    await ada.piece("2").press("Enter")
    await ada.page.keyboard.press("n")
    await ada.may_place()
    async with ada.page.expect_response("**/moves") as retry:
        await ada.page.keyboard.press("Enter")
    answer = await retry.value
    assert (answer.request.headers["idempotency-key"], len((await answer.json())["moves"])) == (keys[1], 3)
    await expect(ada.played).to_have_count(3)
    await expect(ada.page.locator(".table")).to_have_attribute("data-placements-version", "4")


async def test_browsers_recover_by_themselves_after_the_server_is_killed(chromium_path, own_site):
    site = own_site()
    async with open_school(chromium_path, site.url) as school:
        classroom, ada = await school.duo(turn_seconds=600)
        teacher = Tab(await school.projector(classroom))
        await ada.place("1", "e10")
        await expect(teacher.page.locator(".played")).to_have_count(1)

        await asyncio.to_thread(site.kill)
        await expect(ada.offline).to_be_visible()
        await expect(teacher.offline).to_be_visible()
        await asyncio.to_thread(site.start)
        await expect(ada.offline).to_be_hidden()
        await expect(teacher.offline).to_be_hidden()

        await classroom.play(await classroom.table(), ["j5"])
        await ada.place("I3", "g11")
        await expect(ada.played).to_have_count(3)
        await expect(teacher.page.locator(".played")).to_have_count(3)
        clock = ada.page.get_by_role("timer")
        await expect(clock).not_to_have_text(await clock.inner_text())

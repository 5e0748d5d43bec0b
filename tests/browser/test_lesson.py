"""The whole story, on both buses: 13 children, four tables, and the podiums."""

import asyncio
import csv
import io

import pytest
from playwright.async_api import Page, expect

from tests.browser.classroom import NAMES, Classroom
from tests.browser.school import PROJECTOR, School
from tests.browser.tab import Tab

CLASS = NAMES[:13]
# Moves by mouse are slow, and once is enough to show that a whole game can be played that way.
ADAS_OWN_MOVES = {"embedded": 21, "district": 4}


# Four whole games in three pages take minutes on a busy machine.
@pytest.mark.timeout(600)
@pytest.mark.main_story
async def test_thirteen_children_play_from_the_code_to_the_podiums(school, site):
    teacher = (await school.tab(PROJECTOR)).page
    classroom = await open_room(school, teacher)

    # The first child and the last share a browser, as when a teacher tries the game out.
    laptop = await school.device()
    ada, mateo = Tab(await laptop.new_page()), Tab(await laptop.new_page())
    ada_id = await ada.join(classroom, CLASS[0])
    await classroom.join(*CLASS[1:12])
    mateo_id = await mateo.join(classroom, CLASS[12], someone_else=True)

    await expect(teacher.locator(".filling bdi")).to_have_text(CLASS)
    await expect(teacher.locator(".next-sizes")).to_contain_text(["3 tables of 3"])
    await classroom.keep_online()
    await teacher.get_by_role("button", name="Start", exact=True).dblclick()
    await teacher.get_by_label("Stacked").check()
    await expect(teacher.locator(".wall-table")).to_have_count(4)
    await ada.seated()
    await mateo.seated()
    await expect(ada.page).to_have_title("Your turn! · Ada · Kittycorner")
    await expect(mateo.page.locator(".seat-name")).to_have_text(["Mateo", "Hana", "Lena"])

    first, *_ = await asyncio.gather(
        play_out(school, classroom, 1, ada, ada_id, by_hand=ADAS_OWN_MOVES[site.kind]),
        classroom.play_on(2),
        classroom.play_on(3),
    )
    await expect(ada.advice).to_contain_text("The podiums appear when every table is done")
    await expect(ada.played).to_have_count(len(first["moves"]))
    await expect(teacher.locator("#table-1 .played")).to_have_count(len(first["moves"]))
    await expect(teacher.locator("#table-1 .seat-points")).to_have_text(
        [f"Score: {s['points']}" for s in first["seats"]]
    )
    await expect(teacher.get_by_text("3 of 4 tables done")).to_be_visible()
    await expect(teacher.locator(".podium")).to_have_count(0)

    await play_out(school, classroom, 4, mateo, mateo_id, by_hand=3)
    for page in (teacher, ada.page, mateo.page):
        await expect(page.locator(".podium")).to_have_count(4)
    room = await classroom.room()
    names = {player["id"]: player["name"] for player in room["players"]}
    for index, podium in enumerate(room["podiums"]):
        for place in podium["places"]:
            step = teacher.locator(".podium").nth(index).locator(f'[data-place="{place["place"]}"]')
            await expect(step).to_contain_text(names[place["player_id"]])
            await expect(step).to_contain_text(f"{place['points']} points")

    rows = list(csv.reader(io.StringIO((await download(teacher, "Results (CSV)")).decode("utf-8-sig"))))
    assert len(rows) == 1 + 13
    assert {cell for row in rows for cell in row} >= set(CLASS)
    assert b"GM[Blokus]" in await download(teacher, "Round 1, table 1")

    await classroom.keep_online()
    await teacher.get_by_role("button", name="Start round 2").click()
    await expect(ada.page.locator(".seat-name")).to_have_text(["Ben", "Chloé", "Dev", "Ada"])
    await expect(ada.played).to_have_count(0)
    await expect(ada.page).to_have_title("Ben's turn · Ada · Kittycorner")


async def open_room(school: School, teacher: Page) -> Classroom:
    await teacher.goto("/")
    assert not await teacher.evaluate("isSecureContext")
    await teacher.get_by_role("link", name="I'm a teacher").click()
    await teacher.get_by_label("None").check()
    async with teacher.expect_response("**/api/rooms") as answer:
        await teacher.get_by_role("button", name="Open a room").click()
    opened = await (await answer.value).json()
    await expect(teacher.locator(".room-code")).to_have_text(opened["code"])
    await expect(teacher.locator(".address")).to_have_text(school.url.removeprefix("http://"))
    await expect(teacher.get_by_role("img", name="QR code")).to_be_visible()
    return Classroom(school.http, opened["code"], opened["token"])


async def play_out(school: School, classroom: Classroom, number: int, tab: Tab, player: str, by_hand: int) -> dict:
    """The tab makes that many of its player's moves, and the API makes all the others."""
    table = await classroom.table(number)
    variant = await school.variant(table["variant"])
    while table["status"] == "playing":
        cells = await classroom.choose_move(table)
        if table["to_move"] == player and by_hand:
            by_hand -= 1
            await expect(tab.played).to_have_count(len(table["moves"]))
            await tab.play(variant, cells)
            table = await classroom.table(number)
            assert set(table["moves"][-1]["cells"]) == set(cells)
        else:
            table = await classroom.play(table, cells)
    return table


async def download(page: Page, button: str) -> bytes:
    async with page.expect_download() as started:
        await page.get_by_role("button", name=button).click()
    return (await (await started.value).path()).read_bytes()

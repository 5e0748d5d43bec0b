"""Photographs every screen at every size: `python -m tests.browser.screenshots [SCENE ...]` fills screenshots/.

The scene `docs` retakes the pictures in docs/images/, and runs only when it is named.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from playwright.async_api import Page, expect

from tests.browser.classroom import NAMES
from tests.browser.school import CHROMEBOOK, IPAD, PHONE, PROJECTOR, School, open_school
from tests.browser.teaching import claim_seat, open_desk, region
from tests.rig.installed import CHROMIUM, require
from tests.rig.site import embedded_site

FOLDER = Path("screenshots")
DOCS = Path("docs/images")
SCREENS = {"chromebook": CHROMEBOOK, "ipad": IPAD, "phone": PHONE}
SETTLE_MS = 700


async def photograph(page: Page, name: str, folder: Path = FOLDER, **options):
    await page.wait_for_timeout(SETTLE_MS)
    await page.screenshot(path=folder / f"{name}.png", **options)


async def at_each_size(page: Page, name: str, **options):
    for size, screen in reversed(SCREENS.items()):
        await page.set_viewport_size(screen["viewport"])
        await photograph(page, f"{name}-{size}", **options)


async def join(school: School):
    tab = await school.tab()
    await tab.page.goto("/")
    await at_each_size(tab.page, "join", full_page=True)
    await tab.join(await school.classroom(), "Ada")
    await at_each_size(tab.page, "waiting")


async def tables(school: School):
    for game, size, moves in [("classic", 4, 36), ("classic", 2, 12), ("trigon", 4, 32), ("trigon", 2, 22)]:
        classroom = await school.classroom(game=game, table_size=size, turn_seconds=60)
        tab = await school.tab()
        await tab.join(classroom, NAMES[0])
        await classroom.join(*NAMES[1:size])
        await classroom.start()
        table = await classroom.play_on(moves=moves)
        await tab.seated()
        await tab.may_place()
        await tab.aim(await school.variant(table["variant"]), await classroom.choose_move(table))
        await at_each_size(tab.page, table["variant"])


async def refusal(school: School):
    classroom, ada = await school.duo(turn_seconds=60)
    await classroom.play_on(moves=6)
    await ada.place("O", "e10")
    await expect(ada.board.locator("[data-fault]").first).to_be_visible()
    await photograph(ada.page, "refusal")
    await classroom.skip()
    await ada.page.context.set_offline(True)
    await photograph(ada.page, "offline")


async def lesson(school: School, children: int = 13, size: int = 4):
    classroom = await school.classroom(turn_seconds=60, table_size=size)
    tab = await school.tab()
    await tab.join(classroom, NAMES[0])
    await classroom.join(*NAMES[1:children])
    projector = await school.projector(classroom)
    await photograph(projector, f"lobby-{children}")
    await classroom.start()
    for table in (await classroom.room())["tables"]:
        await classroom.play_on(table["number"], moves=7 * len(table["players"]) + table["number"])
    await classroom.join("Latecomer")
    await projector.get_by_label("Stacked").check()
    await photograph(projector, f"wall-{children}")
    await projector.get_by_label("Grid").check()
    await photograph(projector, f"grid-{children}")
    await photograph(await open_desk(school, classroom), f"desk-{children}")
    await classroom.play_on()
    await classroom.end()
    await expect(projector.locator(".podium").first).to_be_visible()
    await photograph(projector, f"podiums-{children}")
    await at_each_size(tab.page, f"podium-{children}")
    await tab.page.emulate_media(reduced_motion="no-preference")
    await tab.page.wait_for_timeout(2 * SETTLE_MS)
    await photograph(tab.page, f"confetti-{children}")


async def large_lessons(school: School):
    await lesson(school, 30)
    await lesson(school, 29, size=2)


async def opening(school: School):
    page = (await school.tab(PROJECTOR)).page
    school.own_hosts.add("127.0.0.1")
    await page.goto(f"{school.http.base_url}/teach")
    await photograph(page, "open-room")
    await page.get_by_role("button", name="Open a room").click()
    await photograph(page, "lobby-empty")
    await at_each_size(page, "lobby-empty")
    await page.get_by_role("button", name="Close room").click()
    await photograph(page, "question")


async def docs(school: School):
    classroom = await school.classroom(turn_seconds=90)
    tab = await school.tab()
    await tab.join(classroom, NAMES[0])
    await classroom.join(*NAMES[1:24])
    await classroom.start()
    for number in range(2, 7):
        await classroom.play_on(number, moves=17 + 5 * number)
    table = await classroom.play_on(moves=36)
    await tab.may_place()
    await tab.aim(await school.variant(table["variant"]), await classroom.choose_move(table))
    await photograph(tab.page, "table", DOCS)

    projector = await school.projector(classroom)
    await projector.set_viewport_size({"width": 1280, "height": 720})
    await projector.get_by_label("Grid").check()
    await photograph(projector, "wall", DOCS)

    # One child's device has died, and they are asking for their seat from another.
    del classroom.tokens[(await classroom.table(2))["seats"][0]["player_id"]]
    await claim_seat(classroom, NAMES[4])
    await classroom.keep_online()
    desk = await open_desk(school, classroom)
    while not await region(desk, "Needs a look").get_by_text("Offline").count():
        await classroom.keep_online()
        await desk.wait_for_timeout(SETTLE_MS)
    await photograph(desk, "desk", DOCS)


SCENES = {scene.__name__: scene for scene in (join, tables, refusal, lesson, large_lessons, opening)}


async def main(scenes: list[str]):
    with tempfile.TemporaryDirectory() as folder, embedded_site(Path(folder)) as site:
        for scene in scenes or SCENES:
            async with open_school(str(require(CHROMIUM)), site.url) as school:
                await {**SCENES, "docs": docs}[scene](school)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))

"""Two weeks of a class, with homework between them, on a device that its children share."""

import re

import pytest
from playwright.async_api import expect

from kittycorner.domain.challenges import challenges
from tests.browser.axe import assert_accessible
from tests.browser.learning import find_every_shape
from tests.browser.school import PHONE, embedded_only, school_at
from tests.browser.teaching import button, press_and_answer, scrolls
from tests.browser.test_challenges import position_on
from tests.browser.test_classes import heading, teachers_page, type_card
from tests.browser.test_teaching_a_lesson import teach
from tests.challenges.trying import solving
from tests.classes.between_lessons import ONE, do_activity, set_homework
from tests.classes.school_class import SchoolClass, play_a_little
from tests.integration.classroom import Classroom, Person, succeeded


def link(page, name):
    return page.get_by_role("link", name=name)


async def check(page):
    await assert_accessible(page)
    assert not (await scrolls(page))["across"]


async def give_card(tab, group, name):
    await tab.page.get_by_label("Type your card").fill(group.pupils[name]["card"])
    await tab.button("Go").click()
    await expect(heading(tab.page, f"Hello, {name}!")).to_be_visible()


async def solve_on(school, tab, challenge):
    result, my_turn = tab.page.locator(".challenge-outcome"), tab.page.locator('[data-may-place="true"]')
    while await result.count() == 0:
        cells = solving(challenge)(await position_on(tab, challenge.opening))
        await tab.play(await school.variant(challenge.variant), cells)
        await expect(result.or_(my_turn)).to_be_visible()


async def hold_a_lesson(teacher, shared, group, name, others):
    """`name` has the shared device. The game is played to its end."""
    await link(teacher, "Pupils").click()
    await button(teacher, "Start a lesson").click()
    await teacher.wait_for_url("**/teach/*")
    opened = await group.teacher.post(f"{group.path}/lessons/{teacher.url.rpartition('/')[2]}/teachers")
    room = Classroom(opened["code"], Person(group.teacher.http, opened["token"]))
    await type_card(shared, group.pupils[name]["card"])
    await expect(heading(shared.page, f"You're in, {name}!")).to_be_visible()
    for each in (name, *others):
        await group.join(room, each)
    (table,) = await room.start()
    await room.play_out(table)
    await room.results()
    return room


async def close(teacher, shared, group, room):
    succeeded(await room.teacher.send("DELETE", room.path))
    await expect(heading(shared.page, "This room has closed")).to_be_visible()
    await teacher.goto(f"/class/{group.code}/homework")


@embedded_only
async def test_two_weeks_with_homework_between_on_a_shared_device(school):
    group = await SchoolClass.open(school.http, "Ada", "Ben", "Cy")
    teacher, shared = await teachers_page(school, group), await school.tab()
    page = shared.page
    await teacher.goto(f"/class/{group.code}")
    await close(teacher, shared, group, await hold_a_lesson(teacher, shared, group, "Ada", ["Ben"]))

    await page.goto("/me")
    await give_card(shared, group, "Ada")
    await expect(page.get_by_text("You have no homework.")).to_be_visible()
    await button(teacher, "Set homework").click()
    await button(teacher, "Win the game").click()
    await teacher.get_by_role("button", name="Only one move wins").first.click()
    await check(teacher)
    await teacher.get_by_label("Activities").check()
    await button(teacher, "Find the 5 tetrominoes").click()
    await teacher.get_by_label("Levels").check()
    await button(teacher, "Add: Beat level 1 in Duo").click()
    await check(teacher)
    await button(teacher, "Give it to the class").click()
    address = re.sub(r"^.*(?=/homework/)", "", await teacher.get_by_label("Link for pupils").input_value())
    (homework,) = await group.teacher.get(f"{group.path}/homework")
    ada, ben = (teacher.get_by_role("row", name=name).locator(".mark") for name in ("Ada", "Ben"))

    await page.locator(".my-homework li a").first.click()
    await solve_on(school, shared, challenges()[homework["exercises"][0]["name"]])
    await link(page, "Back to homework").last.click()
    await page.get_by_role("button", name="Beat level 1").click()
    await shared.may_place()
    await link(page, "Back to homework").click()
    await expect(ada).to_have_text(["Solved", "Not started", "Tried"])
    await check(teacher)
    await ada.first.click()
    await expect(teacher.locator(".board-steps")).to_be_visible()
    await check(teacher)
    await teacher.keyboard.press("Escape")

    await link(page, "My page").click()
    await shared.button("Change my cat").click()
    await page.get_by_label("Purple").check()
    await page.get_by_label("Headphones").check()
    await check(page)
    await shared.button("This is my cat").click()
    await expect(teacher.locator('.cat[data-colour="purple"] [data-extra="headphones"]')).to_be_visible()
    await check(page)
    await page.locator(".my-games button").click()
    await expect(page.locator(".board-steps")).to_be_visible()
    await page.keyboard.press("Escape")
    await shared.button("Sign out").click()
    assert not re.search(
        r"Ada|u1\.|challenge|rated", await page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    )

    await page.goto(address)
    await expect(heading(page, "Homework")).to_be_visible()
    await check(page)
    await give_card(shared, group, "Ben")
    await expect(page.locator(".mark")).to_have_text(["Not started"] * 3)
    await link(page, "Find the 5 tetrominoes").click()
    await find_every_shape(shared, "find-tetrominoes")
    await expect(ben).to_have_text(["Not started", "Solved", "Not started"])
    await ben.nth(1).click()
    await expect(teacher.locator(".tries-work li").first).to_contain_text("Solved.")
    await check(teacher)
    await teacher.keyboard.press("Escape")
    await link(page, "Back to homework").last.click()
    await press_and_answer(teacher, "Remove", "Remove")
    await expect(page.get_by_text("your teacher has removed it")).to_be_visible()
    await shared.button("Sign out").click()

    room = await hold_a_lesson(teacher, shared, group, "Ben", ["Ada"])
    await teach(teacher, "Lessons")
    await teacher.locator(".plan-buttons button").first.click()
    await button(teacher, "Set the homework").click()
    await expect(teacher.get_by_text("It's on your own page")).to_be_visible()
    await close(teacher, shared, group, room)
    await expect(teacher.locator(".homework-grid thead")).to_contain_text("rectangle")

    await link(teacher, "Progress").click()
    await expect(teacher.locator(".may-need-help")).to_contain_text("CyMissed the last 2 lessons.")
    await expect(teacher.get_by_role("row", name="Ada")).to_contain_text("2 of 2")
    await check(teacher)
    async with teacher.expect_download() as download:
        await button(teacher, "Download CSV").click()
    assert len((await (await download.value).path()).read_text().splitlines()) == 1 + 4
    await link(teacher, "A page for each pupil").click()
    await expect(teacher.locator(".pupil-report")).to_have_count(3)
    await check(teacher)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", await teacher.pdf(format=paper))) == 3


@embedded_only
async def test_a_child_brings_a_profile_along_and_the_pages_read_in_arabic_on_a_phone(school):
    group, keys = await SchoolClass.open(school.http, "Ada", "ليلى"), succeeded(await school.http.post("/api/profile"))
    await do_activity(Person(school.http, keys["token"]), "find-pentominoes")
    await set_homework(group, challenges=[ONE], activities=["find-pentominoes"])
    tab = await school.tab(PHONE)
    await tab.page.goto("/me")
    await give_card(tab, group, "Ada")
    await tab.button("I played before I had a card").click()
    await tab.page.get_by_label("Type the 15 numbers").fill(keys["recovery_code"])
    await check(tab.page)
    await tab.button("Bring it here").click()
    await expect(tab.page.locator(".mark")).to_have_text(["Not started", "Solved before"])
    await link(tab.page, "World Tour").click()
    await expect(tab.page.get_by_text("You're signed in as Ada.")).to_be_visible()

    room = await group.lesson("Ada", "ليلى")
    await play_a_little(room)
    succeeded(await room.teacher.send("DELETE", room.path))
    page = await teachers_page(school, group, screen=PHONE, locale="ar")
    for path, shown in [
        (f"/class/{group.code}/homework", ".homework-grid"),
        (f"/class/{group.code}/progress", ".class-standards"),
        (f"/class/{group.code}/progress?pupil=all", ".trend-chart"),
        (f"/card#{group.pupils['Ada']['card']}", ".my-games"),
    ]:
        await page.goto(path)
        await expect(page.locator(shown).first).to_be_visible()
        await check(page)


@pytest.mark.parametrize("own_site", ["embedded"], indirect=True)
async def test_homework_is_set_and_played_where_solo_play_is_switched_off(browser, own_site):
    async with school_at(browser, own_site(solo=False).url) as school:
        group = await SchoolClass.open(school.http, "Ada")
        teacher, tab = await teachers_page(school, group), await school.tab()
        await teacher.goto(f"/class/{group.code}/homework")
        await button(teacher, "Set homework").click()
        await teacher.locator(".homework-pick").first.click()
        await button(teacher, "Give it to the class").click()
        await tab.page.goto(f"/card#{group.pupils['Ada']['card']}")
        await expect(tab.page.locator(".me-ways strong")).to_have_text(["Activities"])
        await tab.page.locator(".my-homework li a").click()
        await tab.may_place()
        await expect(teacher.locator(".mark")).to_have_text("Tried")

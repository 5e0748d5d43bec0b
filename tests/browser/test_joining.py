"""The join page, and the way back into a seat."""

import pytest
from playwright.async_api import expect

from tests.browser.school import embedded_only
from tests.browser.tab import Tab

pytestmark = embedded_only

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("Storage is off", "SecurityError"); } });
}
"""


@pytest.mark.main_story
async def test_each_mistake_has_its_own_message_and_nothing_typed_is_lost(school):
    classroom, closed, full = [await school.classroom() for _ in range(3)]
    await closed.call("DELETE", f"/api/rooms/{closed.code}")
    await full.join(*["Sam"] * 60)
    tab = await school.tab()
    await tab.page.goto("/")
    for code, name, message in [
        ("../..", "Ada", "A room code has six letters"),
        ("AAAAAA", "Ada", "No room has that code"),
        (closed.code, "Ada", "That room has closed"),
        (full.code, "Ada", "That room is full"),
        (classroom.code, "  ", "Type your first name"),
        (classroom.code, "123", "at least one letter"),
        (classroom.code, "A" * 41, "too long"),
    ]:
        await tab.fill_in(code, name)
        await expect(tab.page.get_by_role("alert")).to_contain_text(message)
        await expect(tab.page.get_by_label("Your real first name")).to_have_value(name)
    await tab.fill_in(f" {classroom.code[:3].lower()} - {classroom.code[3:]}", " Ada ")
    await expect(tab.page.get_by_role("heading", name="You're in, Ada!")).to_be_visible()


@pytest.mark.main_story
async def test_a_new_tab_continues_as_sam_or_joins_as_someone_else(school):
    classroom = await school.classroom()
    laptop = await school.device()
    first, second, third = [Tab(await laptop.new_page()) for _ in range(3)]
    await first.join(classroom, "Sam")
    await second.join(classroom, "Sam", someone_else=True)
    await expect(second.page.locator(".own-name")).to_have_text("Sam (2)")

    await third.page.goto(f"/room/{classroom.code}")
    await expect(third.page.get_by_label("Room code")).to_have_value(classroom.code)
    await expect(third.page.locator(".known-seats button")).to_have_text(["I'm Sam", "I'm Sam (2)"])
    await expect(third.page.locator(".who-are-you button")).to_have_class(["button"] * 3)
    await third.button("I'm Sam").click()
    await expect(third.page.locator(".own-name")).to_have_text("Sam")

    await second.page.reload()
    await expect(second.page.locator(".own-name")).to_have_text("Sam (2)")
    assert (await classroom.room())["player_count"] == 2


async def test_a_lone_child_whose_browser_blocks_storage_can_still_play(school):
    ada = await school.tab()
    await ada.page.add_init_script(BLOCK_STORAGE)
    classroom = await school.classroom()
    await ada.join(classroom, "Ada")
    await classroom.start()
    await ada.seated()
    await ada.place("1", "e10")
    await expect(ada.played).to_have_count(2)
    await expect(ada.page.locator(".seat-name")).to_have_text(["Ada", "Computer"])


async def test_a_latecomer_sees_the_podiums_without_names_and_plays_in_the_next_round(school):
    classroom = await school.classroom()
    await classroom.join("Ada", "Ben")
    await classroom.start()
    late = await school.tab()
    await late.join(classroom, "Zoe")
    await expect(late.page.locator(".waiting")).to_contain_text("You'll play in the next round")
    await classroom.play_on(moves=1)
    await classroom.end()
    await expect(late.page.locator(".finisher")).to_have_text(["Purple", "Orange"])
    await classroom.start(2)
    await expect(late.page.locator(".seat-name")).to_have_text(["Ben", "Zoe", "Ada"])


@pytest.mark.main_story
async def test_names_stay_text_on_every_screen(school):
    names = ["<img src=x id=bad>", "<b id=bad>{name}", "=a&amp;'\"", "ليلى"]
    classroom = await school.classroom()
    tab = await school.tab()
    await tab.join(classroom, names[0])
    await classroom.join(*names[1:])
    teacher = await school.projector(classroom)
    await expect(teacher.locator(".filling bdi")).to_have_text(names)
    await classroom.start()
    await classroom.play_on(moves=1)
    for page in (teacher, tab.page):
        await expect(page.locator("bdi.seat-name")).to_have_text(names)
        await expect(page.locator(".turn-banner h2")).to_have_text(f"{names[1]}'s turn")
    await classroom.end()
    for page in (teacher, tab.page):
        await expect(page.locator(".finisher bdi")).to_have_text(names)
        await expect(page.locator("#bad")).to_have_count(0)

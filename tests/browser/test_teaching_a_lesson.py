"""The teacher's rules, tasks and lessons, and what each does to the children's screens."""

import re

from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.learning import be_shown_every_step, coach, find_every_shape
from tests.browser.school import embedded_only
from tests.browser.teaching import button, open_desk, region, scrolls

pytestmark = embedded_only


async def teach(page, topic: str):
    await button(page, "Teach").click()
    await page.get_by_role("radio", name=topic, exact=True).check()


async def test_a_class_learns_the_game_that_it_is_about_to_play(school):
    classroom = await school.classroom(game="trigon")
    ada, projector = await school.tab(), await school.projector(classroom)
    await ada.join(classroom, "Ada")
    await classroom.join("Ben")
    await expect(ada.page.get_by_text("Trigon · Level")).to_be_visible()
    await assert_accessible(ada.page)
    await ada.button("Learn to play").click()
    await ada.button("Show me").click()
    await ada.button("Place").click()
    await expect(coach(ada)).to_contain_text("Touch your colour at a corner")
    await assert_accessible(ada.page)

    await teach(projector, "Rules")
    await button(projector, "Pause every screen").click()
    await expect(ada.page.get_by_role("heading", name="Eyes on the teacher")).to_be_visible()
    await button(projector, "Show the rules").click()
    await expect(projector.locator(".rule")).to_contain_text("one of the six dashed circles")
    await projector.keyboard.press("PageDown")
    await expect(projector.locator(".rule")).to_contain_text("Corners only")
    await assert_accessible(projector)
    await button(projector, "Let them go on").click()
    await button(projector, "Close").click()

    await expect(coach(ada)).to_contain_text("Touch your colour at a corner")
    await be_shown_every_step(ada)
    ticked = projector.locator(".child", has=projector.get_by_role("img", name="Finished the guided game"))
    await expect(ticked).to_have_text(re.compile("Ada"))
    await assert_accessible(projector)
    await teach(projector, "Rules")
    await expect(projector.get_by_text("1 of 2 finished")).to_be_visible()
    await assert_accessible(projector)


async def test_each_button_of_a_lesson_does_its_step(school):
    classroom = await school.classroom(game="trigon")
    ada, projector = await school.tab(), await school.projector(classroom)
    await ada.join(classroom, "Ada")
    await classroom.join("Ben")
    await teach(projector, "Activities")
    await expect(button(projector, "Fill the cat")).to_be_visible()
    await assert_accessible(projector)
    await projector.get_by_role("radio", name="Lessons").check()
    await assert_accessible(projector)
    await projector.get_by_role("button", name="2. The same, or different?").click()
    await button(projector, "Ask the question").click()
    await expect(ada.page.get_by_role("heading", name="Place a piece of exactly four")).to_be_visible()
    await button(projector, "Show the answers").click()
    await expect(projector.locator(".question-controls button")).to_have_text(["All answers", "End the question"])

    await projector.reload()
    await button(projector, "Teach").click()
    await expect(projector.locator('[aria-current="step"]')).to_contain_text("Activity")
    await assert_accessible(projector)
    await button(projector, "Start the activity").click()
    await find_every_shape(ada, "find-tetrominoes")
    await expect(projector.get_by_role("list", name="Finished")).to_have_text("Ada")
    await expect(projector.get_by_text("Ben")).to_have_count(0)
    await assert_accessible(projector)
    desk = await open_desk(school, classroom)
    await expect(region(desk, "Find the 5 tetrominoes").get_by_role("list", name="Not yet")).to_have_text("Ben")
    await assert_accessible(desk)
    await ada.button("Try a harder one").click()
    await expect(coach(ada)).to_contain_text("Find the 12 pentominoes")
    await button(projector, "Pause every screen").click()
    await expect(ada.page.get_by_role("heading", name="Eyes on the teacher")).to_be_visible()
    await button(projector, "Let them go on").click()
    await expect(coach(ada)).to_contain_text("Find the 12 pentominoes")

    await button(projector, "Teach").click()
    await button(projector, "Start the game").click()
    await expect(ada.page.locator(".where")).to_contain_text("Duo")
    await button(projector, "Teach").click()
    await button(projector, "Pause and discuss").click()
    await expect(ada.page.get_by_role("heading", name="Eyes on the teacher")).to_be_visible()
    await expect(projector.get_by_text("no sixth shape")).to_be_visible()
    await assert_accessible(projector)
    await button(projector, "Back to the lesson").click()
    await button(projector, "Show the homework").click()
    await expect(projector.get_by_role("dialog")).to_contain_text("Find the 12 pentominoes")
    await assert_accessible(projector)


async def test_a_child_reads_a_warm_up_in_their_own_language(school):
    classroom, ada = await school.duo(tab=await school.tab(locale="es"))
    await classroom.end()
    await classroom.call("POST", f"/api/rooms/{classroom.code}/questions", {"variant": "duo", "warm_up": "same-shape"})
    await expect(ada.page.get_by_role("heading", level=1)).to_contain_text("cuatro")


async def test_the_desk_drives_the_projector(school):
    classroom = await school.classroom()
    projector, desk = await school.projector(classroom), await open_desk(school, classroom)
    await button(projector, "Teach").click()
    await teach(desk, "Rules")
    await button(desk, "Show the rules").click()
    await expect(projector.get_by_text("1 of ")).to_be_visible()
    await desk.locator(".desk-slide .primary").click()
    await expect(projector.locator(".rule")).to_contain_text("Corners only")
    await assert_accessible(desk)
    await projector.reload()
    await expect(projector.locator(".rule")).to_contain_text("Corners only")
    await projector.keyboard.press("PageDown")
    await expect(desk.get_by_text("3 of ")).to_be_visible()

    await teach(desk, "Lessons")
    await desk.get_by_role("button", name="2. The same, or different?").click()
    await button(desk, "Show the homework").click()
    await expect(projector.get_by_role("dialog")).to_contain_text("Save a place 1 and Save a place 2")
    await button(projector, "Back to the lesson").click()
    await expect(projector.locator(".plan-steps li").last.locator(".icon")).to_be_visible()
    await expect(desk.locator(".desk-slide")).to_have_count(0)


async def test_each_lesson_prints_on_one_page(school):
    page = (await school.tab()).page
    await page.goto("/lessons")
    await expect(page.locator(".plan-position")).to_have_count(6)
    await expect(page.get_by_text("haven't been tried in a classroom")).to_have_count(6)
    await assert_accessible(page)
    assert not (await scrolls(page))["across"]
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", await page.pdf(format=paper))) == 6

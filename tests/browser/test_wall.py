"""The projected page: time, the grid, replays and seating."""

from datetime import UTC, datetime, timedelta

from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.classroom import NAMES
from tests.browser.school import embedded_only
from tests.browser.teaching import button, press_and_answer, region, scrolls

pytestmark = embedded_only


async def test_a_lesson_is_paused_saved_finished_and_replayed(school):
    classroom = await school.classroom(table_size=2)
    await classroom.join(*NAMES[:4])
    await classroom.start()
    await classroom.play_on(moves=3)
    teacher = await school.projector(classroom, timezone_id="UTC")
    first, sheet, states = region(teacher, "Table 1"), teacher.get_by_role("dialog"), teacher.locator(".wall-state")

    await button(first, "Undo move").dblclick(delay=100)
    await expect(first.locator(".played")).to_have_count(2)
    await button(first, "Pause").click()
    await expect(states).to_have_text(["Paused"])
    await button(teacher, "Pause all").click()
    await expect(states).to_have_text(["Paused", "Paused"])
    await assert_accessible(teacher)
    await button(first, "Resume").click()
    await expect(states).to_have_text(["Paused"])
    await expect(button(teacher, "Pause all")).to_be_visible()
    await button(teacher, "Resume all").click()
    await expect(states).to_have_count(0)

    bell = (datetime.now(UTC) + timedelta(hours=1)).replace(second=0, microsecond=0)
    await button(teacher, "Bell and saving").click()
    await sheet.get_by_label("Time of the bell").fill(f"{bell:%H:%M}")
    await button(sheet, "Set the bell").click()
    await expect(sheet).to_contain_text("Bell at")
    assert datetime.fromisoformat((await classroom.room())["bell"]) == bell
    await assert_accessible(teacher)
    await sheet.get_by_label("After two timeouts").uncheck()
    await button(sheet, "Clear the bell").click()
    await expect(sheet).not_to_contain_text("Bell at")
    await button(sheet, "Save for next lesson").click()
    await expect(button(teacher, "Bell and saving")).to_be_focused()
    await expect(teacher.get_by_text("Saved until")).to_be_visible()
    await button(teacher, "Resume all").click()
    await expect(states).to_have_count(0)
    await expect(teacher.get_by_text("Saved until")).to_be_visible()
    assert not (await classroom.room())["settings"]["mark_away"]

    await press_and_answer(teacher, "One last turn each", "Call last turns")
    await expect(states).to_have_text(["Last turns", "Last turns"])
    for number in (1, 2):
        await classroom.play_on(number)
    await expect(teacher.locator(".podium-caveat")).to_have_text(["Ended early.", "Ended early."])
    await assert_accessible(teacher)

    await button(teacher, "Change the tables").click()
    await button(sheet, "Seat by standings").click()
    room = await classroom.room()
    names = {player["id"]: player["name"] for player in room["players"]}
    ranked = [names[standing["player_id"]] for standing in room["teacher"]["standings"]]
    await expect(sheet.locator(".seating bdi")).to_have_text(ranked)
    await button(sheet, "Close").click()
    await button(teacher, "Start round 2").click()
    await expect(teacher.get_by_role("heading", name="Round 2", exact=True)).to_be_visible()
    await teacher.reload()
    await button(teacher, "Replays").click()
    await assert_accessible(teacher)
    await sheet.get_by_role("button", name="Round 1, table 1").click()
    await expect(sheet).to_contain_text("Move 0 of 4")
    await button(sheet, "Next").click()
    await teacher.keyboard.press("ArrowRight")
    await expect(sheet.get_by_role("status")).to_contain_text("Ben placed")
    await expect(sheet.locator(".played")).to_have_count(2)
    await assert_accessible(teacher)


async def test_fifteen_tables_fit_the_projector_and_any_opens_large(school):
    classroom = await school.classroom(table_size=2, turn_seconds=600)
    await classroom.join(*NAMES)
    await classroom.start()
    teacher = await school.projector(classroom)
    await expect(teacher.locator(".wall-tile .board")).to_have_count(15)
    for width, height in ((1920, 1080), (1366, 768)):
        await teacher.set_viewport_size({"width": width, "height": height})
        assert await scrolls(teacher) == {"across": False, "down": False}

    await button(teacher, "Table 15").click()
    await classroom.play_on(15, moves=1)
    await expect(teacher.get_by_role("dialog").locator(".played")).to_have_count(1)
    await teacher.keyboard.press("Escape")
    await expect(button(teacher, "Table 15")).to_be_focused()

    await teacher.get_by_label("Stacked").check()
    await teacher.reload()
    await expect(teacher.locator(".wall-table")).to_have_count(15)


async def test_start_keeps_the_teachers_seating(school):
    classroom = await school.classroom(table_size=3)
    ada, ben, chloe, dev, emeka = await classroom.join(*NAMES[:5])
    teacher = await school.projector(classroom)
    await button(teacher, "Change the tables").click()
    await assert_accessible(teacher)
    sheet = teacher.get_by_role("dialog")
    await button(sheet, "Ada").click()
    await button(sheet, "Move to table 2").click()
    await expect(sheet.locator(".seating bdi")).to_have_text(["Ben", "Chloé", "Dev", "Emeka", "Ada"])
    async with teacher.expect_response("**/seating") as shuffled:
        await button(sheet, "Shuffle").click()
    assert (await (await shuffled.value).json())["teacher"]["arranged"]
    async with teacher.expect_response("**/seating"):
        await button(sheet, "Back to join order").click()
    await expect(sheet.locator(".seating bdi")).to_have_text(NAMES[:5])

    await button(sheet, "Ben").press("Enter")
    await button(sheet, "Move to table 2").press("Enter")
    await expect(button(sheet, "Ben")).to_be_focused()
    await button(sheet, "Close").click()
    await assert_accessible(teacher)
    await button(teacher, "Start").click()
    await expect(teacher.locator(".wall-tile")).to_have_count(2)
    assert [table["players"] for table in (await classroom.room())["tables"]] == [[ada, chloe], [dev, emeka, ben]]

    await assert_accessible(teacher)
    await button(teacher, "Table 2").click()
    await assert_accessible(teacher)

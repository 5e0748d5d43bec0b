"""What the teacher can do to a room."""

from datetime import UTC, datetime, timedelta

from playwright.async_api import expect

from tests.browser.classroom import NAMES
from tests.browser.school import embedded_only
from tests.browser.teaching import button, press_and_answer

pytestmark = embedded_only


async def test_the_lobby_shows_one_seating_and_the_sizes_that_start_will_make(school):
    classroom = await school.classroom()
    teacher = await school.projector(classroom)
    await expect(teacher.get_by_role("button", name="Start")).to_be_disabled()
    await classroom.join(*NAMES[:5])
    await teacher.get_by_label("2", exact=True).check()
    await teacher.get_by_label("30 s").check()
    sizes = teacher.get_by_text("Start will make")
    await expect(sizes).to_contain_text("1 table of 3")

    await press_and_answer(teacher, "Remove Ben", "Remove")
    await expect(sizes).to_have_text("Start will make 2 tables of 2 (Duo).")
    await expect(teacher.locator(".filling bdi")).to_have_text(["Ada", "Chloé", "Dev", "Emeka"])
    await teacher.get_by_role("button", name="Start").click()
    await expect(teacher.get_by_role("timer")).to_have_count(2)
    assert (await classroom.table())["turn_seconds"] == 30


async def test_the_teacher_skips_removes_ends_and_closes(school):
    classroom = await school.classroom()
    ada, ben = await school.tab(), await school.tab()
    ada_id, ben_id, _ = await classroom.join("Ada", "Ben", "Chloé")
    await classroom.start()
    await ada.return_to(classroom, ada_id)
    await ben.return_to(classroom, ben_id)
    await classroom.play_on(moves=3)
    teacher = await school.projector(classroom)

    await teacher.get_by_role("button", name="Skip turn").dblclick(delay=150)
    await expect(ada.advice).to_contain_text("Your teacher skipped your turn")
    await ben.may_place()

    await teacher.get_by_role("button", name="Remove Ben").click()
    await teacher.keyboard.press("Escape")
    await expect(teacher.get_by_role("button", name="Remove Ben")).to_be_focused()
    await press_and_answer(teacher, "Remove Ben", "Remove")
    await expect(ben.page.get_by_text("Your teacher has taken you out of this room.")).to_be_visible()
    await expect(ada.banner).to_contain_text("Chloé's turn")
    await expect(ada.played).to_have_count(3)

    await press_and_answer(teacher, "End now", "Cancel")
    assert (await classroom.room())["status"] == "playing"
    await press_and_answer(teacher, "End now", "End the round")
    for page in (teacher, ada.page):
        await expect(page.locator('[data-place="1"] bdi')).to_have_text(["Ada", "Chloé"])
        await expect(page.locator(".finisher")).to_have_count(2)

    await press_and_answer(teacher, "Close room", "Close the room")
    await expect(ada.page.get_by_text("This room has closed.")).to_be_visible()

    reopened = await teacher.context.new_page()
    await teacher.close()
    await reopened.goto("/teach")
    await reopened.get_by_role("link", name=classroom.code).click()
    async with reopened.expect_download() as started:
        await reopened.get_by_role("button", name="Results (CSV)").click()
    assert "Chloé" in (await (await started.value).path()).read_text("utf-8-sig")


async def test_a_room_served_on_loopback_says_how_to_open_it_to_the_class(school):
    page = (await school.tab()).page
    school.own_hosts.add("127.0.0.1")
    await page.goto(f"{school.http.base_url}/teach")
    await page.get_by_role("button", name="Open a room").click()
    await expect(page.locator(".loopback")).to_contain_text("make run HOST=0.0.0.0")


async def test_another_browser_gets_no_teachers_page(school):
    classroom = await school.classroom()
    page = (await school.tab()).page
    await page.goto(f"/teach/{classroom.code}")
    await expect(page.get_by_text("This room wasn't opened in this browser")).to_be_visible()


async def test_a_fast_laptop_sets_the_true_bell_and_start_asks_before_clearing_it(school):
    classroom = await school.classroom()
    await classroom.join("Ada", "Ben")
    teacher = await school.projector(classroom, timezone_id="UTC")
    await teacher.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=6))
    await teacher.reload()
    await button(teacher, "Bell and saving").click()
    bell = (datetime.now(UTC) + timedelta(minutes=2)).replace(second=0, microsecond=0)
    await teacher.get_by_label("Time of the bell").fill(f"{bell:%H:%M}")
    await button(teacher, "Set the bell").click()
    await expect(button(teacher, "Clear the bell")).to_be_visible()
    await teacher.keyboard.press("Escape")

    await press_and_answer(teacher, "Start", "Cancel")
    assert datetime.fromisoformat((await classroom.room())["bell"]) == bell
    await press_and_answer(teacher, "Start", "Clear the bell and play")
    await expect(button(teacher, "Pause all")).to_be_visible()
    assert (await classroom.room())["bell"] is None

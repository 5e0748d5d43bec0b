"""A game with a clock, from choosing it to running out."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.school import PHONE, PROJECTOR
from tests.browser.teaching import button
from tests.operators.installation import Installation


@pytest.fixture
async def site(tmp_path):
    """Its clock is the test's to move."""
    async with await Installation(tmp_path, computer_pause_seconds=0).listen() as started:
        yield started


async def test_quick_play_offers_a_clock_and_shows_each_players_time(school):
    tab = await school.tab()
    await tab.page.goto("/play")
    await tab.page.locator('.lineup-seat[data-colour="orange"]').get_by_role("radio").first.check()
    await tab.page.get_by_label("For the whole game").check()
    await tab.page.get_by_label("3 min + 5 s").check()
    await assert_accessible(tab.page)
    await tab.button("Start the game").click()
    await expect(tab.page.locator(".seat-clock").last).to_contain_text("3:00")
    await assert_accessible(tab.page)


async def test_a_child_who_runs_out_is_told_that_their_points_still_count(school):
    classroom = await school.classroom(table_size=4, clock={"seconds": 6, "increment": 200})
    ada = await school.tab(PHONE)
    await ada.join(classroom, "Ada")
    await classroom.join("Ben", "Cat", "Dev")
    await classroom.start()
    await ada.seated()
    await expect(ada.page.get_by_text("Out of time")).to_be_visible(timeout=20_000)
    await classroom.play_on(moves=4)
    await expect(ada.page.get_by_text("Your time has run out")).to_be_visible()
    await assert_accessible(ada.page)


async def test_only_a_championship_or_a_club_is_offered_a_clock(school):
    teacher = (await school.tab(PROJECTOR)).page
    await teacher.goto("/teach")
    await button(teacher, "More ways to play").click()
    await expect(teacher.get_by_label("For the whole game")).to_have_count(0)
    await teacher.get_by_role("radio", name="Club", exact=True).check()
    await teacher.get_by_label("For the whole game").check()
    await button(teacher, "Open a club").click()
    await expect(teacher.get_by_role("heading", name="The club is open")).to_be_visible()

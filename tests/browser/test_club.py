"""A lunchtime at the club, by keyboard."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.school import PROJECTOR
from tests.browser.teaching import button, open_as, open_desk, press_and_answer
from tests.operators.installation import Installation


@pytest.fixture
async def site(tmp_path):
    """Its clock is the test's to move."""
    async with await Installation(tmp_path, computer_pause_seconds=0).listen() as started:
        yield started


async def press(tab, name):
    await tab.page.get_by_role("button", name=name).press("Enter")


async def test_children_get_games_with_anybody_a_friend_or_the_computer_while_the_club_is_open(school, site):
    teacher, ada, ben = (await school.tab(PROJECTOR)).page, await school.tab(), await school.tab()
    classroom = await open_as(school, teacher, "club")
    await expect(teacher.get_by_role("heading", name="The club is open")).to_be_visible()
    await assert_accessible(teacher)
    await ada.join(classroom, "Ada")
    await ben.join(classroom, "Ben")

    await press(ada, "Ready")
    await expect(ada.page.get_by_role("heading", name="Finding somebody to play…")).to_be_visible()
    await press(ben, "Ready")
    await ada.seated()
    await expect(teacher.locator(".wall-tile")).to_have_count(1)
    await classroom.play_on()
    await expect(ada.page.locator(".own-result")).to_be_visible()
    await expect(ben.page.get_by_text("from 1 game.")).to_be_visible()
    await expect(teacher.get_by_role("heading", name="This term's ladder")).to_be_visible()
    await assert_accessible(ada.page)

    await press(ada, "Play a friend")
    await ada.page.get_by_label("Your friend's number").fill("2")
    await assert_accessible(ada.page)
    await ada.page.keyboard.press("Enter")
    await press(ben, "Number 1 wants to play you")
    await ben.seated()
    desk = await open_desk(school, classroom)
    await assert_accessible(desk)
    await press_and_answer(desk, "End game", "End game")

    await press(ada, "Ready")
    await expect(ada.button("Stop waiting")).to_be_visible()
    await expect(ada.button("Play the computer instead")).to_have_count(0)
    site.wait(seconds=30)
    await press(ada, "Play the computer instead")
    await expect(ada.page.locator(".seat-name")).to_have_text(["Ada", "Computer"])

    await button(teacher, "Shut the club").click()
    await expect(ben.page.get_by_role("heading", name="The club is shut")).to_be_visible()
    await assert_accessible(ben.page)
    await button(teacher, "Open the club").click()
    await expect(ben.button("Ready")).to_be_visible()
    await ada.may_place()

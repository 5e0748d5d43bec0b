"""A child at the door: let in, turned away, back on another device, or back after a removal."""

import pytest
from playwright.async_api import expect

from tests.browser.classroom import Classroom
from tests.browser.languages import assert_usable_by_all
from tests.browser.school import embedded_only
from tests.browser.tab import Tab

pytestmark = embedded_only


async def answer(classroom: Classroom, tab: Tab, **verdict):
    """The teacher answers the one knock, which has the number that the child sees."""
    await expect(tab.page.get_by_role("heading", name="Wait for your teacher to let you in")).to_be_visible()
    (knock,) = (await classroom.call("GET", f"/api/rooms/{classroom.code}/desk"))["knocks"]
    await expect(tab.page.locator(".held-up")).to_have_text(str(knock["number"]))
    await classroom.call(
        "POST", f"/api/rooms/{classroom.code}/answers", {"answers": [{"knock": knock["id"], **verdict}]}
    )


@pytest.mark.main_story
async def test_a_child_is_locked_out_then_turned_away_then_let_in(school):
    classroom = await school.classroom(door="locked")
    ada = await school.tab()
    await ada.page.goto("/")
    await ada.fill_in(classroom.code, "Ada")
    await expect(ada.page.get_by_role("alert")).to_contain_text("That room is locked")

    await classroom.call("PATCH", f"/api/rooms/{classroom.code}", {"door": "approve"})
    await ada.button("Join").click()
    await answer(classroom, ada, let_in=False)
    await expect(ada.page.get_by_role("heading", name="Your teacher didn't let you in.")).to_be_visible()

    await ada.page.get_by_role("link", name="Back to the start").click()
    await ada.fill_in(classroom.code, "Ada")
    await expect(ada.page.locator(".held-up")).to_be_visible()
    await ada.page.reload()
    await assert_usable_by_all(ada.page)
    await answer(classroom, ada, let_in=True)
    await expect(ada.page.get_by_role("heading", name="You're in, Ada!")).to_be_visible()
    await assert_usable_by_all(ada.page)

    await classroom.call("POST", f"/api/rooms/{classroom.code}/pause", {"paused": True})
    await expect(ada.page.get_by_role("heading", name="Eyes on the teacher")).to_be_visible()
    await expect(ada.board).to_have_count(0)


async def test_next_lesson_a_child_claims_her_seat_from_another_device(school):
    classroom, old = await school.duo()
    ada = next(iter(classroom.tokens))
    await classroom.play_on(moves=2)
    new = await school.tab()
    await new.join(classroom, "Zoe")
    await classroom.call("POST", f"/api/rooms/{classroom.code}/save")
    await expect(new.page.get_by_role("heading", name="Saved for next lesson")).to_be_visible()
    await assert_usable_by_all(new.page)

    # Ada has the laptop that Zoe had last time.
    await new.page.goto(f"/join/{classroom.code}")
    await expect(new.button("I'm Zoe")).to_be_visible()
    await new.button("I was already playing").click()
    await new.page.get_by_label("The name you played with").fill("ada")
    await assert_usable_by_all(new.page)
    await new.button("Ask for my seat").click()
    await answer(classroom, new, let_in=True, player=ada)
    await expect(old.page.get_by_role("heading", name="Your seat is on another device now.")).to_be_visible()
    await expect(new.page.locator(".own-name")).to_have_text("Ada")

    await classroom.call("POST", f"/api/rooms/{classroom.code}/pause", {"paused": False})
    await new.may_place()
    await expect(new.played).to_have_count(2)


async def test_a_removed_child_is_let_back_in_and_later_her_name_is_erased(school):
    classroom = await school.classroom()
    tab = await school.tab()
    ada = await tab.join(classroom, "Ada")
    await classroom.join("Ben")
    await classroom.call("DELETE", f"/api/rooms/{classroom.code}/players/{ada}")
    await expect(tab.page.get_by_role("heading", name="Your teacher has taken you out")).to_be_visible()
    await tab.page.reload()
    await assert_usable_by_all(tab.page)

    await classroom.call("PATCH", f"/api/rooms/{classroom.code}/players/{ada}", {"removed": False})
    await expect(tab.page.get_by_role("heading", name="You're in, Ada!")).to_be_visible()
    await classroom.start()
    await tab.seated()
    await classroom.call("DELETE", f"/api/rooms/{classroom.code}/names")
    await expect(tab.page.locator(".seat-name")).to_have_text(["Purple", "Orange"])
    await expect(tab.page).to_have_title("Your turn! · Purple · Kittycorner")
    await expect(tab.page.locator(".own-name")).to_have_count(0)
    await tab.page.wait_for_function("() => !JSON.stringify([localStorage, sessionStorage]).includes('Ada')")

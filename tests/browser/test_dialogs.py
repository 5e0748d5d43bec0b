"""Dialogs hold the keyboard's focus, and give it back."""

from playwright.async_api import Locator, expect

from tests.browser.school import embedded_only
from tests.browser.teaching import button, open_desk

pytestmark = embedded_only


async def assert_holds_focus(dialog: Locator):
    for key in ["Shift+Tab"] * 3 + ["Tab"] * 6:
        await dialog.page.keyboard.press(key)
        assert await dialog.evaluate("dialog => dialog.contains(document.activeElement)")


async def test_escape_closes_only_the_top_dialog_and_leaves_the_piece_in_hand(school):
    classroom, ada = await school.duo()
    await ada.may_place()
    await ada.piece("1").click()
    await ada.button("Rules").press("Space")
    await assert_holds_focus(ada.page.get_by_role("dialog"))
    await ada.page.keyboard.press("Escape")
    await expect(ada.button("Rules")).to_be_focused()
    await expect(ada.piece("1")).to_have_attribute("aria-pressed", "true")

    desk = await open_desk(school, classroom)
    row = desk.get_by_role("button", name="Ada").first
    await row.click()
    remove = desk.get_by_role("dialog").get_by_role("button", name="Remove")
    await remove.press("Enter")
    await expect(button(desk, "Cancel")).to_be_focused()
    await assert_holds_focus(desk.get_by_role("alertdialog"))
    await desk.keyboard.press("Escape")
    await expect(remove).to_be_focused()
    await assert_holds_focus(desk.get_by_role("dialog"))
    await desk.keyboard.press("Escape")
    await expect(row).to_be_focused()

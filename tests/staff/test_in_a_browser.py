"""An operator follows a link to a table, signs in at the provider, replays the game and erases its names."""

from playwright.async_api import expect

from tests.browser.school import open_school
from tests.staff.operating import eventful_lesson


async def test_an_operator_finds_out_what_happened_at_a_table(chromium_path, staff_site, device):
    room, table = await eventful_lesson(await device("Filed"))
    async with open_school(chromium_path, staff_site.url) as school:
        school.own_hosts.add("127.0.0.1")
        page = (await school.tab()).page
        await page.goto(f"{staff_site.url}/console#table={table}&event=3")
        await page.get_by_role("link", name="Sign in with an operator's account").click()
        await page.get_by_label("Account").fill("Operator")
        await page.get_by_role("button", name="Continue").click()

        event, pieces = page.get_by_role("status"), page.locator(".played")
        await expect(event).to_contain_text("Ada (Purple)")
        await expect(pieces).to_have_count(1)
        for _ in range(2):
            await page.keyboard.press("ArrowRight")
        await expect(event).to_contain_text("Ben <i> (Orange)")
        await expect(pieces).to_have_count(2)
        await page.get_by_role("slider").fill("7")
        await expect(event).to_contain_text("Undid the last move")
        await expect(pieces).to_have_count(1)

        await page.get_by_label("Room code or table id").fill(room.code.lower())
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("link", name="École du Lac")).to_be_visible()
        await page.get_by_role("button", name="Erase names now").click()
        await page.get_by_role("alertdialog").get_by_role("button", name="Erase names").click()
        await expect(page.get_by_role("status")).to_contain_text("names are erased")
        await page.get_by_role("link", name="Round 1, table 1").click()
        await expect(event).to_contain_text("Removed Orange")
        await expect(page.locator("main")).not_to_contain_text("Ada")

        await page.get_by_role("link", name="Kittycorner console").click()
        # As it is drawn, since the last space is a text of its own, which the page holds even if it isn't drawn.
        health = page.get_by_role("status").filter(has_text="Everything was up")
        assert "up at " in await health.inner_text()
        await page.get_by_role("button", name="Sign out").click()
        await expect(page.get_by_label("Operator token")).to_be_visible()

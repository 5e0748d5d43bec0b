"""An operator answers a parent while the child's screen is open, and then rescues the room."""

import re

from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.school import school_at
from tests.operators.conftest import embedded, in_this_process  # noqa: F401
from tests.operators.schools import WITH_CONSOLE
from tests.staff.operating import OPERATOR_TOKEN

NAME = "Zoë <i>"


async def test_an_operator_answers_a_parent_and_gives_a_room_back(browser, embedded):  # noqa: F811
    embedded.given |= WITH_CONSOLE
    await embedded.listen()
    async with school_at(browser, embedded.url) as school:
        classroom, child = await school.classroom(table_size=2), await school.tab()
        await child.join(classroom, NAME)
        await classroom.join("Ben")
        await classroom.start()
        await expect(child.page.locator("body")).to_contain_text(NAME)

        page = (await school.tab()).page
        addresses = []
        page.on("request", lambda request: addresses.append(request.url))

        async def confirm(button, yes):
            await page.get_by_role("button", name=button).click()
            await page.get_by_role("alertdialog").get_by_role("button", name=yes).click()

        await page.goto("/console#view=parent")
        await page.get_by_label("Operator token").fill(OPERATOR_TOKEN)
        await page.keyboard.press("Enter")
        await page.get_by_label("Child's name").fill("zoe i")
        await page.keyboard.press("Enter")
        await page.get_by_role("checkbox", name=NAME).check()
        await assert_accessible(page)
        await page.get_by_role("link", name="Show what is held").click()
        await expect(page.get_by_role("article")).to_contain_text(NAME)
        await assert_accessible(page)
        assert [text for text in (*addresses, page.url, await page.title()) if re.search("zo[eë%]", text, re.I)] == []

        await confirm("Erase this child", "Erase the child")
        await expect(page.get_by_role("status")).to_contain_text("This child is erased")
        await expect(child.page.locator("body")).not_to_contain_text(NAME)
        assert NAME not in await child.page.evaluate("JSON.stringify([localStorage, sessionStorage])")

        await page.goto(f"/console#room={classroom.code}")
        await confirm("End its tokens", "End its tokens")
        await expect(child.page.get_by_text("Your school has signed everybody out")).to_be_visible()
        # The child can hear of it before the operator's own request is answered, and until then clicks are ignored.
        await expect(page.get_by_role("status")).to_be_focused()
        await confirm("Give back to its teacher", "Give it back")
        key = await page.get_by_role("status").locator("strong").inner_text()
        assert (await school.http.post(f"/api/rooms/{classroom.code}/recovery", json={"key": key})).is_success

        await page.get_by_role("link", name="Who has read or changed it").click()
        await expect(page.get_by_role("table")).to_contain_text("erased a child")
        await assert_accessible(page)

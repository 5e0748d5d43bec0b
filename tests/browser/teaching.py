"""A teacher's clicks, and the children who knock while they teach."""

from playwright.async_api import Locator, Page, expect

from tests.browser.axe import assert_accessible
from tests.browser.classroom import Classroom
from tests.browser.school import PHONE, School


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def region(page: Page, name: str) -> Locator:
    return page.get_by_role("region", name=name, exact=True)


async def press_and_answer(within: Page | Locator, name: str, answer: str):
    await button(within, name).click()
    page = within if isinstance(within, Page) else within.page
    await page.get_by_role("alertdialog").get_by_role("button", name=answer).click()


async def open_as(school: School, teacher: Page, format: str) -> Classroom:
    """Opens a championship or a club."""
    await teacher.goto("/teach")
    await teacher.get_by_role("radio", name="None", exact=True).check()
    await button(teacher, "More ways to play").click()
    await teacher.get_by_role("radio", name=format.capitalize(), exact=True).check()
    await assert_accessible(teacher)
    async with teacher.expect_response("**/api/rooms") as answer:
        await button(teacher, f"Open a {format}").click()
    opened = await (await answer.value).json()
    return Classroom(school.http, opened["code"], opened["token"])


async def open_desk(school: School, classroom: Classroom, screen: dict = PHONE, **options) -> Page:
    page = await school.projector(classroom, **options)
    await page.set_viewport_size(screen["viewport"])
    await page.goto(f"/teach/{classroom.code}/desk")
    await expect(page.locator(".desk")).to_be_visible()
    return page


async def claim_seat(classroom: Classroom, name: str) -> str:
    """Returns the new device's token."""
    knock = await classroom.call("POST", f"/api/rooms/{classroom.code}/knocks", {"wants": "seat", "name": name})
    return knock["token"]


async def door_for(classroom: Classroom, token: str) -> dict:
    return (await classroom.http.get("/api/door", headers={"Authorization": f"Bearer {token}"})).json()


async def scrolls(page: Page) -> dict[str, bool]:
    return await page.evaluate(
        """() => {
            const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
            return { across: scrollWidth > clientWidth, down: scrollHeight > clientHeight };
        }"""
    )

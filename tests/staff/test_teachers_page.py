"""Where sign-in is on, a teacher's rooms follow them to any device, and nobody else opens one."""

from playwright.async_api import Page, expect

from tests.browser.axe import assert_accessible
from tests.browser.school import School, open_school
from tests.browser.teaching import button


async def signed_in_as(name: str, school: School, site_url: str) -> Page:
    page = (await school.tab()).page
    await page.goto(f"{site_url}/teach")
    await page.get_by_role("link", name="Sign in with your staff account").click()
    await page.get_by_label("Account").fill(name)
    await button(page, "Continue").click()
    await expect(page.get_by_text(f"Signed in as {name} Moreno")).to_be_visible()
    return page


async def room_cookies(page: Page) -> list[str]:
    return [cookie["name"] for cookie in await page.context.cookies() if cookie["path"] == "/api/remembered"]


async def test_a_teacher_finds_their_room_on_another_device(chromium_path, staff_site, device):
    opened = (await (await device("Listed")).post("/api/rooms", json={})).raise_for_status().json()
    async with open_school(chromium_path, staff_site.url) as school:
        school.own_hosts.add("127.0.0.1")
        teacher = await signed_in_as("Listed", school, staff_site.url)
        await teacher.get_by_role("link", name=opened["code"]).click()
        await expect(teacher.locator(".room-code")).to_have_text(opened["code"])
        wall = await teacher.context.new_page()
        await wall.goto(teacher.url)
        await expect(wall.locator(".room-code")).to_have_text(opened["code"])
        await teacher.get_by_role("link", name="Your rooms").click()
        async with teacher.expect_response(lambda answer: '"token"' in (answer.request.post_data or "")):
            await button(teacher, "Open a room").click()
        await teacher.get_by_role("link", name="Your rooms").click()
        assert len(await room_cookies(teacher)) == 1
        await button(teacher, "Sign out").click()
        await expect(wall.get_by_text("This browser has been signed out of this room")).to_be_visible(timeout=10_000)
        await expect(teacher.get_by_role("link", name="Sign in with")).to_be_visible()
        await expect(teacher.locator(".own-rooms")).to_have_count(0)
        assert await room_cookies(teacher) == []
        await assert_accessible(teacher)

        operator = await signed_in_as("Operator", school, staff_site.url)
        await expect(operator.get_by_text("This account may not open rooms")).to_be_visible()
        await expect(button(operator, "Open a room")).to_have_count(0)
        await assert_accessible(operator)

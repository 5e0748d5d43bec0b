"""What a shared device keeps and forgets, and how its open screens follow the end of a lesson."""

import json
import re

from playwright.async_api import Page, expect

from tests.browser.school import CHROMEBOOK, embedded_only
from tests.browser.teaching import button, press_and_answer

pytestmark = embedded_only

ARABIC_KEYS = dict(zip("QWRTPSDFGHJKLZXCVNMYB", [*"ضصقفحسيبلاتنمئءؤرىةغ", "لا"], strict=True))


async def type_in_arabic(page: Page, label: str, letters: str):
    await page.get_by_label(label).last.focus()
    keyboard = await page.context.new_cdp_session(page)
    for letter in letters:
        key = {"key": ARABIC_KEYS[letter], "code": f"Key{letter}", "text": ARABIC_KEYS[letter]}
        await keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", **key})


async def test_a_code_is_typed_on_an_arabic_keyboard_and_back_leads_to_the_seat(school):
    classroom, ada = await school.classroom(), await school.tab()
    await ada.page.goto("/")
    await type_in_arabic(ada.page, "Room code", classroom.code)
    await ada.page.get_by_label("Your real first name").fill("Ada")
    await ada.button("Join").click()
    await expect(ada.page.locator(".waiting")).to_be_visible()

    await ada.page.go_back()
    await ada.button("I'm someone else").click()
    await expect(ada.page.get_by_label("Room code")).to_be_empty()
    await ada.page.reload()
    await ada.button("I'm Ada").click()
    await classroom.start()
    await ada.seated()
    await ada.page.go_back()
    await ada.place("1", "e10")
    await expect(ada.played).to_have_count(2)
    await expect(ada.page).to_have_url(f"/room/{classroom.code}")


async def test_screens_show_a_closed_rooms_podiums_and_then_drop_its_names(school):
    classroom = await school.classroom(table_size=2)
    ada, polling, asleep = [await school.tab() for _ in range(3)]
    await polling.page.route_web_socket("**/api/live", lambda socket: socket.close())
    for tab, name in [(ada, "Ada"), (polling, "Ben")]:
        await tab.join(classroom, name)
    await classroom.start()
    await asleep.join(classroom, "Zoe")
    await asleep.page.goto("/check")
    pages = [ada.page, polling.page, await school.projector(classroom)]
    await classroom.play_on(moves=2)

    await classroom.call("DELETE", f"/api/rooms/{classroom.code}")
    for page in pages:
        await expect(page.locator(".podium")).to_contain_text("Ada")
    await classroom.call("DELETE", f"/api/rooms/{classroom.code}/names")
    for page in pages:
        await expect(page.locator(".podium")).to_contain_text("Purple")
    await asleep.page.goto(f"/join/{classroom.code}")
    await expect(asleep.page.get_by_label("Your real first name")).to_be_visible()
    for page in [*pages, asleep.page]:
        kept = await page.evaluate("JSON.stringify([localStorage, sessionStorage, document.title])")
        assert re.findall(r"\b(?:Ada|Ben|Zoe)\b", kept + await page.locator("#app").inner_text()) == []


async def test_a_teachers_room_outlasts_local_storage_until_it_is_forgotten(school):
    classroom = await school.classroom()
    await classroom.join("Ada", "Ben")
    await classroom.start()
    # This browser has the room in local storage alone, as the first release left it.
    page = await school.projector(classroom)
    async with page.expect_response("**/api/remembered"):
        await page.reload()
    assert await page.evaluate("document.cookie") == ""
    await page.evaluate("localStorage.clear()")
    await page.reload()
    await expect(button(page, "Pause all")).to_be_visible()

    rooms = await page.context.new_page()
    await rooms.goto("/teach")
    await classroom.call("POST", f"/api/rooms/{classroom.code}/save")
    await rooms.set_viewport_size(CHROMEBOOK["viewport"])
    await expect(rooms.get_by_role("link", name="Saved until")).to_be_in_viewport(ratio=1)
    async with rooms.expect_response(lambda answer: classroom.code in forgotten_by(answer.request)):
        await press_and_answer(rooms, "Forget on this computer", "Forget it")
    await expect(page.get_by_role("link", name="Add this device, or recover a room")).to_be_visible()
    assert await page.context.cookies() == []
    assert classroom.teacher not in await rooms.evaluate("JSON.stringify(localStorage)")


def forgotten_by(request) -> list[str]:
    return json.loads(request.post_data)["forget"] if request.url.endswith("/api/remembered") else []

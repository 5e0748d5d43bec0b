"""A finger previews, and only Place confirms."""

import pytest
from playwright.async_api import expect

from tests.browser.school import IPAD, PHONE, PHONE_ON_ITS_SIDE, embedded_only
from tests.browser.tab import Tab

pytestmark = embedded_only


async def drag(tab: Tab, start: tuple[float, float], end: tuple[float, float]):
    """Playwright can only tap, so this speaks to Chromium's own touch screen."""
    screen = await tab.page.context.new_cdp_session(tab.page)
    for step in range(6):
        x, y = (near + (far - near) * step / 5 for near, far in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    await screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("screen", [IPAD, PHONE], ids=["ipad", "phone"])
async def test_a_long_piece_is_turned_at_the_edge_dragged_and_confirmed(school, screen):
    classroom, ada = await school.duo(screen)
    await ada.may_place()
    await ada.piece("I5").tap()
    await ada.page.touchscreen.tap(*await ada.centre_of("a14"))
    await expect(ada.preview).to_have_attribute("data-cells", "a14,b14,c14,d14,e14")
    await ada.button("Turn").tap()
    await expect(ada.preview).to_have_attribute("data-cells", "a10,a11,a12,a13,a14")
    await ada.button("Flip").tap()

    # Held by its end, the piece doesn't jump to put its middle under the finger.
    await drag(ada, await ada.centre_of("a10"), await ada.centre_of("e9"))
    await expect(ada.preview).to_have_attribute("data-cells", "e9,e10,e11,e12,e13")
    await ada.page.touchscreen.tap(*await ada.centre_of("e10"))
    await expect(ada.preview).to_have_attribute("data-cells", "e8,e9,e10,e11,e12")
    await expect(ada.preview).to_have_attribute("data-state", "fits")
    assert (await classroom.table())["moves"] == []

    await ada.button("Place").tap()
    await expect(ada.played).to_have_attribute("data-cells", "e8,e9,e10,e11,e12")


@pytest.mark.main_story
async def test_a_piece_is_dragged_from_the_tray_and_rides_above_the_finger(school):
    _, ada = await school.duo(IPAD)
    piece = await ada.piece("I3").bounding_box()
    await drag(ada, (piece["x"] + piece["width"] / 2, piece["y"] + piece["height"] / 2), await ada.centre_of("e9"))
    await expect(ada.preview).to_have_attribute("data-cells", "d10,e10,f10")
    await expect(ada.played).to_have_count(0)


async def test_a_drag_from_the_tray_reaches_the_top_and_bottom_rows_on_every_screen(school):
    _, ada = await school.duo(PHONE)
    for screen in (PHONE, PHONE_ON_ITS_SIDE, IPAD):
        await ada.page.set_viewport_size(screen["viewport"])
        for part in (ada.board, ada.page.locator(".tray"), ada.button("Place")):
            await expect(part).to_be_in_viewport(ratio=1)
        for cell in ("a1", "n14", "g1"):
            await ada.piece("1").tap()
            piece = await ada.piece("1").bounding_box()
            await drag(ada, (piece["x"] + 10, piece["y"] + 10), await ada.centre_of(cell))
            await expect(ada.preview).to_have_attribute("data-cells", cell)

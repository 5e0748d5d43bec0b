"""What pages weigh, and how they fit their screens."""

import pytest
from playwright.async_api import Page, expect

from tests.browser.classroom import NAMES
from tests.browser.listener import Listener
from tests.browser.school import CHROMEBOOK, IPAD, PHONE, embedded_only

pytestmark = embedded_only

FIRST_LOAD_BYTES = 200_000
OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
}"""
OUT_OF_SIGHT = """elements => elements.filter(element => {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    return width === 0 || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map(element => element.outerHTML)"""
TRANSFERRED = "performance.getEntries().map(entry => entry.transferSize ?? 0).reduce((sum, size) => sum + size)"


async def assert_game_fits(page: Page, pieces: int, colours: int):
    await expect(page.locator("[data-piece]")).to_have_count(pieces)
    await expect(page.locator(".piece-left")).to_have_count(pieces * colours)
    for screen in (PHONE, IPAD, CHROMEBOOK):
        await page.set_viewport_size(screen["viewport"])
        # Pieces are laid out again on the frame after a resize.
        await page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert (await page.evaluate(OVERFLOW))["across"] == 0
        if screen is not PHONE:
            assert (await page.evaluate(OVERFLOW))["down"] == 0
            parts = page.locator("[data-cell], [data-piece], .piece-left, .hand-controls button, .seat-points")
            assert await parts.evaluate_all(OUT_OF_SIGHT) == []
        else:
            assert await page.locator("[data-cell], .hand-controls button").evaluate_all(OUT_OF_SIGHT) == []


@pytest.mark.parametrize(
    ("game", "size", "pieces", "colours"), [("classic", 4, 21, 4), ("classic", 2, 21, 2), ("trigon", 2, 22, 4)]
)
async def test_the_board_and_every_piece_fit_without_scrolling(school, game, size, pieces, colours):
    classroom = await school.classroom(game=game, table_size=size, turn_seconds=600)
    tab = await school.tab()
    players = await classroom.join(*["W" * 20] * size)
    await classroom.start()
    await tab.return_to(classroom, players[0])
    await assert_game_fits(tab.page, pieces, colours)


async def test_the_practice_board_fits_while_waiting(school):
    tab = await school.tab()
    await tab.join(await school.classroom(), "W" * 20)
    await assert_game_fits(tab.page, pieces=21, colours=4)


async def test_a_class_of_thirty_and_its_podiums_fit_on_the_projector(school):
    classroom = await school.classroom()
    await classroom.join(*NAMES)
    teacher = await school.projector(classroom)
    await expect(teacher.locator(".filling bdi")).to_have_count(30)
    await expect(teacher.locator(".qr-code")).to_be_visible()
    assert await teacher.evaluate(OVERFLOW) == {"across": 0, "down": 0}
    await classroom.start()
    await classroom.open_every_game()
    await classroom.end()
    await expect(teacher.locator(".podium")).to_have_count(8)
    assert await teacher.locator(".podium").evaluate_all(OUT_OF_SIGHT) == []


@pytest.mark.main_story
async def test_the_first_load_has_rules_pieces_and_practice_in_under_200_kb(school, record_property):
    tab = await school.tab()
    await tab.page.goto("/")
    await expect(tab.page.locator(".rule .board")).to_have_count(6)
    await expect(tab.page.locator(".gallery li")).to_have_count(21)
    await tab.may_place()
    assert await tab.page.evaluate(
        "document.fonts.ready.then(fonts => [...fonts].some(font => font.status === 'loaded'))"
    )
    transferred = await tab.page.evaluate(TRANSFERRED)
    record_property("first_load_bytes", transferred)
    assert 0 < transferred < FIRST_LOAD_BYTES


async def test_the_home_pages_practice_board_is_silent_until_it_is_used(school):
    tab = await school.tab()
    listener = await Listener.at(tab.page)
    await tab.page.goto("/")
    await tab.may_place()
    assert await listener.heard() == []
    await tab.piece("1").click()
    await tab.page.keyboard.press("n")
    await tab.button("Place").click()
    await listener.hears("Your turn!")


async def test_a_mistyped_address_shows_a_person_the_home_page_and_a_program_an_error(school):
    page = (await school.tab()).page
    for path in ("/BCDFGH", "/teacher/7b", "/teach.htm"):
        assert (await page.goto(path)).status == 404
        await expect(page.get_by_label("Room code")).to_be_visible()
        assert (await school.http.get(path)).json()["code"] == "not_found"
    assert (await school.http.get("/api/nothing", headers={"Accept": "text/html"})).json()["code"] == "not_found"


async def test_a_landing_piece_is_animated_unless_motion_is_unwelcome(school):
    _, ada = await school.duo()
    await ada.place("1", "e10")
    await expect(ada.played).to_have_css("animation-name", "none")
    await ada.page.emulate_media(reduced_motion="no-preference")
    await expect(ada.played).to_have_css("animation-name", "land")


async def test_the_api_documentation_is_shown_with_nothing_from_other_sites(school):
    page = (await school.tab()).page
    await page.goto("/docs")
    # Swagger UI draws only the part of a long list that is in view.
    await page.locator('[data-path^="/api/"]').first.click()
    await expect(page.get_by_role("button", name="Try it out")).to_be_visible()

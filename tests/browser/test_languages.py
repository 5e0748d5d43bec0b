"""English, Spanish and Arabic, and finding one's way by keyboard."""

from playwright.async_api import expect

from tests.browser.classroom import NAMES
from tests.browser.languages import assert_usable_by_all, switch_language
from tests.browser.school import CHROMEBOOK, IPAD, PHONE, PHONE_ON_ITS_SIDE, embedded_only
from tests.browser.test_pages import OVERFLOW

pytestmark = embedded_only

CUT = "parts => parts.filter(part => part.scrollWidth > part.clientWidth).map(part => part.textContent)"
FETCHED = "performance.getEntriesByType('resource').map(entry => entry.name.split('/').pop()).join(' ')"


async def test_the_browser_picks_the_language_until_the_child_does(school):
    page = (await school.tab(locale="es-MX")).page
    await page.goto("/")
    await expect(page.get_by_role("heading", name="Únete a tu clase")).to_be_visible()
    await expect(page.locator("optgroup")).to_have_attribute("label", "Traducido por un modelo de IA")
    fetched = await page.evaluate(FETCHED)
    assert " es-" in fetched
    assert " ar-" not in fetched
    assert "TeacherScreen" not in fetched

    await switch_language(page, "ar")
    await page.reload()
    await expect(page).to_have_title("انضم إلى صفّك · Kittycorner")
    await expect(page.locator("html")).to_have_attribute("dir", "rtl")
    await expect(page.locator(".gallery li")).to_have_count(21)
    await assert_usable_by_all(page)

    await page.get_by_role("link", name="Skip to the main part").press("Enter")
    await expect(page.get_by_role("main")).to_be_focused()
    await page.get_by_role("link", name="Connection test").press("Enter")
    await expect(page.get_by_role("heading", name="Connection test")).to_be_visible()
    await expect(page.get_by_role("main")).to_be_focused()


async def test_switching_in_mid_game_keeps_the_piece_in_hand_even_when_a_language_fails_to_load(school):
    _, ada = await school.duo()
    await ada.may_place()
    await ada.piece("1").click()
    await ada.hover("e10")
    await ada.page.route("**/es-*.json", lambda route: route.abort())
    await ada.page.get_by_label("Language").select_option("es")
    await expect(ada.page.get_by_role("alert").filter(has_text="That language didn't load")).to_be_visible()
    await expect(ada.page.get_by_label("Language")).to_have_value("en")

    await switch_language(ada.page, "ar")
    await expect(ada.banner).to_contain_text("دورك!")
    await expect(ada.piece("1")).to_have_attribute("aria-pressed", "true")
    assert (await ada.centre_of("a1"))[0] < (await ada.centre_of("n1"))[0]
    await ada.click("e10")
    await expect(ada.played).to_have_attribute("data-cells", "e10")


async def test_the_spanish_banner_and_seats_show_a_long_name_whole(school):
    name = "María Guadalupe Fernández de la Cruz Paz"
    classroom = await school.classroom(table_size=2)
    _, ben = await classroom.join(name, "Ben")
    await classroom.start()
    tab = await school.tab(locale="es-MX")
    await tab.return_to(classroom, ben)
    await expect(tab.banner).to_contain_text(f"Turno de {name}")
    for screen in (PHONE, PHONE_ON_ITS_SIDE, IPAD, CHROMEBOOK):
        await tab.page.set_viewport_size(screen["viewport"])
        assert await tab.page.locator(".turn-banner h2, .seat-name").evaluate_all(CUT) == []
        await expect(tab.board).to_be_in_viewport(ratio=1)


async def test_a_class_of_thirty_fits_on_an_arabic_projector(school):
    classroom = await school.classroom()
    await classroom.join(*NAMES)
    teacher = await school.projector(classroom, locale="ar-EG")
    await expect(teacher.get_by_role("heading", name="حضر 30 لاعبًا")).to_be_visible()
    await expect(teacher.locator(".room-code")).to_have_css("direction", "ltr")
    assert await teacher.evaluate(OVERFLOW) == {"across": 0, "down": 0}
    await classroom.start()
    await classroom.open_every_game()
    await classroom.end()
    await expect(teacher.locator(".standings li")).to_have_count(8)
    assert (await teacher.evaluate(OVERFLOW))["across"] == 0

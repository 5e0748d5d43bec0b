"""A teacher picks the game for each round."""

from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.school import embedded_only
from tests.browser.teaching import button


@embedded_only
async def test_the_tables_are_shown_before_start_and_results_can_be_counted_as_printed(school):
    classroom = await school.classroom(table_size=3)
    await classroom.join("Ada", "Ben", "Cy", "Di", "Ed")
    page = await school.projector(classroom)
    planned, game = page.locator(".next-sizes"), page.get_by_role("combobox", name="Game")

    await game.select_option("junior")
    await expect(page.get_by_text("has no form for 3 players")).to_be_visible()
    await expect(planned).to_contain_text("3 tables of 2")
    await expect(page.get_by_text("The computer takes the seat that is left over.")).to_have_count(1)

    await game.select_option("3d")
    await page.get_by_role("combobox", name="Board").select_option("pyramid")
    await expect(planned).to_contain_text("Pyramid", ignore_case=True)

    await game.select_option("classic")
    await expect(page.get_by_text("Trigon is the fairest game for three.")).to_be_visible()
    await page.get_by_label("two colours each").check()
    await page.get_by_label("share the fourth colour").check()
    await assert_accessible(page)
    await button(page, "Start").click()
    await expect(page.locator(".start-bar")).to_have_count(0)
    assert [(await classroom.table(number))["variant"] for number in (1, 2)] == ["classic_3", "classic_2"]

    await classroom.play(await classroom.table(2), ["a20", "b20"])
    await classroom.end()
    pair = page.locator(".podium-card").nth(1).locator(".step-block span")
    await expect(pair).to_have_text(["2 points", "0 points"])
    await page.get_by_label("printed rules").check()
    await expect(pair).to_have_text(["-176 points", "-178 points"])

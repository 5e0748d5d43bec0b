"""The class's question on the projector, the desk and a child's screen, and looking back at a game."""

import pytest
from playwright.async_api import expect

from kittycorner.domain.question.ready_made import ready_made_positions
from tests.browser.axe import assert_accessible
from tests.browser.languages import assert_usable_by_all
from tests.browser.school import embedded_only
from tests.browser.teaching import button, open_desk

pytestmark = embedded_only


@pytest.mark.parametrize("has_socket", [True, False], ids=["socket", "polling"])
async def test_a_question_in_a_paused_round(school, has_socket):
    ada = await school.tab()
    if not has_socket:
        await ada.page.route_web_socket("**/api/live", lambda socket: socket.close())
    classroom, ada = await school.duo(tab=ada)
    made, duo = ready_made_positions()["duo-block"], await school.variant("duo")
    projector, desk = await school.projector(classroom), await open_desk(school, classroom)

    await button(projector, "Teach").click()
    await projector.get_by_role("button", name="Block Duo").click()
    await projector.get_by_label("Your own question").fill("<b>Stop</b> them!")
    await assert_accessible(projector)
    await button(projector, "Put it on every screen").click()
    await button(projector, "Pause and ask").click()

    await expect(ada.page.get_by_role("heading", level=1)).to_have_text("<b>Stop</b> them!")
    for cells in (made.tempting, made.best.cells):
        await ada.play(duo, list(cells))
        await expect(ada.page.locator(".shown-move")).to_have_attribute("data-cells", ",".join(cells))
    await ada.page.reload()
    await expect(ada.advice).to_contain_text("Your answer is in!")
    await expect(projector.get_by_text("1 of 2 answered")).to_be_visible()
    await expect(projector.locator(".question-answers, .shown-move, .heat-map")).to_have_count(0)
    await expect(desk.locator(".desk-answerers")).to_contain_text("Ada")
    if has_socket:
        await assert_usable_by_all(ada.page)
        await assert_accessible(desk)

    await button(desk, "Show the answers").click()
    for page in (projector, ada.page):
        await expect(page.locator("[data-heat]")).to_have_count(len(made.best.cells))
    await expect(projector.get_by_role("main")).not_to_contain_text("Ada")
    await button(projector, "1 answer").click()
    await expect(ada.page.get_by_text("That's your answer!")).to_be_visible()
    await button(projector, "Computer's move").click()
    await expect(ada.page.locator(".question-caption")).to_contain_text("This move blocks")
    if has_socket:
        await assert_usable_by_all(projector)

    await button(desk, "Resume all").click()
    await expect(ada.banner).to_be_visible()
    await expect(projector.locator(".question")).to_have_count(0)


async def test_a_child_looks_back_and_the_teacher_asks_the_class_about_it(school):
    classroom, ada = await school.duo()
    table, duo = await classroom.play_on(), await school.variant("duo")
    await button(ada.page, "Look back").click()
    await expect(ada.page.locator(".review-sentence")).to_contain_text("Well played!")
    await button(ada.page, "Next").click()
    await assert_usable_by_all(ada.page)
    better = await ada.page.locator('.shown-move[data-side="better"]').get_attribute("data-cells")
    await button(ada.page, "Try it again").click()
    await ada.play(duo, better.split(","))
    await expect(ada.advice).to_contain_text("as good as the computer's move")
    await button(ada.page, "Back to the tips").click()
    await expect(ada.page.get_by_label("Tip 1")).to_be_checked()
    await classroom.call("PUT", f"/api/rooms/{classroom.code}/task", {"task": "fill-cat"})
    await expect(ada.page.locator(".coach")).to_contain_text("Fill the cat")

    projector = await school.projector(classroom)
    await button(projector, "Teach").click()
    await expect(projector.locator(".suggested-positions button")).to_have_count(3)
    await projector.get_by_label("Reviews").check()
    await button(projector, "Round 1, table 1 Ada Ben").click()
    await button(projector, "Next").click()
    await expect(projector.locator('.shown-move[data-side="better"]')).to_have_attribute("data-cells", better)
    await expect(projector.get_by_role("dialog")).not_to_contain_text("Ada")
    await assert_accessible(projector)
    await button(projector, "Ask the class").click()
    await button(projector, "Put it on every screen").click()
    await expect(ada.page.get_by_role("heading", name="Where would you play?")).to_be_visible()

    await button(projector, "End the question").click()
    await button(projector, "Replays").click()
    await button(projector, "Round 1, table 1 Ada Ben").click()
    await projector.get_by_role("slider").fill(str(len(table["moves"]) - 1))
    await button(projector, "Ask the class").click()
    await button(projector, "Put it on every screen").click()
    await expect(ada.played).to_have_count(len(table["moves"]) - 1)


async def test_study_gives_a_reason_and_can_ask_the_class(school):
    classroom, ada = await school.duo()
    await classroom.end()
    page = await school.projector(classroom)
    await page.goto("/study")
    game = b"(;GM[Blokus Duo];B[e10];W[j5,i6,j6,h7,i7])"
    await page.locator("input[type=file]").set_input_files(
        {"name": "a.blksgf", "mimeType": "text/plain", "buffer": game}
    )
    await page.get_by_label("Analysis").check()
    await page.locator(".analysis-findings li button").first.click()
    await expect(page.locator(".analysis-advice strong")).to_contain_text("This move")
    await button(page, "Ask the class").click()
    await button(page, "Put it on every screen").click()
    await expect(page.get_by_text("0 of 2 answered")).to_be_visible()
    await expect(ada.page.get_by_text("Orange to play")).to_be_visible()

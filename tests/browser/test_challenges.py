"""A child picks a challenge, misses it, tries again and solves it."""

from playwright.async_api import expect

from kittycorner.domain.challenges import challenges
from tests.browser.axe import assert_accessible
from tests.browser.school import embedded_only
from tests.browser.teaching import button
from tests.challenges.trying import solving

pytestmark = embedded_only


async def test_a_challenge_is_missed_then_solved_across_a_reload(school):
    challenge, duo = challenges()["only-move-1"], await school.variant("duo")
    tab = await school.tab()
    page, card = tab.page, tab.page.locator(f'li a[href="/challenges/{challenge.id}"]')
    await page.goto("/challenges")
    await expect(page.locator(".challenge-stop")).to_have_count(8)
    await assert_accessible(page)
    await page.get_by_role("link", name="Win the game").click()
    await expect(page.locator(".miniature svg")).to_have_count(14)
    await assert_accessible(page)
    await card.click()
    await expect(page.locator(".goal-words")).to_have_text("Only one move wins. Find it, then win the game.")

    position = challenge.opening
    await tab.play(duo, next(move for move in position.legal_moves(challenge.colour) if move != challenge.key))
    await expect(page.locator(".challenge-outcome")).to_contain_text("That isn't the move that wins.")
    await assert_accessible(page)
    await tab.button("Try again").click()
    await expect(tab.played).to_have_count(len(challenge.setup))

    await tab.play(duo, challenge.key)
    await page.reload()
    await expect(page.locator(".goal-words")).to_have_text("That's the move! Now win the game.")
    await assert_accessible(page)
    result, my_turn = page.locator(".challenge-outcome"), page.locator('[data-may-place="true"]')
    while await result.count() == 0:
        await tab.play(duo, solving(challenge)(await position_on(tab, position)))
        await expect(result.or_(my_turn)).to_be_visible()
    await expect(result.get_by_role("heading")).to_have_text("Solved!")
    await expect(page.locator(".recovery-offer")).to_be_visible()
    await assert_accessible(page)

    await page.get_by_role("link", name="Next challenge").click()
    await expect(page.get_by_role("heading", name="Win the game 3")).to_be_visible()
    await page.get_by_role("link", name="Win the game").click()
    await expect(card.get_by_role("img", name="Solved")).to_be_visible()
    await expect(page.locator(".challenge-tick")).to_have_count(1)


async def test_the_path_starts_with_a_star_and_a_miss_gets_a_hint(school):
    challenge, duo = challenges()["centre-1"], await school.variant("duo")
    tab = await school.tab()
    page, result = tab.page, tab.page.locator(".challenge-outcome")
    await page.goto("/challenges")
    await page.get_by_role("link", name="Play: Reach the centre 1").click()
    await expect(page.locator(".play-board [data-star]")).to_have_count(len(challenge.stars))
    await assert_accessible(page)
    moves = challenge.opening.legal_moves(challenge.colour)
    await tab.play(duo, next(move for move in moves if set(move).isdisjoint(challenge.stars)))
    await expect(result).to_contain_text("That piece doesn't cover a star.")
    await tab.button("Give me a hint").click()
    await expect(result.locator(".named-piece")).to_be_visible()
    await assert_accessible(page)
    await tab.button("Try again").click()
    await expect(tab.played).to_have_count(len(challenge.setup))
    await tab.play(duo, challenge.answer)
    await expect(result).to_contain_text("You got to the centre!")


async def test_the_teacher_finds_a_challenge_by_theme_and_the_class_sees_its_stars(school):
    classroom = await school.classroom()
    ada, projector = await school.tab(), await school.projector(classroom)
    await ada.join(classroom, "Ada")
    await button(projector, "Teach").click()
    await projector.get_by_text("Challenges", exact=True).click()
    await button(projector, "Block").click()
    await expect(projector.locator(".challenge-picker-card")).to_have_count(24)
    await assert_accessible(projector)
    await projector.get_by_role("button", name="Block 3 ").click()
    await projector.locator(".ask-form").get_by_role("button").click()
    for page in (ada.page, projector):
        await expect(page.locator("[data-star]")).to_have_count(len(challenges()["block-3"].stars))
        await expect(page.get_by_role("heading", name="reach a star next turn")).to_be_visible()


async def position_on(tab, position):
    await tab.may_place()
    for piece in (await tab.played.all())[len(position.moves) :]:
        position = position.play(position.to_play, (await piece.get_attribute("data-cells")).split(","))
    return position

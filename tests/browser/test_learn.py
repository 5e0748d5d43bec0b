"""Learning alone: the guided game, the explorer and the activities."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.learning import be_shown_every_step, coach, draw, find_every_shape
from tests.browser.school import PHONE, embedded_only
from tests.browser.teaching import scrolls
from tests.learning.solutions import solution_to

pytestmark = embedded_only


async def puzzle_of(school, activity_id):
    return next(one["puzzle"] for one in (await school.http.get("/api/activities")).json() if one["id"] == activity_id)


async def test_a_newcomer_learns_classic_from_the_home_page_with_the_mouse(school):
    tab = await school.tab()
    classic = await school.variant("classic")
    start, touch, refused, turn, flip, block = (await school.http.get("/api/guides/classic")).json()["steps"]
    await tab.page.goto("/")
    await tab.page.get_by_role("link", name="Learn", exact=True).click()
    await expect(tab.page.get_by_role("link", name="Fill the cat")).to_be_visible()
    await assert_accessible(tab.page)
    await tab.page.get_by_role("link", name="Show me how").click()
    await expect(coach(tab)).to_contain_text("Cover your starting circle")
    await assert_accessible(tab.page)
    await tab.play(classic, start["cells"])

    await tab.place(touch["pieces"][0], "j10")
    await expect(coach(tab)).to_contain_text("has to touch a corner of your own colour")
    await tab.play(classic, touch["cells"])

    await tab.may_place()
    await tab.aim(classic, refused["cells"])
    await tab.page.mouse.down()
    await tab.page.mouse.up()
    await expect(coach(tab)).to_contain_text("can't touch each other along a side")
    await expect(tab.board.locator(".fault").first).to_be_visible()
    await assert_accessible(tab.page)
    await tab.page.keyboard.press("Enter")
    await expect(coach(tab)).to_contain_text("Turn it to fit")
    await expect(tab.piece(turn["pieces"][0])).to_be_focused()

    await tab.page.reload()
    for step, press in ((turn, "Turn"), (flip, "Flip")):
        await tab.piece(step["pieces"][0]).click()
        await expect(coach(tab)).to_contain_text(f"Press {press}")
        await tab.button(press).click()
        await expect(coach(tab)).to_contain_text("Put it on the gold shape")
        await tab.play(classic, step["cells"])
    await expect(coach(tab)).to_contain_text("Now block Yellow!")
    await assert_accessible(tab.page)
    await tab.play(classic, block["cells"])
    await expect(coach(tab)).to_contain_text("You're ready to play!")
    await assert_accessible(tab.page)
    await tab.page.get_by_role("link", name="Play the computer").click()
    await expect(tab.page.get_by_text("Classic · Level")).to_be_visible()


@pytest.mark.parametrize("variant", ["nexos", "callisto", "3d_tower_4"])
async def test_games_with_other_rules_can_be_learnt_on_a_phone(school, variant):
    tab = await school.tab(PHONE)
    await tab.page.goto(f"/learn/game/{variant}")
    await tab.page.locator(".tray button:enabled").tap()
    await expect(coach(tab)).to_contain_text("Put it on the gold shape. Then press Place.")
    await assert_accessible(tab.page)
    assert await scrolls(tab.page) == {"across": False, "down": False}
    await be_shown_every_step(tab)


async def test_the_explorer_shows_each_fact_by_moving_the_piece(school):
    tab = await school.tab()
    page, words = tab.page, tab.page.locator(".explorer-words")
    await page.goto("/learn/pieces")
    await page.get_by_role("radio", name="Piece T5,").check()
    await tab.button("Perimeter 12").click()
    await expect(page.locator(".counted")).to_have_count(12)
    await assert_accessible(page)
    await tab.button("Mirror lines 1").click()
    await tab.button("Flip over the level line").click()
    await expect(words).to_contain_text("It doesn't fit")
    await assert_accessible(page)
    await tab.button("Flip over the upright line").click()
    await expect(words).to_contain_text("that's a mirror line")
    await page.get_by_role("radio", name="Piece Z5,").check()
    await tab.button("Turning symmetry 2").click()
    for said in ("Turned 90°: it doesn't fit", "Turned 180°: it fits"):
        await tab.button("Turn").click()
        await expect(words).to_contain_text(said)
    await tab.button("Orientations 4").click()
    await tab.button("Flipped, and turned 90°").click()
    await expect(page.locator('.explorer-way[aria-pressed="true"]')).to_have_count(1)
    await assert_accessible(page)
    await page.get_by_role("radio", name="3D").check()
    await expect(page.get_by_text("Surface area")).to_be_visible()
    await assert_accessible(page)


async def test_a_shape_found_twice_is_named_and_the_solution_gets_a_tick(school):
    tab = await school.tab()
    await tab.page.goto("/learn/activities/find-tetrominoes")
    await draw(tab, ["a1", "b1", "c1", "a2"])
    await expect(coach(tab)).to_contain_text("A new one! 4 more to find.")
    await tab.page.reload()
    await draw(tab, ["b1", "b2", "b3", "c3"])
    await expect(coach(tab)).to_contain_text("You have that one, turned.")
    await assert_accessible(tab.page)

    await tab.page.goto("/learn/activities/find-pentominoes")
    await tab.button("a5").focus()
    for key in ("Space", "ArrowRight", "ArrowDown", "Space"):
        await tab.page.keyboard.press(key)
    await expect(tab.button("b4")).to_have_attribute("aria-pressed", "true")
    await tab.button("Clear").click()
    await find_every_shape(tab, "find-pentominoes")
    await expect(coach(tab)).to_contain_text("You found all 12!")
    await assert_accessible(tab.page)
    await tab.page.get_by_role("link", name="Back to Learn").click()
    await expect(tab.page.get_by_role("link", name="Find the 12 pentominoes Solved")).to_be_visible()


async def test_a_wrongly_sorted_piece_comes_back(school):
    tab = await school.tab()
    groups = solution_to("sort-mirrors").groups
    names = ["No mirror line", "Has a mirror line"]
    await tab.page.goto("/learn/activities/sort-mirrors")
    for piece, group in groups.items():
        await expect(tab.page.locator(".tester")).to_have_attribute("data-piece", piece)
        await tab.button(names[1 if piece == "Z4" else group]).click()
    await tab.button("Check").click()
    await expect(coach(tab)).to_contain_text("1 piece is in the wrong group")
    await expect(tab.page.locator(".tester")).to_have_attribute("data-piece", "Z4")
    await tab.button("Flip over the upright line").click()
    await assert_accessible(tab.page)
    await tab.button(names[0]).click()
    await tab.button("Check").click()
    await expect(coach(tab)).to_contain_text("Every piece is in the right group!")


async def test_pieces_are_laid_picked_up_again_and_measured(school):
    tab = await school.tab()
    puzzle = await puzzle_of(school, "perimeter-two")
    await tab.page.goto("/learn/activities/perimeter-two")
    await tab.play(puzzle, ["a1", "b1", "c1", "a2"])
    await tab.play(puzzle, ["d1", "e1", "f1", "d2", "e2"])
    await expect(coach(tab)).to_contain_text("The perimeter is 18. It can be smaller!")
    await assert_accessible(tab.page)
    await tab.click("e2")
    await expect(tab.played).to_have_count(1)
    await tab.play(puzzle, ["b2", "c2", "a3", "b3", "c3"])
    await expect(coach(tab)).to_contain_text("The perimeter is 12. It can't be any smaller!")

    puzzle = await puzzle_of(school, "fill-cat")
    await tab.page.goto("/learn/activities/fill-cat")
    first, *rest = solution_to("fill-cat").shapes
    await tab.play(puzzle, first)
    await tab.board.focus()
    for _ in range(5):
        await tab.page.keyboard.press("ArrowDown")
    assert await tab.board.locator("[data-cursor]").get_attribute("data-cursor") in first
    await tab.page.keyboard.press("Enter")
    await expect(tab.played).to_have_count(0)
    await tab.page.keyboard.press("Enter")
    await expect(tab.played).to_have_count(1)
    await assert_accessible(tab.page)
    for cells in rest:
        await tab.play(puzzle, cells)
    await expect(coach(tab)).to_contain_text("No gaps!")

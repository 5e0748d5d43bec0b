"""Games against the computer."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.classroom import Classroom
from tests.browser.school import embedded_only
from tests.browser.tab import Tab

pytestmark = embedded_only

POLL_SECONDS = 0.05


@pytest.mark.main_story
async def test_a_practice_game_survives_a_reload_and_ends_on_a_podium(school):
    tab = await school.tab()
    await tab.page.goto("/practice")
    await tab.place("X", "b2")
    await expect(tab.advice).to_contain_text("dashed circle.")
    async with tab.page.expect_response(lambda answer: answer.status == 201) as answer:
        await tab.click("e10")
    game = await (await answer.value).json()
    await expect(tab.played).to_have_count(2)
    await tab.page.reload()
    await expect(tab.played).to_have_count(2)
    await expect(tab.page.locator(".seat-name")).to_have_text(["You", "Computer"])

    private = Classroom(school.http, game["code"], game["token"], {game["player_id"]: game["token"]})
    while (table := await private.table())["status"] == "playing":
        if table["to_move"] == game["player_id"]:
            await private.play(table)
        else:
            await asyncio.sleep(POLL_SECONDS)
    await expect(tab.page.locator(".finisher")).to_have_count(2)
    await expect(tab.page.get_by_role("link", name="See the turning points")).to_be_visible()
    await tab.button("Play again").click()
    await expect(tab.banner).to_contain_text("No pieces played yet")


async def begin(tab: Tab, *choices: str):
    await tab.button("New game").click()
    for choice in choices:
        await tab.page.get_by_role("dialog").get_by_label(choice, exact=True).first.check()
    await tab.button("Play").click()


async def place_by_keys(tab: Tab) -> str:
    """Plays the first piece in the tray, after a step aside and back. Returns what was said of its place."""
    await tab.may_place()
    await tab.page.locator("[data-piece]:enabled").first.focus()
    for key in ("Enter", "n"):
        await tab.page.keyboard.press(key)
    await expect(tab.preview).to_have_attribute("data-state", "fits")
    fit = await tab.previewed()
    await tab.page.keyboard.press("ArrowRight")
    assert await tab.previewed() != fit
    await tab.page.keyboard.press("ArrowLeft")
    assert await tab.previewed() == fit
    said = await tab.page.locator(".whereabouts").text_content()
    await tab.page.keyboard.press("Enter")
    return said


@pytest.mark.parametrize(
    ("game", "variant", "first", "name"),
    [
        ("Junior", "junior", "e10 f10 g10 e11", "Piece L4, 4 squares, 1 left"),
        ("Trigon", "trigon_2", "r4 s4 t4 u4 v4", "Piece I5, 5 triangles"),
        ("Nexos", "nexos_2", "f21 h21 i22", "Piece L3, 3 lines"),
        ("GembloQ", "gembloq_2", "n21 o21 p21 q21 n22 o22", "Piece 1.5, 1 gem and a half"),
        ("Callisto", "callisto_2", "d8", "Piece 1, 1 square, 1 left"),
    ],
)
async def test_every_game_is_played_by_mouse_by_keys_and_from_a_hint(school, game, variant, first, name):
    tab = await school.tab()
    await tab.page.goto("/practice")
    await begin(tab, game)
    drawn = await school.variant(variant)
    await expect(tab.page.locator("[data-piece]")).to_have_count(len(drawn["pieces"]))
    await tab.play(drawn, first.split())
    await expect(tab.played).to_have_count(2)
    if len(drawn["colours"]) == 4:
        await expect(tab.banner).to_have_text("Your turn! Red", use_inner_text=True)
    assert (await place_by_keys(tab)).startswith("Fits on ")
    await expect(tab.played).to_have_count(4)
    await expect(tab.button(name)).to_have_count(1)

    await tab.button("Hint").click()
    await expect(tab.advice).to_contain_text("Here's a good move.")
    await expect(tab.page.get_by_role("log")).to_contain_text("Hint: piece ")
    hinted = await tab.previewed()
    await tab.may_place()
    await tab.page.keyboard.press("Enter")
    await expect(tab.played.nth(4)).to_have_attribute("data-cells", ",".join(hinted))
    await tab.button("Undo").click()
    await expect(tab.played).to_have_count(4)


async def test_a_level_is_chosen_and_a_hint_that_fails_can_be_asked_for_again(school):
    tab = await school.tab()
    await tab.page.goto("/practice")
    await begin(tab, "Callisto", "1")
    problem = {"status": 409, "code": "stale_turn", "detail": ""}
    refusal = {"status": 409, "json": problem, "content_type": "application/problem+json"}
    await tab.page.route("**/hints", lambda route: route.fulfill(**refusal))
    await tab.button("Hint").click()
    await expect(tab.advice).to_have_text("That turn is over.")
    await tab.page.unroute("**/hints")

    await tab.place("1", "h8")
    await expect(tab.advice).to_have_text("A single square can't go in the centre.")
    await expect(tab.board.locator("[data-fault]")).to_have_attribute("data-fault", "h8")
    await tab.piece("X").click()
    await expect(tab.advice).to_have_text("Your first two pieces have to be single squares.")
    await tab.button("Rules").click()
    await expect(tab.page.locator(".rule .board")).to_have_count(6)
    await assert_accessible(tab.page)
    await tab.page.keyboard.press("Escape")

    await tab.button("Hint").click()
    await expect(tab.preview).to_have_attribute("data-state", "fits")
    async with tab.page.expect_response(lambda answer: answer.status == 201) as answer:
        await tab.button("Place").click()
    assert (await (await answer.value).json())["table"]["seats"][1]["level"] == 1


async def test_a_child_practises_while_waiting_until_the_class_game_takes_over(school):
    classroom = await school.classroom(game="trigon", table_size=2)
    ada = await school.tab()
    await ada.join(classroom, "Ada")
    await expect(ada.page.locator(".new-game")).to_contain_text("Trigon for 2")
    variant = await school.variant("trigon_2")
    await ada.play(variant, ["r4"])
    await expect(ada.played).to_have_count(2)
    await ada.button("How to play Trigon").click()
    await expect(ada.page.get_by_role("dialog")).to_contain_text("A tip counts too")

    await classroom.join("Ben")
    await classroom.start()
    await ada.seated()
    await expect(ada.page.get_by_role("dialog")).to_be_hidden()
    await expect(ada.played).to_have_count(0)

    # Trigon for two gives each child two colours, and the tray follows the one to play next.
    for moves, colour in [(0, "blue"), (2, "red"), (4, "blue")]:
        await expect(ada.played).to_have_count(moves)
        await expect(ada.page.locator(".table")).to_have_attribute("data-colour", colour)
        await ada.play(variant, await classroom.choose_move(await classroom.table()))
        await classroom.play_on(moves=1)

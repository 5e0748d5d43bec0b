"""The World Tour and rated games. A story's first move is made with the mouse, and the engine makes the rest."""

import asyncio

import pytest
from playwright.async_api import expect

from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.search import player
from tests.browser.classroom import Classroom
from tests.browser.languages import assert_usable_by_all
from tests.browser.school import PATIENCE_MS, PHONE, PHONE_ON_ITS_SIDE, embedded_only

pytestmark = embedded_only

POLL_SECONDS = 0.05
# Far enough above level 1 never to lose to it.
STRONG = 6


async def start(school, tab, button) -> Classroom:
    async with tab.page.expect_response(lambda answer: answer.url.endswith("/games") and answer.status == 201) as sent:
        await tab.button(button).click()
    game = await (await sent.value).json()
    return Classroom(school.http, game["code"], game["token"], {game["players"][0]: game["token"]})


async def best_move(table) -> list[str]:
    position = Position.start(VARIANTS[table["variant"]])
    for move in table["moves"]:
        position = position.place(move["colour"], move["cells"])
    return list(await asyncio.to_thread(player.choose_move, position, table["colour_to_move"], level=STRONG, seed=1))


async def play_to_win(game: Classroom):
    while (table := await game.table())["status"] == "playing":
        if table["to_move"] in game.tokens:
            move = {"turn": table["turn"], "cells": await best_move(table)}
            await game.call("POST", f"/api/tables/{table['id']}/moves", move)
        else:
            await asyncio.sleep(POLL_SECONDS)


async def cookies_come_to(page, count: int):
    async with asyncio.timeout(PATIENCE_MS / 1000):
        while len(await page.context.cookies()) != count:  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)


async def recover(tab, code: str):
    await tab.button("I have a code").click()
    await tab.page.get_by_label("Type the 15 numbers").fill(code)
    await tab.button("Bring it here").click()


@pytest.mark.main_story
async def test_a_child_wins_the_first_stop_and_takes_the_trophy_home(school):
    tab = await school.tab()
    page = tab.page
    await page.goto("/tour")
    await page.get_by_role("radio", name="1. Vancouver: Ready to play").press("ArrowDown")
    await expect(page.get_by_text("Win in Vancouver to travel here.")).to_be_visible()
    await page.keyboard.press("ArrowUp")
    game = await start(school, tab, "Play")
    await tab.play(await school.variant("duo"), await best_move(await game.table()))
    await expect(page.locator(".seat-name")).to_have_text(["You", "Pip"])

    await page.goto("/tour")
    await tab.button("Continue game").click()
    await expect(tab.played).to_have_count(2)
    await play_to_win(game)
    await expect(page.get_by_role("heading", name="You won the Kitten Cup!")).to_be_visible()
    code = await page.locator(".recovery-code").text_content()
    await page.get_by_role("link", name="Fly to Mexico City").click()
    await expect(page.get_by_role("radio", name="2. Mexico City: Ready to play")).to_be_checked()
    await assert_usable_by_all(page)
    await tab.button("Put away on this device").click()
    await page.get_by_role("alertdialog").get_by_role("button", name="Put away").click()
    await expect(page.get_by_text("0 of 10 trophies")).to_be_visible()
    await cookies_come_to(page, 0)

    home = await school.tab(PHONE)
    await home.page.goto("/tour")
    await recover(home, code)
    await expect(home.page.get_by_role("radio", name="1. Vancouver: Gold")).to_be_attached()
    await cookies_come_to(home.page, 1)
    await home.button("Erase for ever").click()
    await home.page.get_by_role("alertdialog").get_by_role("button", name="Erase").click()
    await expect(home.page.get_by_text("0 of 10 trophies")).to_be_visible()
    await cookies_come_to(home.page, 0)
    recovery = await school.http.post("/api/profile/recoveries", json={"recovery_code": code})
    assert recovery.json()["code"] == "wrong_recovery_code"


async def test_a_rated_game_moves_the_rating_and_the_next_is_in_the_other_colour(school):
    tab = await school.tab()
    page = tab.page
    await page.goto("/rating")
    await expect(page.get_by_text("We suggest level 1.")).to_be_visible()
    game = await start(school, tab, "Play rated game")
    await tab.play(await school.variant("duo"), await best_move(await game.table()))
    await expect(tab.button("Resign")).to_be_visible()
    await expect(tab.button("Hint").or_(tab.button("Undo"))).to_have_count(0)
    await play_to_win(game)
    await expect(page.locator(".rating-change")).to_contain_text("+")

    await start(school, tab, "Play level 2")
    await expect(page.locator(".table")).to_have_attribute("data-colour", "orange")
    await tab.place("1", "j5")
    await expect(tab.played).to_have_count(3)
    await tab.button("Resign").click()
    await page.get_by_role("alertdialog").get_by_role("button", name="Resign").click()
    await expect(page.locator(".rating-change")).to_contain_text("−")
    await page.get_by_role("link", name="My rating").click()
    await expect(page.get_by_role("img", name="A graph of your rating").locator("circle")).to_have_count(2)
    await page.get_by_text("Game by game").click()
    await expect(page.locator("td:nth-child(3)")).to_have_text(["Lost: resigned", "Won"])
    await expect(page.locator(".estimate")).to_have_count(0)
    await page.get_by_role("radio", name="Trigon").check()
    await expect(page.locator(".estimate")).to_be_visible()
    await page.reload()
    await page.get_by_text("Game by game").click()
    await assert_usable_by_all(page)


async def test_a_shared_device_asks_whose_progress_it_holds_and_loses_nobodys(school):
    tab = await school.tab()
    page = tab.page
    await page.goto("/tour")
    await start(school, tab, "Play")
    await tab.place("1", "e10")
    await expect(tab.played).to_have_count(2)
    await cookies_come_to(page, 1)

    # A week later, Safari has erased everything but the cookie.
    await page.evaluate("localStorage.clear(), sessionStorage.clear()")
    await page.goto("/tour")
    mine, other = page.get_by_role("button", name="It's mine"), tab.button("I'm someone else")
    assert await mine.get_attribute("class") == await other.get_attribute("class")
    await page.set_viewport_size(PHONE_ON_ITS_SIDE["viewport"])
    await expect(other).to_be_in_viewport(ratio=1)
    await assert_usable_by_all(page)
    await other.click()
    await expect(tab.button("Play")).to_be_visible()
    await expect(tab.button("Show my code").or_(tab.button("Erase for ever"))).to_have_count(0)

    another = (await school.http.post("/api/profile")).json()
    await recover(tab, another["recovery_code"])
    await expect(tab.button("Show my code")).to_be_visible()
    await page.get_by_role("link", name="Kittycorner").click()
    await page.get_by_role("link", name="World Tour").click()
    await expect(mine).to_have_count(2)
    await mine.last.click()
    await tab.button("Continue game").click()
    await expect(tab.played).to_have_count(2)


async def test_a_stale_page_asks_before_it_gives_up_a_game_and_the_other_device_is_told(school):
    code = (await school.http.post("/api/profile")).json()["recovery_code"]
    playing, stale = await school.tab(), await school.tab(PHONE)
    for tab in (playing, stale):
        await tab.page.goto("/rating")
        await recover(tab, code)
        await expect(tab.button("Show my code")).to_be_visible()
    await stale.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    game = await start(school, playing, "Play rated game")
    await playing.place("1", "e10")
    await expect(playing.played).to_have_count(2)

    await stale.button("Play rated game").click()
    question = stale.page.get_by_role("alertdialog")
    await expect(question).to_contain_text("Give up your unfinished game?")
    assert (await game.table())["status"] == "playing"
    await question.get_by_role("button", name="Lose it and start").click()
    await expect(playing.page.get_by_role("heading", name="This game ended when you started another")).to_be_visible()

    await playing.button("Go to the new game").click()
    await playing.button("Resign").click()
    await playing.page.get_by_role("alertdialog").get_by_role("button", name="Resign").click()
    await expect(stale.page.get_by_role("heading", name="This game doesn't count")).to_be_visible()
    await expect(stale.page.locator(".rating-change")).to_have_count(0)
    await assert_usable_by_all(stale.page)

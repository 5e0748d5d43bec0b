"""The World Tour and rated games. A story's first move is made with the mouse, and the engine makes the rest."""

import asyncio

from playwright.async_api import expect

from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.search import player
from tests.browser.classroom import Classroom
from tests.browser.languages import assert_usable_by_all
from tests.browser.school import PHONE, embedded_only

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

    home = await school.tab(PHONE)
    await home.page.goto("/tour")
    await home.button("I have a code").click()
    await home.page.get_by_label("Type the 15 numbers").fill(code)
    await home.button("Bring it here").click()
    await expect(home.page.get_by_role("radio", name="1. Vancouver: Gold")).to_be_attached()
    await home.button("Erase for ever").click()
    await home.page.get_by_role("alertdialog").get_by_role("button", name="Erase").click()
    await expect(home.page.get_by_text("0 of 10 trophies")).to_be_visible()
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

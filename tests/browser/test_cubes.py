"""Blokus 3D at a class table, by mouse, keys and touch."""

from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.school import PHONE, embedded_only
from tests.browser.tab import Tab

pytestmark = embedded_only


async def middle_of(tab: Tab, column: str) -> tuple[float, float]:
    """A square of the base, in the view from the side."""
    box = await tab.board.locator(f'.base-tile[data-column="{column}"]').bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_a_whole_game_is_played_with_the_mouse_and_the_keys(school):
    classroom, ada = await school.duo(game="3d", board="wall")
    page, spoken = ada.page, ada.page.get_by_role("log")
    await ada.may_place()
    await ada.piece("I3").click()
    await ada.button("Way up 2, 3 high, fits nowhere").click()
    await page.mouse.click(*await middle_of(ada, "b2"))
    await expect(ada.advice).to_contain_text("too high")
    await expect(ada.board.locator(".cube-scene [data-fault]")).to_have_attribute("data-fault", "b2.3")
    await assert_accessible(page)

    await ada.button("Tip over").click()
    await page.mouse.click(*await middle_of(ada, "b2"))
    await expect(spoken).to_contain_text("You (Blue) played piece I3 on a2.1 b2.1 c2.1.")
    await classroom.play(await classroom.table(), ["a3.1", "a2.2", "a3.2"])
    await expect(ada.board.get_by_role("img", name="From above: Blue 2, Green 2")).to_be_visible()

    # With the board turned half round, the arrows still go the way that they point.
    await ada.may_place()
    await ada.piece("I2").click()
    await page.mouse.move(*await middle_of(ada, "g7"))
    for key in ("ArrowLeft", "v", "v"):
        await page.keyboard.press(key)
    before = await ada.previewed()
    await page.keyboard.press("ArrowUp")
    assert await ada.previewed() == [cube.replace("7", "6") for cube in before]
    await page.keyboard.press("Enter")
    await expect(ada.advice).to_contain_text("touch a face of your own colour")

    table = await classroom.table()
    me = table["to_move"]
    while table["status"] == "playing":
        if table["to_move"] == me:
            await ada.may_place()
            await expect(page.locator(".table")).to_have_attribute("data-placements-version", str(table["version"]))
            await page.locator('[data-piece][data-fits-nowhere="false"]:enabled').last.press("Enter")
            await page.keyboard.press("n")
            await page.keyboard.press("Enter")
            await expect(page.locator(".cube-board").first).to_have_attribute(
                "data-pieces", str(len(table["moves"]) + 1)
            )
            table = await classroom.table()
        else:
            table = await classroom.play(table)
    await expect(page.locator(".cube-board").first).to_have_attribute("data-pieces", str(len(table["moves"])))
    assert len(table["moves"]) > 10


async def test_a_finger_moves_the_piece_in_either_view_and_place_drops_it(school):
    classroom, ada = await school.duo(PHONE, game="3d", board="tower")
    await ada.may_place()
    await ada.piece("I2").tap()
    await ada.button("Way up 2, 2 high").tap()
    await ada.page.touchscreen.tap(*await middle_of(ada, "e1"))
    assert await ada.previewed() == ["e1.1 e1.2"]

    await ada.button("Turn the board clockwise").tap()
    await ada.button("Large view from above").tap()
    await ada.board.locator('[data-cell="a4"]').tap()
    await ada.button("Place").tap()
    await expect(ada.played).to_have_count(1)
    assert (await classroom.table())["moves"] == [{"colour": 1, "cells": ["a4.1", "a4.2"]}]

"""Picking, turning, trying and placing a piece, by mouse and by keys."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from tests.browser.school import embedded_only

pytestmark = embedded_only


@pytest.mark.main_story
async def test_a_refused_move_says_why_and_marks_the_cells_at_fault(school):
    classroom, ada = await school.duo()
    await expect(ada.board.locator(".start-mark")).to_have_count(2)
    await ada.place("1", "b2")
    await expect(ada.advice).to_have_text("Your first piece has to cover your dashed circle.")
    await expect(ada.preview).to_have_attribute("data-state", "misfit")

    await ada.page.mouse.dblclick(*await ada.centre_of("e10"))
    await expect(ada.played).to_have_count(1)
    await expect(ada.piece("1")).to_be_disabled()
    await classroom.play(await classroom.table(), ["j5"])
    await expect(ada.board.locator(".touch-dot")).to_have_count(4)

    await ada.place("I3", "g10")
    await expect(ada.advice).to_contain_text("Corners only!")
    await expect(ada.board.locator('[data-fault="f10"]')).to_be_visible()
    await ada.click("j5")
    await expect(ada.advice).to_have_text("Another piece is already there.")
    await expect(ada.board.locator("[data-fault]")).to_have_attribute("data-fault", "j5")
    await expect(ada.played).to_have_count(2)


async def test_a_tried_piece_stays_a_preview_through_the_first_half_second_of_the_turn(school):
    ada = await school.tab()
    sent = []
    ada.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(json.loads(text))))
    await ada.page.clock.install()
    classroom, _ = await school.duo(tab=ada)
    await classroom.skip()
    await expect(ada.advice).to_contain_text("Your teacher skipped your turn")

    await ada.piece("I3").click()
    await ada.click("d10")
    await expect(ada.preview).to_have_attribute("data-state", "fits")
    await expect(ada.button("Place")).to_be_disabled()

    # From here the page's time moves only when the test says so.
    now = datetime.fromtimestamp(await ada.page.evaluate("Date.now()") / 1000, UTC)
    await ada.page.clock.pause_at(now + timedelta(seconds=5))
    await classroom.play(await classroom.table(), ["j5"])
    await expect(ada.banner).to_contain_text("Your turn!")
    await expect(ada.preview).to_have_attribute("data-cells", "c10,d10,e10")
    await ada.page.clock.run_for(450)
    await ada.click("e10")
    await expect(ada.preview).to_have_attribute("data-cells", "d10,e10,f10")

    await ada.page.clock.run_for(100)
    await ada.may_place()
    await ada.click("f10")
    await expect(ada.played).to_have_count(2)
    assert [message["cells"] for message in sent if "cells" in message] == [["e10", "f10", "g10"]]


@pytest.mark.parametrize("game", [{}, {"game": "3d", "board": "wall"}], ids=["flat", "3d"])
async def test_place_does_not_play_where_the_mouse_left_the_board(school, game):
    _, ada = await school.duo(**game)
    await ada.may_place()
    await ada.piece("I2" if game else "2").click()
    await ada.hover("b2")
    await expect(ada.preview).to_have_count(1)
    place = await ada.button("Place").bounding_box()
    await ada.page.mouse.move(place["x"] + 10, place["y"] + 10, steps=20)
    await expect(ada.preview).to_have_count(0)
    await expect(ada.button("Place")).to_be_disabled()


@pytest.mark.main_story
async def test_a_piece_is_placed_with_the_keyboard_alone(school):
    classroom, ada = await school.duo()
    await ada.may_place()
    await ada.piece("I3").focus()
    await ada.page.keyboard.press("Enter")
    await expect(ada.preview).to_have_attribute("data-cells", "d10,e10,f10")
    for key in ("Shift+R", "ArrowLeft", "ArrowUp"):
        await ada.page.keyboard.press(key)
    await expect(ada.page.get_by_text("Doesn't fit on d10 d11 d12")).to_be_attached()
    for key in ("ArrowRight", "Enter"):
        await ada.page.keyboard.press(key)
    await expect(ada.played).to_have_count(1)
    assert (await classroom.table())["moves"][0]["cells"] == ["e10", "e11", "e12"]


async def test_typing_a_name_does_not_turn_the_practice_piece(school):
    tab = await school.tab()
    await tab.page.goto("/")
    await tab.piece("I3").click()
    await tab.page.get_by_label("Your real first name").press_sequentially("Fred")
    await expect(tab.page.get_by_label("Your real first name")).to_have_value("Fred")
    await tab.board.scroll_into_view_if_needed()
    await tab.hover("e10")
    await expect(tab.preview).to_have_attribute("data-cells", re.compile(r"^[a-z](\d+),[a-z]\1,[a-z]\1$"))


async def test_a_child_whose_time_runs_out_is_told_so(school):
    _, ada = await school.duo(turn_seconds=2)
    await expect(ada.page.get_by_role("timer")).to_have_text(re.compile("^[012]$"))
    await expect(ada.advice).to_contain_text("Time ran out")


async def test_a_child_with_no_move_left_is_told_so(school):
    classroom, ada = await school.duo()
    # Ada's one square has four corners, and Ben covers them all while she is skipped.
    table = await classroom.play(await classroom.table(), ["e10"])
    for cells in ("j5 j6 j7 i7 h7", "g8 f8 f9", "g10 g11 f11 h10", "e12 d12 d11 d13", "c10 c9 d9 b10 d8"):
        table = await classroom.play(table, cells.split())
        if table["to_move"] == table["seats"][0]["player_id"]:
            table = await classroom.skip()
    await expect(ada.advice).to_contain_text("you're skipped. Your points still count!")
    await expect(ada.page.locator(".seat").first).to_contain_text("No moves left")

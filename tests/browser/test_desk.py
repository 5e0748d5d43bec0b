"""The teacher's private desk, and that none of it reaches the projector."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.school import CHROMEBOOK, PHONE, embedded_only
from tests.browser.teaching import button, claim_seat, door_for, open_desk, press_and_answer, region, scrolls

pytestmark = embedded_only

RUDE = "Shithead"


@pytest.mark.main_story
async def test_the_desk_handles_any_child_and_the_projector_learns_nothing(school):
    classroom = await school.classroom(turn_seconds=600)
    ada, _, _ = await classroom.join("Ada", "Ben", RUDE)
    await classroom.start()
    await claim_seat(classroom, "Zelda")
    desk = await open_desk(school, classroom)
    sheet, table = desk.get_by_role("dialog"), region(desk, "Table 1")

    projector, asked, heard = await desk.context.new_page(), [], []
    projector.on("request", lambda request: asked.append(request.url))
    projector.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    await projector.goto(f"/teach/{classroom.code}")
    await expect(projector.get_by_text("1 waiting to be let in")).to_be_visible()
    await expect(projector.locator(".seat-name")).to_have_text(["Ada", "Ben", "#3"])

    for _ in range(3):
        move = {"turn": (await classroom.table())["turn"], "cells": ["j10"]}
        headers = {"Authorization": f"Bearer {classroom.tokens[ada]}"}
        await school.http.post(f"/api/tables/{classroom.code}-1-1/moves", json=move, headers=headers)
    await expect(desk.locator('[data-concern="flagged"] bdi')).to_have_text([RUDE])
    await desk.locator('[data-concern="refused"]').get_by_role("button", name="Ada").click()
    await sheet.get_by_label("No timer").check()
    await expect(sheet.locator('[data-badge="no_timer"]')).to_be_visible()
    await assert_accessible(desk)
    await button(sheet, "Close").click()
    await desk.get_by_label("One child").select_option(label="Ada")
    await desk.get_by_label("The other").select_option(label="Ben")
    await button(desk, "Keep apart").click()
    await expect(desk.get_by_text("They would still share a table")).to_be_visible()
    await expect(desk.locator(".recovery-key")).to_have_count(0)
    await button(desk, "Show the recovery key").click()
    key = await desk.locator(".recovery-key").inner_text()
    await assert_accessible(desk)
    assert not (await scrolls(desk))["across"]

    await classroom.skip()
    await expect(projector.locator(".turn-banner")).to_contain_text("Ben's turn")
    await button(projector, "Private desk").click()
    await assert_accessible(projector)
    projected = "".join([await projector.content(), *heard])
    private = [RUDE, "Zelda", key, key.replace("-", ""), "no_timer", "No timer", "refused", "Offline", "apart"]
    assert heard
    assert [secret for secret in private if secret in projected] == []
    assert [url for url in asked if url.endswith("/desk")] == []

    await table.get_by_role("button", name=RUDE).click()
    await sheet.get_by_label("New name").fill("Sam")
    await button(sheet, "Rename").click()
    await expect(projector.locator(".seat-name")).to_have_text(["Ada", "Ben", "Sam"])
    await button(sheet, "Let the computer play this seat").click()
    await expect(table).to_contain_text("Computer plays")
    await button(sheet, "Give the seat back").click()
    await expect(table).not_to_contain_text("Computer plays")
    await press_and_answer(sheet, "Remove from the room", "Remove")
    await expect(projector.get_by_text("Left the game")).to_be_visible()
    await button(sheet, "Let back in").click()
    await expect(projector.get_by_text("Left the game")).to_be_hidden()
    await button(sheet, "Close").click()

    await classroom.play_on(moves=1)
    await press_and_answer(desk, "End now", "End the round")
    await expect(desk.locator(".standings li")).to_have_count(3)
    await expect(projector.locator(".standings li")).to_have_count(1)
    await assert_accessible(desk)
    await press_and_answer(desk, "Close room", "Close the room")
    await expect(desk.locator(".closed-room")).to_be_visible()
    await press_and_answer(desk, "Erase names now", "Erase names")
    await expect(desk.locator(".finisher bdi")).to_have_text(["Yellow", "Blue", "Red"])
    await expect(desk.locator(".standings")).to_contain_text("Yellow, table 1")
    await assert_accessible(desk)


async def test_the_teacher_answers_the_door_adds_a_phone_and_recovers_the_room(school):
    classroom = await school.classroom()
    ada, ben, _, second_sam = await classroom.join("Ada", "Ben", "Sam", "Sam")
    desk = await open_desk(school, classroom)
    async with desk.expect_response(lambda response: response.request.method == "PATCH"):
        await desk.get_by_label("One by one").check()
    await classroom.join("Noor", "Stranger")
    claims = [await claim_seat(classroom, name) for name in ("Ada", "Ben", "Sam")]

    phone = (await school.tab(PHONE)).page
    await phone.goto("/teach")
    await region(phone, "Add this device to a room").get_by_label("Room code").fill(classroom.code.lower())
    await button(phone, "Ask to be added").click()
    number = await phone.locator(".device-number").inner_text()
    await assert_accessible(phone)

    knocks = desk.locator(".desk-knock")
    await expect(knocks).to_have_count(6)
    await button(desk, "Approve all 2 matching seats").click()
    await expect(knocks).to_have_count(4)
    await desk.get_by_label("Whose seat?").select_option(label="Sam (2)")
    await button(knocks.filter(has_text="seat back"), "Let in").click()
    await button(knocks.filter(has_text="Stranger wants"), "Turn away").click()
    await button(knocks.filter(has_text="Noor wants"), "Let in").click()
    await expect(knocks).to_have_count(1)
    assert [(await door_for(classroom, token))["player_id"] for token in claims] == [ada, ben, second_sam]
    assert [player["name"] for player in (await classroom.room())["players"]][4:] == ["Noor"]
    await press_and_answer(knocks.filter(has_text=number), "Let in", "Yes, it's mine")

    await button(phone, "Show the recovery key").click()
    key = await phone.locator(".recovery-key").inner_text()
    await phone.evaluate("localStorage.clear()")
    await phone.context.clear_cookies()
    await phone.goto(f"/teach/{classroom.code}")
    await phone.get_by_role("link", name="recover a room").click()
    recovery = region(phone, "Recover a room or a class")
    await recovery.get_by_label("Room code").fill(classroom.code)
    await recovery.get_by_label("Recovery key").fill("BCDF")
    await button(recovery, "Recover").click()
    await expect(recovery.get_by_role("alert")).to_contain_text("recovery key")
    await recovery.get_by_label("Recovery key").fill(key.lower())
    await recovery.get_by_label("Sign my other browsers out").check()
    await button(recovery, "Recover").click()
    await expect(phone.get_by_role("heading", name="5 players are here")).to_be_visible()
    await expect(desk.get_by_text("This browser has been signed out")).to_be_visible()
    await expect(desk.get_by_text("Noor")).to_have_count(0)


async def test_a_child_without_a_timer_is_only_still_thinking_on_the_wall(school):
    classroom = await school.classroom(turn_seconds=1)
    await classroom.join(RUDE, "Ben")
    teacher = await open_desk(school, classroom, CHROMEBOOK)
    sheet = teacher.get_by_role("dialog")
    await region(teacher, "Table 1").get_by_role("button", name=RUDE).click()
    await button(sheet, "The name is fine").click()
    await sheet.get_by_label("No timer").check()
    await expect(sheet.locator('[data-badge="no_timer"]')).to_be_visible()
    await expect(button(sheet, "The name is fine")).to_be_hidden()
    await button(sheet, "Close").click()
    await button(teacher, "Start").click()
    await teacher.get_by_role("link", name="Projector view").click()
    await expect(teacher.locator(".turn-banner")).to_contain_text(f"{RUDE}'s turn")
    await expect(teacher.locator(".turn-banner")).to_contain_text("still thinking")


async def test_a_crowd_at_the_door_is_turned_away_at_once(school):
    classroom = await school.classroom()
    await classroom.join("Ada")
    for name in [*["Nobody"] * 60, "Ada"]:
        await claim_seat(classroom, name)
    desk = await open_desk(school, classroom)
    await expect(desk.locator(".desk-knock")).to_have_count(61)
    await press_and_answer(desk, "Turn all away", "Turn all away")
    await expect(desk.locator(".desk-knock")).to_have_count(0)

"""What a child's table shows as the lesson goes on around it."""

import re
from datetime import UTC, datetime, timedelta

from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.classroom import Classroom
from tests.browser.school import embedded_only

pytestmark = embedded_only


async def allow(classroom: Classroom, player: str, allowance: str):
    await classroom.call("PATCH", f"/api/rooms/{classroom.code}/players/{player}", {"allowance": allowance})


async def test_a_pause_covers_the_table_and_gives_it_back_as_it_was(school):
    classroom, ada = await school.duo(turn_seconds=590)
    await ada.may_place()
    await ada.piece("I3").press("Enter")
    await classroom.call("POST", f"/api/rooms/{classroom.code}/pause", {"paused": True})
    await expect(ada.page.get_by_role("region", name="Eyes on the teacher")).to_be_focused()
    await expect(ada.page).to_have_title(re.compile("^Eyes on the teacher"))
    await expect(ada.board).to_be_hidden()
    await expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"^\d:\d\d$"))
    await ada.page.keyboard.press("r")
    await classroom.call("POST", f"/api/rooms/{classroom.code}/save")
    await expect(ada.page.locator(".cover")).to_contain_text(classroom.code)
    await assert_accessible(ada.page)

    await classroom.call("POST", f"/api/rooms/{classroom.code}/pause", {"paused": False})
    await expect(ada.board).to_be_focused()
    await ada.page.keyboard.press("Enter")
    await expect(ada.played).to_have_attribute("data-cells", "d10,e10,f10")


async def test_a_child_is_away_after_two_silent_timeouts_and_any_key_brings_them_back(school):
    classroom = await school.classroom(table_size=2, turn_seconds=1)
    ada_id, ben_id = await classroom.join("Ada", "Ben")
    await allow(classroom, ben_id, "no_timer")
    await classroom.start()
    ada = await school.tab()
    signs = []
    ada.page.on("request", lambda request: request.url.endswith("/here") and signs.append(request))
    await ada.return_to(classroom, ada_id)
    await expect(ada.advice).to_contain_text("Time ran out")
    await classroom.skip()
    await expect(ada.button("I'm back")).to_be_visible()
    await assert_accessible(ada.page)
    assert signs == []

    await ada.page.keyboard.press("x")
    await expect(ada.board).to_be_visible()
    assert len(signs) == 1
    seen = await classroom.call("GET", f"/api/tables/{classroom.code}-1-1", player=ada_id)
    assert (seen["you_are_away"], seen["you_timed_out"]) == (False, False)


async def test_extra_time_shows_only_on_the_childs_own_clock(school):
    classroom = await school.classroom(table_size=2, turn_seconds=99)
    ada_id, ben_id = await classroom.join("Ada", "Ben")
    await allow(classroom, ada_id, "double")
    await classroom.start()
    ada, ben = await school.tab(), await school.tab()
    await ada.return_to(classroom, ada_id)
    await ben.return_to(classroom, ben_id)
    await expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"^[23]:\d\d$"))
    await expect(ben.page.get_by_role("timer")).to_have_text(re.compile(r"^\d\d$"))

    # Ben moves first in the second round, and it is his turn to have no timer.
    await classroom.end()
    await expect(ben.board).to_be_hidden()
    await allow(classroom, ben_id, "no_timer")
    await classroom.call("PATCH", f"/api/rooms/{classroom.code}", {"turn_seconds": 1})
    await classroom.start(2)
    await expect(ada.banner).to_contain_text("still thinking")
    await expect(ben.banner).to_contain_text("Your turn!")
    await expect(ben.page.get_by_role("timer")).to_have_count(0)
    await assert_accessible(ada.page)


async def test_an_undo_a_stand_in_the_bell_and_last_turns_are_all_explained(school):
    classroom, ada = await school.duo()
    table = await classroom.play(await classroom.table(), ["e10"])
    await expect(ada.played).to_have_count(1)
    await classroom.call("POST", f"/api/tables/{table['id']}/undos", {"turn": table["turn"]})
    await expect(ada.advice).to_have_text("Your teacher took back the last move.")
    await expect(ada.played).to_have_count(0)
    await expect(ada.piece("1")).to_be_enabled()

    seat = f"/api/tables/{table['id']}/stand-ins/{table['seats'][0]['player_id']}"
    await classroom.call("PUT", seat, {"computer": True})
    await expect(ada.advice).to_contain_text("The computer is playing for you.")
    await expect(ada.played).to_have_count(1)
    bell = datetime.now(UTC) + timedelta(minutes=5)
    await classroom.call("PUT", f"/api/rooms/{classroom.code}/bell", {"bell": bell.isoformat()})
    await expect(ada.banner).to_contain_text(re.compile("Bell in [45] minutes"))
    await assert_accessible(ada.page)

    await classroom.call("PUT", seat, {"computer": False})
    await classroom.call("POST", f"/api/rooms/{classroom.code}/rounds/1/last-turns")
    await expect(ada.banner).to_contain_text("Last turns: you have one more")
    await classroom.end()
    await expect(ada.page.locator(".own-result")).to_contain_text("Your teacher ended the game.")


async def test_a_table_waits_for_a_child_who_is_away_when_nobody_else_can_move(school):
    classroom = await school.classroom(table_size=2, turn_seconds=1)
    ada_id, ben_id = await classroom.join("Ada", "Ben")
    for player in (ada_id, ben_id):
        await allow(classroom, player, "no_timer")
    await classroom.start()
    # Ada's one square has four corners, and Ben covers them all while she is skipped.
    table = await classroom.play(await classroom.table(), ["e10"])
    for cells in ("j5 j6 j7 i7 h7", "g8 f8 f9", "g10 g11 f11 h10", "e12 d12 d11 d13", "c10 c9 d9 b10 d8"):
        table = await classroom.play(table, cells.split())
        if table["to_move"] == ada_id:
            table = await classroom.skip()
    ada = await school.tab()
    await ada.return_to(classroom, ada_id)
    await allow(classroom, ben_id, "usual")
    await expect(ada.banner).to_contain_text("Waiting for players")
    await expect(ada.page.get_by_role("timer")).to_be_visible()
    await expect(ada.advice).to_contain_text("The game ends soon unless they come back.")
    await assert_accessible(ada.page)


async def test_a_move_that_met_a_pause_leaves_no_message_once_play_resumes(school):
    ada = await school.tab()
    await ada.page.route_web_socket("**/api/live", lambda socket: socket.close())
    classroom, _ = await school.duo(tab=ada)
    pause = f"/api/rooms/{classroom.code}/pause"

    async def pause_first(route):
        await classroom.call("POST", pause, {"paused": True})
        await route.continue_()

    await ada.may_place()
    await ada.page.route("**/moves", pause_first, times=1)
    await ada.piece("I3").press("Enter")
    async with ada.page.expect_response("**/moves") as answer:
        await ada.page.keyboard.press("Enter")
    assert (await (await answer.value).json())["code"] == "paused"
    await expect(ada.board).to_be_hidden()
    await classroom.call("POST", pause, {"paused": False})
    await expect(ada.board).to_be_visible()
    await expect(ada.page.locator(".advice")).not_to_contain_text("paused")

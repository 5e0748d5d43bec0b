"""A championship of three rounds, with the server killed between two of them."""

import asyncio
import csv
import io
import re

import pytest
from playwright.async_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.school import PHONE, PROJECTOR, school_at
from tests.browser.teaching import button, open_as, open_desk, press_and_answer, region
from tests.operators.installation import Installation


async def start(teacher, classroom, number):
    # Those who play through the API have no socket, so they poll as a browser without one would.
    for player in classroom.tokens:
        await classroom.call("GET", "/api/heartbeat", player=player)
    await button(teacher, "Start" if number == 1 else f"Start round {number}").click()
    await expect(teacher.get_by_role("heading", name=f"Round {number} of 3")).to_be_visible()


async def finish(classroom, number, ada):
    """Ada wins her game, and whoever moves first wins each of the others."""
    for plan in (await classroom.room())["tables"]:
        table = await classroom.table(plan["number"], number)
        if table["status"] == "finished":
            continue
        if ada in plan["players"] and table["to_move"] != ada:
            table = await classroom.call("POST", f"/api/tables/{plan['id']}/skips", {"turn": table["turn"]})
        await classroom.play(table)
    await classroom.end(number)


@pytest.mark.parametrize("own_site", ["embedded"], indirect=True)
async def test_three_rounds_across_a_restart_end_in_a_podium_certificates_and_a_csv(browser, own_site):
    site = own_site()
    async with school_at(browser, site.url) as school:
        teacher, tab = (await school.tab(PROJECTOR)).page, await school.tab(PHONE)
        classroom = await open_as(school, teacher, "championship")
        ada = await tab.join(classroom, "Ada")
        await classroom.join("Gus", "Farah", "Emeka", "Dev", "Chloé", "Ben")
        await expect(teacher.get_by_role("heading", name="7 players have entered")).to_be_visible()
        await expect(teacher.get_by_label("Rounds").locator(":checked")).to_have_text("3 (suggested)")
        await assert_accessible(teacher)

        await start(teacher, classroom, 1)
        await expect(teacher.locator(".pairings bdi")).to_have_text(
            ["Ada", "Ben", "Chloé", "Dev", "Emeka", "Farah", "Gus"]
        )
        await assert_accessible(teacher)
        if (await classroom.room())["championship"]["bye"] == ada:
            await expect(tab.page.get_by_text("you get a free point")).to_be_visible()
        else:
            await tab.seated()
        await finish(classroom, 1, ada)
        await expect(tab.page.locator(".own-place-line")).to_contain_text("with 1 point")
        await expect(teacher.get_by_role("heading", name="After round 1 of 3")).to_be_visible()
        await assert_accessible(teacher)
        await assert_accessible(tab.page)

        await asyncio.to_thread(site.kill)
        await asyncio.to_thread(site.start)
        await tab.page.reload()
        await teacher.reload()
        await classroom.join("Hana")
        await start(teacher, classroom, 2)
        await tab.seated()
        await teacher.get_by_label("Top boards").check()
        await expect(teacher.locator(".wall-tile")).to_have_count(4)
        await assert_accessible(teacher)

        room = await classroom.room()
        table = next(table for table in room["tables"] if ada in table["players"])
        rival = next(one["name"] for one in room["players"] if one["id"] in table["players"] and one["id"] != ada)
        desk = await open_desk(school, classroom)
        await desk.get_by_label("Find a child or a table").fill("ada")
        await assert_accessible(desk)
        await button(region(desk, f"Table {table['number']}"), "Forfeit").click()
        await press_and_answer(desk, f"{rival} forfeits", "Forfeit the game")
        await expect(desk.get_by_text(f"The teacher ruled that {rival} forfeits this game.")).to_be_visible()
        await assert_accessible(desk)
        await expect(tab.page.get_by_text("Your teacher decided this game.").first).to_be_visible()
        await finish(classroom, 2, ada)
        await expect(tab.page.locator(".own-place-line")).to_contain_text("with 2 points")

        await start(teacher, classroom, 3)
        await finish(classroom, 3, ada)
        await expect(tab.page.locator(".own-place-line")).to_have_text("You are 1st, with 3 points")
        await expect(teacher.locator('.champions [data-place="1"]')).to_contain_text("Ada")
        last = (await classroom.room())["championship"]["standings"][-1]["player_id"]
        last_name = next(one["name"] for one in room["players"] if one["id"] == last)
        await expect(teacher.locator(".leaders")).not_to_contain_text(last_name)
        await assert_accessible(teacher)

        async with teacher.expect_download() as download:
            await button(teacher, "Standings (CSV)").click()
        rows = list(csv.DictReader(io.StringIO((await (await download.value).path()).read_text(encoding="utf-8-sig"))))
        assert (len(rows), rows[0]["name"], rows[0]["points"]) == (8, "Ada", "3")

        await button(teacher, "Certificates").click()
        await expect(teacher.locator(".certificate-preview")).to_contain_text(re.compile("Ada.*1st place"))
        await assert_accessible(teacher)
        for paper in ("A4", "Letter"):
            printed = await teacher.pdf(format=paper, margin=dict.fromkeys(("top", "bottom", "left", "right"), "15mm"))
            assert len(re.findall(rb"/Type /Page\b", printed)) == 8


async def test_the_byes_friendly_is_the_championships_game_even_with_solo_play_switched_off(browser, tmp_path):
    async with await Installation(tmp_path, solo=False).listen() as site, school_at(browser, site.url) as school:
        classroom, tab = await school.classroom(format="championship"), await school.tab()
        await classroom.join("Ada", "Ben", "Chloé")
        await classroom.start()
        practising = '{"choice": {"variant": "trigon", "level": 2}}'
        await tab.page.add_init_script(f"sessionStorage.setItem('kittycorner.v1.practice', '{practising}')")
        await tab.open_as(classroom, (await classroom.room())["championship"]["bye"])
        await expect(tab.page.get_by_text("Duo · Level 2")).to_be_visible()
        await tab.button("Hint").click()
        async with tab.page.expect_response("**/api/practice") as started:
            await tab.button("Place").click()
        assert (await (await started.value).json())["table"]["variant"] == "duo"

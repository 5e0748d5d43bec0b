"""A child joins, places a piece and sees the podium, in the browsers that aren't Chromium."""

import httpx
import pytest

from tests.browser.classroom import Classroom
from tests.browser.school import embedded_only
from tests.browser.tab import CELL_CENTRE
from tests.other_browsers.drivers import TIMEOUT_SECONDS, firefox, webkit

pytestmark = [embedded_only, pytest.mark.slow]


@pytest.mark.parametrize("launch", [firefox, webkit])
async def test_join_a_move_and_the_podium(launch, site, tmp_path):
    async with (
        httpx.AsyncClient(base_url=site.url, timeout=TIMEOUT_SECONDS, trust_env=False) as http,
        launch(tmp_path) as browser,
    ):
        classroom = await Classroom.open(http, table_size=2)
        await browser.goto(site.url)
        await browser.click(".code-field")
        await browser.type(classroom.code.lower())
        await browser.click(".join-form input[dir=auto]")
        await browser.type("ada")
        await browser.click(".join-form [type=submit]")
        assert "ada" in await browser.text(".waiting")

        await classroom.join("Ben")
        await classroom.start()
        await browser.wait_for("!!document.querySelector('[data-may-place=true]')")
        await browser.click('[data-piece="X"]')
        start = "document.querySelector('[role=application] [data-cell~=e10]')"
        await browser.click_at(*await browser.evaluate(f"({CELL_CENTRE})({start})"))
        await browser.wait_for("document.querySelectorAll('[role=application] .played').length === 1")
        table = await classroom.table()
        assert [move["cells"] for move in table["moves"]] == [["e9", "d10", "e10", "f10", "e11"]]

        await classroom.play(table, ["j5"])
        await browser.wait_for("document.querySelectorAll('[role=application] .played').length === 2")
        await classroom.end()
        for place, shown in enumerate([("ada", "5 points"), ("Ben", "1 point")], start=1):
            step = await browser.text(f'.podium [data-place="{place}"]')
            assert all(words in step for words in shown), step

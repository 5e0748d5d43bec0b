"""A child at a browser tab, who plays with the mouse, the keys or a finger."""

import json
import time
from collections import deque
from dataclasses import dataclass
from math import dist

from playwright.async_api import Page, expect

from tests.browser.classroom import Classroom

CELL_CENTRE = """path => {
    const corners = path.getAttribute("d").slice(1, -1).split("L").map(pair => pair.split(" ").map(Number));
    const mean = axis => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    const { x, y } = new DOMPoint(mean(0), mean(1)).matrixTransform(path.getScreenCTM());
    return [x, y];
}"""


@dataclass
class Tab:
    page: Page

    def __post_init__(self):
        self.board = self.page.get_by_role("application")
        self.played = self.board.locator(".played")
        self.preview = self.board.locator(".preview")
        self.banner = self.page.locator(".turn-banner")
        self.advice = self.page.locator(".advice")
        self.offline = self.page.get_by_role("alert").filter(has_text="You're offline")

    def button(self, name: str):
        return self.page.get_by_role("button", name=name, exact=True)

    def piece(self, name: str):
        return self.page.locator(f'[data-piece="{name}"]')

    async def fill_in(self, code: str, name: str, someone_else: bool = False):
        await self.page.get_by_label("Room code").fill(code)
        if someone_else:
            await self.button("I'm someone else").click()
        await self.page.get_by_label("Your real first name").fill(name)
        await self.button("Join").click()

    async def join(self, classroom: Classroom, name: str, someone_else: bool = False) -> str:
        """Returns the player's id, and lends their token to the classroom so that it can list their moves."""
        await self.page.goto("/")
        async with self.page.expect_response("**/players") as answer:
            await self.fill_in(classroom.code, name, someone_else)
        joined = await (await answer.value).json()
        classroom.tokens[joined["player_id"]] = joined["token"]
        await expect(self.page.locator(".waiting, .next-time, .club-ready")).to_be_visible()
        return joined["player_id"]

    async def return_to(self, classroom: Classroom, player: str):
        await self.open_as(classroom, player)
        await self.seated()

    async def open_as(self, classroom: Classroom, player: str):
        """Opens the room as a tab that had joined it before, which is quicker than going through the join page."""
        seat = {
            "code": classroom.code,
            "token": classroom.tokens[player],
            "playerId": player,
            "name": "",
            "joinedAt": 1000 * time.time(),
        }
        await self.page.add_init_script(
            f"sessionStorage.setItem('kittycorner.v1.seat', JSON.stringify({json.dumps(seat)}))"
        )
        await self.page.goto(f"/room/{classroom.code}")

    async def seated(self):
        await expect(self.page.locator(".where")).to_be_visible()
        await expect(self.board).to_be_visible()

    async def may_place(self):
        await expect(self.board).to_have_attribute("data-may-place", "true")

    async def centre_of(self, cell: str) -> tuple[float, float]:
        return tuple(await self.board.locator(f'[data-cell~="{cell}"]').evaluate(CELL_CENTRE))

    async def hover(self, cell: str):
        await self.page.mouse.move(*await self.centre_of(cell))

    async def click(self, cell: str):
        await self.page.mouse.click(*await self.centre_of(cell))

    async def place(self, piece: str, cell: str):
        await self.may_place()
        await self.piece(piece).click()
        await self.click(cell)

    async def previewed(self) -> list[str]:
        return (await self.preview.get_attribute("data-cells")).split(",")

    async def aim(self, variant: dict, cells: list[str]):
        """Picks the piece for a move, turns and flips it with R and F, and brings it into place with the mouse."""
        piece, orientation = _piece_covering(variant, cells)
        await self.piece(piece["name"]).click()
        await self.hover(cells[0])
        for key in _keys_between(piece, _piece_covering(variant, await self.previewed())[1], orientation):
            await self.page.keyboard.press(key)
        centres = [await self.centre_of(cell) for cell in cells]
        middle = [sum(axis) / len(centres) for axis in zip(*centres, strict=True)]
        for centre in sorted(centres, key=lambda centre: dist(centre, middle)):
            await self.page.mouse.move(*centre)
            if set(await self.previewed()) == set(cells):
                return
        raise AssertionError(f"the mouse can't bring {piece['name']} onto {cells}")

    async def play(self, variant: dict, cells: list[str]):
        await self.may_place()
        await self.aim(variant, cells)
        await expect(self.preview).to_have_attribute("data-state", "fits")
        await self.page.mouse.down()
        await self.page.mouse.up()
        await expect(self.preview).to_have_count(0)


def _piece_covering(variant: dict, cells: list[str]) -> tuple[dict, int]:
    places = sorted((y, x, kind) for name, x, y, kind in variant["cells"] if name in cells)
    top, left, _ = places[0]
    shape = sorted([x - left, y - top, kind] for y, x, kind in places)
    return next(
        (piece, index)
        for piece in variant["pieces"]
        for index, orientation in enumerate(piece["orientations"])
        if sorted(orientation["cells"]) == shape
    )


def _keys_between(piece: dict, start: int, goal: int) -> str:
    routes = deque([(start, "")])
    while routes[0][0] != goal:
        index, keys = routes.popleft()
        routes.extend(
            [(piece["orientations"][index]["turn"], keys + "r"), (piece["orientations"][index]["flip"], keys + "f")]
        )
    return routes[0][1]

"""A browser on a school's network, which notes whatever no page of ours should ever do."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.async_api import Browser, BrowserContext, ConsoleMessage, Page, async_playwright, expect

from tests.browser.classroom import Classroom
from tests.browser.tab import Tab

# Unlike localhost, this is not a secure context, just as a classroom's LAN address isn't.
HOST = "classroom.test"
PATIENCE_MS = 30_000

CHROMEBOOK = {"viewport": {"width": 1366, "height": 650}}
IPAD = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 844, "height": 390}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}

CHROMIUM_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]
# Chromium logs every refusal and every dropped connection, and tests cause both on purpose.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")


class School:
    def __init__(self, browser: Browser, http: httpx.AsyncClient):
        self.browser = browser
        self.http = http
        self.url = f"http://{HOST}:{http.base_url.port}"
        self.own_hosts = {HOST}
        self.faults: list[str] = []
        self.devices: list[BrowserContext] = []

    async def device(self, screen: dict = CHROMEBOOK, **options) -> BrowserContext:
        context = await self.browser.new_context(base_url=self.url, **{"reduced_motion": "reduce", **screen, **options})
        self.devices.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._note_console)
        context.on("weberror", lambda error: self.faults.append(f"uncaught: {error.error}"))
        context.on("request", lambda request: self._note_address(request.url))
        return context

    async def tab(self, screen: dict = CHROMEBOOK, **options) -> Tab:
        """A tab on a device of its own."""
        return Tab(await (await self.device(screen, **options)).new_page())

    async def classroom(self, **settings) -> Classroom:
        return await Classroom.open(self.http, **settings)

    async def variant(self, variant_id: str) -> dict:
        return (await self.http.get(f"/api/variants/{variant_id}")).raise_for_status().json()

    async def projector(self, classroom: Classroom, **options) -> Page:
        """The teacher's page, in a browser that remembers having opened the room."""
        rooms = [{"code": classroom.code, "token": classroom.teacher, "openedAt": 0, "closed": False}]
        stored = {"name": "kittycorner.v1.rooms", "value": json.dumps(rooms)}
        remembered = {"origin": self.url, "localStorage": [stored]}
        page = (await self.tab(PROJECTOR, storage_state={"origins": [remembered]}, **options)).page
        await page.goto(f"/teach/{classroom.code}")
        return page

    async def duo(self, screen: dict = CHROMEBOOK, tab: Tab | None = None, **settings) -> tuple[Classroom, Tab]:
        """Ada, in a browser, is to move first against Ben, on the API. Her start is e10, and his is j5."""
        classroom = await self.classroom(table_size=2, **settings)
        tab = tab or await self.tab(screen)
        ada, _ = await classroom.join("Ada", "Ben")
        await classroom.start()
        await tab.return_to(classroom, ada)
        return classroom, tab

    def _note_console(self, message: ConsoleMessage):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            self.faults.append(f"console: {message.text}")

    def _note_address(self, url: str):
        address = urlsplit(url)
        if address.scheme not in ("data", "blob") and address.hostname not in self.own_hosts:
            self.faults.append(f"request to another site: {url}")


@asynccontextmanager
async def launched(chromium_path: str) -> AsyncIterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=chromium_path, args=CHROMIUM_FLAGS) as browser,
    ):
        yield browser


@asynccontextmanager
async def school_at(browser: Browser, site_url: str) -> AsyncIterator[School]:
    """Its devices are closed afterwards, so the browser's next school starts with nothing open or stored."""
    async with httpx.AsyncClient(base_url=site_url, timeout=PATIENCE_MS / 1000, trust_env=False) as http:
        school = School(browser, http)
        try:
            yield school
        finally:
            for device in school.devices:
                await device.close()
    assert school.faults == []


@asynccontextmanager
async def open_school(chromium_path: str, site_url: str) -> AsyncIterator[School]:
    """With a browser of its own, for a script. Tests share the `browser` fixture."""
    async with launched(chromium_path) as browser, school_at(browser, site_url) as school:
        yield school


# What happens inside the page doesn't depend on the bus.
embedded_only = pytest.mark.parametrize("site", ["embedded"], indirect=True)

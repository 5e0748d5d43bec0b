"""Firefox by WebDriver BiDi and WebKitGTK by WebDriver, since Playwright drives only its own builds of them."""

import asyncio
import json
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import count
from pathlib import Path

import httpx
from websockets.asyncio.client import ClientConnection, connect

from deploy.local.ports import LOOPBACK, free_port, is_free
from deploy.local.process import Process
from tests.rig import failure_logs
from tests.rig.installed import FIREFOX, WEBKIT_DRIVER, XAUTH, XVFB_RUN, require
from tests.rig.site import environment

TIMEOUT_SECONDS = 60
WINDOW = {"width": 1366, "height": 768}


class Browser(ABC):
    """One tab, used with a real pointer and real keys."""

    @abstractmethod
    async def goto(self, url: str): ...

    @abstractmethod
    async def evaluate(self, expression: str): ...

    @abstractmethod
    async def perform(self, source: dict):
        """Both protocols describe input in the same way."""

    async def wait_for(self, expression: str):
        """The expression's value, once it is truthy."""
        for _ in range(10 * TIMEOUT_SECONDS):
            if value := await self.evaluate(expression):
                return value
            await asyncio.sleep(0.1)
        raise AssertionError(f"{expression} stayed false. The page says:\n{await self.text('body')}")

    async def text(self, selector: str) -> str:
        return await self.wait_for(f"document.querySelector({selector!r})?.innerText")

    async def click(self, selector: str):
        await self.wait_for(f"!!document.querySelector({selector!r})")
        await self.evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'nearest'}})")
        box = await self.evaluate(f"document.querySelector({selector!r}).getBoundingClientRect()")
        await self.click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    async def click_at(self, x: float, y: float):
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        await self.perform({"type": "pointer", "id": "mouse", "actions": [move, *press]})

    async def type(self, text: str):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self.perform({"type": "key", "id": "keyboard", "actions": keys})


class Firefox(Browser):
    def __init__(self, socket: ClientConnection):
        self._socket = socket
        self._ids = count()
        self.tab = ""

    async def send(self, method: str, **params) -> dict:
        await self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(await asyncio.wait_for(self._socket.recv(), TIMEOUT_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    async def goto(self, url: str):
        await self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    async def evaluate(self, expression: str):
        script = f"JSON.stringify(({expression}) ?? null)"
        outcome = await self.send(
            "script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=False
        )
        assert outcome["type"] == "success", outcome
        return json.loads(outcome["result"]["value"])

    async def perform(self, source: dict):
        await self.send("input.performActions", context=self.tab, actions=[source])


class WebKit(Browser):
    def __init__(self, http: httpx.AsyncClient):
        self._http = http

    async def send(self, path: str, **body):
        answer = await self._http.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    async def goto(self, url: str):
        await self.send("url", url=url)

    async def evaluate(self, expression: str):
        return json.loads(
            await self.send("execute/sync", script=f"return JSON.stringify(({expression}) ?? null)", args=[])
        )

    async def perform(self, source: dict):
        await self.send("actions", actions=[source])


@asynccontextmanager
async def firefox(folder: Path) -> AsyncIterator[Browser]:
    port = free_port()
    with _running(
        [require(FIREFOX), "--headless", "--profile", folder, f"--remote-debugging-port={port}"], folder
    ) as process:
        process.wait_until(lambda: "WebDriver BiDi listening" in process.output())
        async with connect(f"ws://{LOOPBACK}:{port}/session", proxy=None, ping_interval=None) as socket:
            browser = Firefox(socket)
            await browser.send("session.new", capabilities={})
            browser.tab = (await browser.send("browsingContext.create", type="tab"))["context"]
            await browser.send("browsingContext.setViewport", context=browser.tab, viewport=WINDOW)
            yield browser


@asynccontextmanager
async def webkit(folder: Path) -> AsyncIterator[Browser]:
    require(XAUTH)
    port = free_port()
    display = [require(XVFB_RUN), "--auto-servernum", "--server-args=-screen 0 1600x1000x24"]
    with _running([*display, require(WEBKIT_DRIVER), f"--port={port}"], folder) as process:
        process.wait_until(lambda: not is_free(port))
        address = f"http://{LOOPBACK}:{port}"
        async with httpx.AsyncClient(base_url=address, timeout=TIMEOUT_SECONDS, trust_env=False) as http:
            browser = WebKit(http)
            # With no options, the driver starts its own MiniBrowser with --automation.
            session = await browser.send("session", capabilities={})
            http.base_url = f"{address}/session/{session['sessionId']}"
            await browser.send("window/rect", **WINDOW)
            yield browser


@contextmanager
def _running(command: list[str | Path], folder: Path) -> Iterator[Process]:
    process = Process("browser", folder / "browser.log")
    failure_logs.watch(process)
    process.start(command, environment() | {"HOME": str(folder), "TMPDIR": str(folder)})
    try:
        yield process
    finally:
        process.kill()

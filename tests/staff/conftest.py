import asyncio
import os
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from kittycorner.gateway.app import create_app
from kittycorner.gateway.gateway import Gateway, Listening
from kittycorner.runtime.clock import SteadyClock
from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for
from tests.rig.site import embedded_site, environment
from tests.staff.operating import OPERATOR_TOKEN
from tests.staff.provider import STAFF_FILE, TLS, Provider

SECRET_KEY = "a secret key that every copy shares"


@pytest.fixture(scope="session")
def unstarted_site(tmp_path_factory):
    """The provider and the site each need the other's address."""
    return embedded_site(tmp_path_factory.mktemp("staff"))


@pytest.fixture(scope="session")
def provider(unstarted_site):
    provider = Provider(unstarted_site.data.parent, unstarted_site.url)
    provider.start()
    yield provider
    provider.process.stop()


@pytest.fixture(scope="session")
def staff_site(unstarted_site, provider):
    site = unstarted_site
    staff_file = site.data.with_name("staff.csv")
    staff_file.write_bytes(STAFF_FILE)
    site.env = environment(
        **provider.settings(site.url), staff_file=staff_file, operator_token=OPERATOR_TOKEN, log_level="debug"
    )
    with site:
        yield site


@pytest.fixture
async def device(staff_site, provider):
    """`await device("Listed")` is a new browser, signed in as that person."""
    async with AsyncExitStack() as stack:

        async def open_device(name=None):
            browser = httpx.AsyncClient(base_url=staff_site.url, timeout=30, trust_env=False, verify=TLS)
            await stack.enter_async_context(browser)
            if name:
                await provider.sign_in(browser, name)
            return browser

        yield open_device


@pytest.fixture(scope="session")
def app():
    """Its routes are slow to build and hold no state, so the gateways of all tests share them."""
    return create_app(None)


@pytest.fixture
async def gateway(app, tmp_path, monkeypatch):
    """`gateway(**settings)` is a browser at a lone gateway in this process, whose clock is `ahead` of ours."""
    for name in [name for name in os.environ if name.startswith("KITTYCORNER_")]:
        monkeypatch.delenv(name)
    async with AsyncExitStack() as stack:

        def start(cookies=None, ahead=timedelta(), **given):
            runtime = runtime_for(Settings(data=tmp_path, **given), SteadyClock(lambda: datetime.now(UTC) + ahead))
            stack.push_async_callback(runtime.tasks.stop)
            started = Gateway(runtime, SECRET_KEY, Listening("127.0.0.1", 80))

            opened = asyncio.ensure_future(runtime.store.open())
            stack.push_async_callback(runtime.store.close)
            stack.push_async_callback(asyncio.wait_for, opened, None)

            async def serve(*exchange):
                await opened
                app.state.gateway = started
                await app(*exchange)

            url = given.get("public_url", "http://games.example")
            return httpx.AsyncClient(transport=httpx.ASGITransport(serve), base_url=url, cookies=cookies)

        yield start

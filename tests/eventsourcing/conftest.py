import pytest

from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for


@pytest.fixture(params=["sqlite", "nats"])
def store_settings(request, tmp_path):
    url = request.getfixturevalue("fresh_nats_url") if request.param == "nats" else None
    return Settings(data=tmp_path, nats_url=url, database_url=None, streams=2)


@pytest.fixture
async def open_runtime(store_settings):
    """Each call is another process's view of the same logs."""
    opened = []

    async def open_one():
        opened.append(runtime_for(store_settings))
        await opened[-1].store.open()
        return opened[-1]

    async def close(runtime):
        opened.remove(runtime)
        await runtime.close()

    open_one.close = close
    yield open_one
    for runtime in opened:
        await runtime.close()


@pytest.fixture
async def runtime(open_runtime):
    return await open_runtime()


@pytest.fixture
def store(runtime):
    return runtime.store

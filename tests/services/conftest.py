import pytest

from kittycorner.runtime.database import Database
from kittycorner.runtime.runtime import Runtime
from kittycorner.runtime.settings import Settings


@pytest.fixture(params=["sqlite", "nats"])
def bus_settings(request, tmp_path):
    url = request.getfixturevalue("fresh_nats_url") if request.param == "nats" else None
    return Settings(data=tmp_path, nats_url=url, database_url=None, streams=2)


@pytest.fixture
async def open_runtime(bus_settings):
    """Each call is another process's view of the same logs. Only NATS takes two at once."""
    opened = []

    async def open_one():
        opened.append(Runtime(bus_settings))
        await opened[-1].store.open()
        return opened[-1]

    async def close(runtime):
        opened.remove(runtime)
        await runtime.close()

    open_one.close = close
    yield open_one
    for runtime in opened:
        await runtime.close()


@pytest.fixture(params=["sqlite", "postgresql"])
async def database(request, tmp_path):
    url = f"sqlite:///{tmp_path}/sql" if request.param == "sqlite" else request.getfixturevalue("fresh_postgres_url")
    opened = Database(url)
    yield opened
    await opened.close()

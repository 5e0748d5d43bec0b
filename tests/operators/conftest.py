import pytest

from kittycorner.timer import service as timer
from tests.operators.installation import Installation


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    monkeypatch.setattr(timer, "SWEEP_POLL_SECONDS", 0.05)


@pytest.fixture
async def embedded(tmp_path):
    installation = Installation(tmp_path / "embedded")
    yield installation
    await installation.stop()


@pytest.fixture
async def another(tmp_path):
    installation = Installation(tmp_path / "another")
    yield installation
    await installation.stop()


@pytest.fixture
async def district(tmp_path, fresh_nats_url, fresh_postgres_url):
    installation = Installation(tmp_path / "district", nats_url=fresh_nats_url, database_url=fresh_postgres_url)
    yield installation
    await installation.stop()


@pytest.fixture(params=["embedded", "district"])
def either(request):
    return request.getfixturevalue(request.param)

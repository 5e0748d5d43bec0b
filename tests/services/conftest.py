import pytest

from kittycorner.runtime.database import Database


@pytest.fixture(params=["sqlite", "postgresql"])
async def database(request, tmp_path):
    url = f"sqlite:///{tmp_path}/sql" if request.param == "sqlite" else request.getfixturevalue("fresh_postgres_url")
    opened = Database(url)
    yield opened
    await opened.close()

"""Each story runs in the test's own process, and again, in `make test-all`, on a district of real processes."""

import pytest

from tests.integration.classroom import client_of
from tests.operators.installation import Installation


@pytest.fixture(scope="module")
async def in_process(tmp_path_factory):
    async with await Installation(tmp_path_factory.mktemp("data"), computer_pause_seconds=0).listen() as started:
        yield started


@pytest.fixture(params=["in_process", "district"])
def site(request):
    """Asked for by name, "embedded" is a real `kittycorner serve`."""
    return request.getfixturevalue("in_process" if request.param == "in_process" else f"shared_{request.param}")


@pytest.fixture
async def http(site):
    async with client_of(site) as client:
        yield client


@pytest.fixture
async def own_installation(tmp_path):
    """Not yet started. Its clock is the test's to move."""
    async with Installation(tmp_path / "data", computer_pause_seconds=0) as installation:
        yield installation

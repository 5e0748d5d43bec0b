"""Fixtures for every test: real servers, a browser, and Kittycorner itself in both of its shapes."""

import os
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, ExitStack

import pytest
from playwright.async_api import Browser

from deploy.local.ports import keep_to_share
from deploy.local.servers import Nats, Postgres, Redis
from kittycorner.operations import installation
from tests.browser.school import launched
from tests.rig import failure_logs
from tests.rig.installed import CHROMIUM, HEADLESS_SHELL, require
from tests.rig.servers import empty_database, running
from tests.rig.site import KINDS, Site, district_site, embedded_site

# A long test that started last would leave the other workers idle.
SLOWEST_FIRST = {name: rank for rank, name in enumerate(("browser", "integration", "chaos", "packaging", "deploy"))}
SLOW_FOLDERS = ("chaos", "packaging", "deploy", "other_browsers")
# The fixtures that run a test once on each kind of installation.
INSTALLATIONS = ("site", "own_site", "either")
REFERENCE_SETTING = "KITTYCORNER_REFERENCE_DIR"


@pytest.fixture(autouse=True)
def logging_left_alone(monkeypatch):
    """An operator's command would point the whole process's logging at a stream that the runner then closes."""
    monkeypatch.setattr(installation, "configure_logging", lambda *_: None)


@pytest.fixture(scope="session")
def nats_url(tmp_path_factory) -> Iterator[str]:
    with running(Nats, tmp_path_factory.mktemp("nats")) as server:
        yield server.url


@pytest.fixture(scope="session")
def postgres_url(tmp_path_factory) -> Iterator[str]:
    with running(Postgres, tmp_path_factory.mktemp("postgres")) as server:
        yield server.url


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory) -> Iterator[str]:
    with running(Redis, tmp_path_factory.mktemp("redis")) as server:
        yield server.url


@pytest.fixture
def fresh_nats_url(tmp_path_factory) -> Iterator[str]:
    """A JetStream with no streams."""
    with running(Nats, tmp_path_factory.mktemp("nats")) as server:
        yield server.url


@pytest.fixture
def fresh_postgres_url(postgres_url) -> Iterator[str]:
    """A database with no tables."""
    with empty_database(postgres_url) as url:
        yield url


@pytest.fixture(scope="session")
def chromium_path() -> str:
    return str(HEADLESS_SHELL.find() or require(CHROMIUM))


@pytest.fixture(scope="session")
async def browser(chromium_path) -> AsyncIterator[Browser]:
    async with launched(chromium_path) as started:
        yield started


@pytest.fixture(scope="session")
def shared_embedded(tmp_path_factory) -> Iterator[Site]:
    with embedded_site(tmp_path_factory.mktemp("embedded")) as started:
        yield started


@pytest.fixture(scope="session")
def shared_district(tmp_path_factory, postgres_url) -> Iterator[Site]:
    with district_site(tmp_path_factory.mktemp("district"), postgres_url) as started:
        yield started


@pytest.fixture(params=KINDS)
def site(request) -> Site:
    """A site that tests share: open a room of your own, and don't stop it."""
    return request.getfixturevalue(f"shared_{request.param}")


@pytest.fixture(params=KINDS)
def own_site(request) -> Iterator[Callable[..., Site]]:
    """`own_site(room_idle_seconds=2)` starts a site for this test alone."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(_site_for(request, settings))


def _site_for(request, settings: dict[str, object]) -> AbstractContextManager[Site]:
    folder = request.getfixturevalue("tmp_path_factory").mktemp(request.param)
    if request.param == "embedded":
        return embedded_site(folder, **settings)
    return district_site(folder, request.getfixturevalue("postgres_url"), **settings)


def pytest_configure(config):
    # A test must never reach a developer's own installation.
    for name in [name for name in os.environ if name.startswith("KITTYCORNER_") and name != REFERENCE_SETTING]:
        del os.environ[name]
    if worker := getattr(config, "workerinput", None):
        keep_to_share(int(worker["workerid"].removeprefix("gw")) % worker["workercount"], worker["workercount"])


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        folder, params = item.path.parent.name, item.callspec.params if hasattr(item, "callspec") else {}
        repeated_on_a_district = "district" in map(params.get, INSTALLATIONS) and not item.get_closest_marker("quick")
        side_story = "chromium_path" in item.fixturenames and not item.get_closest_marker("main_story")
        if folder in SLOW_FOLDERS or repeated_on_a_district or side_story:
            item.add_marker(pytest.mark.slow)
        item.add_marker(pytest.mark.xdist_group(_group_of(item, params.get("site"))))
    items.sort(key=lambda item: SLOWEST_FIRST.get(item.path.parent.name, len(SLOWEST_FIRST)))


def _group_of(item, site: str | None) -> str:
    """Tests that share a district or a compiled search go to one worker, so that it is started once."""
    if site == "district":
        return "district"
    return "search" if item.path.parent.name == "search" else f"{item.path.parent.name}-{item.path.stem}"


def pytest_runtest_logstart():
    failure_logs.begin_test()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.failed:
        report.sections.extend(failure_logs.sections())
    return report


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if skip_reasons := {report.longrepr[2].removeprefix("Skipped: ") for report in skipped}:
        terminalreporter.section("SOME TESTS DID NOT RUN", red=True, bold=True)
        for reason in sorted(skip_reasons):
            terminalreporter.line(reason, red=True)

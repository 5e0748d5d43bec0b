"""Each release's samples must open in every later one. Never edit them: mend the code, or add a migration."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from kittycorner.runtime import data_folder
from kittycorner.runtime.clock import wall_time
from tests.integration.classroom import Person, eventually, succeeded
from tests.operators.conftest import embedded, in_this_process  # noqa: F401
from tests.operators.installation import SERVICES
from tests.released.public_names import public_names

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
FOR_EVER = {f"keep_{what}_days": 36_500 for what in ("names", "logs", "solo", "profiles")}

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text())


@pytest.fixture
def site(embedded, expected):  # noqa: F811
    embedded.given |= FOR_EVER
    embedded.ahead = datetime.fromisoformat(expected["at"]) - wall_time()
    return embedded


def unpack(release, site, **then):
    for name in (data_folder.LOGS_FILE, data_folder.SQL_FILE):
        dump = (release / name).with_suffix(".sql")
        with closing(sqlite3.connect(data_folder.create(site.settings.data) / name)) as sql:
            sql.executescript(dump.read_text(encoding="utf-8") + then.get(dump.stem, ""))


def as_much_as(old, new):
    """A later release may add fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_much_as(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_much_as, old, new))
    return new


async def assert_whole(site, expected):
    assert as_much_as(expected["verify"], await site.json("verify")) == expected["verify"]
    # The timer would at once give the game in play the moment that it lost while nothing ran.
    await site.start([service for service in SERVICES if service != "timer"])
    for read in expected["answers"]:
        answer = await Person(site.http, read["token"]).get(read["path"])
        assert as_much_as(read["answer"], answer) == read["answer"], read["path"]
    recovery = await site.http.post("/api/profile/recoveries", json={"recovery_code": expected["recovery_code"]})
    progress = await Person(site.http, succeeded(recovery)["token"]).get("profile")
    assert progress == await Person(site.http, expected["profile_token"]).get("profile")


async def test_a_data_folder_opens_whole(release, site, expected):
    unpack(release, site)
    await assert_whole(site, expected)


async def test_a_backup_restores_whole(release, site, expected):
    await site.run("restore", release / "backup.gz")
    await assert_whole(site, expected)


@pytest.mark.parametrize("started", [False, True])
async def test_what_its_rooms_played_is_in_the_usage(release, site, started):
    unpack(release, site)
    if started:
        await site.start()
    (row,) = await eventually(lambda: site.json("usage"), lambda rows: rows and rows[0]["lessons"] > 1)
    assert (row["lessons"], row["children"], row["games"]) == (2, 6, 2)


async def test_an_exported_log_replays(release, site, expected):
    assert as_much_as(expected["replay"], await site.json("replay", release / "table.jsonl")) == expected["replay"]


@pytest.mark.parametrize(
    "newer",
    [
        {"logs": "PRAGMA user_version = 999"},
        {"logs": """UPDATE entries SET data = CAST(replace(data, '_version":', '_version":99') AS BLOB)"""},
        {"sql": "UPDATE scoreboard_schema_version SET version_num = '9999'"},
    ],
    ids=["file", "entries", "tables"],
)
async def test_a_newer_data_folder_is_refused(release, site, newer):
    unpack(release, site, **newer)
    assert "a newer Kittycorner" in await site.failure("verify")


async def test_a_newer_export_is_refused(release, site, tmp_path):
    file = tmp_path / "table.jsonl"
    file.write_text((release / "table.jsonl").read_text().replace('"schema_version": ', '"schema_version": 99'))
    assert "line 1: it was written by a newer Kittycorner" in await site.failure("replay", file)


def test_no_public_name_has_gone(release):
    assert set((release / "public-names.txt").read_text().splitlines()) - public_names() == set()

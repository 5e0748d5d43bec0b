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
from tests.operators.installation import SECRET_KEY
from tests.released.freeze import WITHOUT_TIMER
from tests.released.public_names import public_names

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
FOR_EVER = {f"keep_{what}_days": 36_500 for what in ("names", "logs", "solo", "profiles", "classes", "audit")}
FIRST, *LATER = RELEASES


def of(releases):
    return pytest.mark.parametrize("release", releases, ids=lambda folder: folder.name)


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_text())


@pytest.fixture
def site(embedded, expected):  # noqa: F811
    embedded.given |= FOR_EVER | {"secret_key": SECRET_KEY}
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


async def assert_reads(site, read):
    answer = await Person(site.http, read["token"]).get(read["path"])
    assert as_much_as(read["answer"], answer) == read["answer"], read["path"]


async def assert_whole(site, expected):
    assert as_much_as(expected["verify"], await site.json("verify")) == expected["verify"]
    for command, old_rows in expected.get("rows", {}).items():
        rows = await site.json(command)
        for old in old_rows:
            assert old in [as_much_as(old, row) for row in rows], command
    await site.start(WITHOUT_TIMER)
    for read in expected["answers"]:
        await assert_reads(site, read)
    for key in expected.get("keys", ()):
        token = succeeded(await site.http.post(f"/api/{key['path']}", json=key["body"]))["token"]
        await Person(site.http, token).get(key["opens"])
    recovery = await site.http.post("/api/profile/recoveries", json={"recovery_code": expected["recovery_code"]})
    progress = await Person(site.http, succeeded(recovery)["token"]).get("profile")
    assert progress == await Person(site.http, expected["profile_token"]).get("profile")


@of(RELEASES)
async def test_a_data_folder_opens_whole(release, site, expected):
    unpack(release, site)
    await assert_whole(site, expected)


@of(RELEASES)
async def test_a_backup_restores_whole(release, site, expected):
    await site.run("restore", release / "backup.gz")
    await assert_whole(site, expected)


@of([FIRST])
@pytest.mark.parametrize("started", [False, True])
async def test_what_its_rooms_played_is_in_the_usage(release, site, started):
    unpack(release, site)
    if started:
        await site.start()
    (row,) = await eventually(lambda: site.json("usage"), lambda rows: rows and rows[0]["lessons"] > 1)
    assert (row["lessons"], row["children"], row["games"]) == (2, 6, 2)


@of(LATER)
@pytest.mark.slow
async def test_a_review_reads_as_it_did(release, site, expected):
    unpack(release, site)
    await site.start([*WITHOUT_TIMER, "computer"])
    await assert_reads(site, expected["review"])


@of(LATER)
async def test_a_browsers_cookies_give_back_its_tokens(site, expected):
    await site.start()
    site.http.cookies = expected["cookies"]["sent"]
    answer = succeeded(await site.http.post("/api/remembered", json={}))
    assert as_much_as(expected["cookies"]["answer"], answer) == expected["cookies"]["answer"]


@of(LATER)
async def test_a_game_file_opens(release, site, expected):
    await site.start()
    game = succeeded(await site.http.post("/api/study/read", content=(release / "game.blksgf").read_bytes()))
    assert as_much_as(expected["game_file"], game) == expected["game_file"]


@of(RELEASES)
async def test_an_exported_log_replays(release, site, expected):
    assert as_much_as(expected["replay"], await site.json("replay", release / "table.jsonl")) == expected["replay"]


@of(RELEASES)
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


@of(RELEASES)
async def test_a_newer_export_is_refused(release, site, tmp_path):
    file = tmp_path / "table.jsonl"
    file.write_text((release / "table.jsonl").read_text().replace('"schema_version": ', '"schema_version": 99'))
    assert "line 1: it was written by a newer Kittycorner" in await site.failure("replay", file)


@of(RELEASES)
def test_no_public_name_has_gone(release):
    assert set((release / "public-names.txt").read_text().splitlines()) - public_names() == set()

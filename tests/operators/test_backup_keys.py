"""The secret key goes with a backup, and no other user of the machine can read any of it."""

import gzip
import os
import sqlite3
from contextlib import closing

import pytest

from kittycorner.runtime import data_folder
from tests.integration.classroom import Classroom, client_of
from tests.operators.installation import Installation
from tests.operators.test_backups import FOR_EVER
from tests.operators.test_verify import logs_of, short_game
from tests.released.test_released import RELEASES
from tests.rig.site import embedded_site

KEY, OTHER_KEY = "the key that the backup was made under", "the key of a different installation"


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
async def backup(embedded, another, tmp_path):
    await embedded.store(logs_of(short_game()))
    data_folder.store_key(embedded.settings.data, KEY)
    another.given |= FOR_EVER
    return tmp_path / "backup"


def readable_by_others(folder):
    return [path.name for path in folder.iterdir() if path.stat().st_mode & 0o077]


@pytest.mark.usefixtures("usual_umask")
@pytest.mark.slow
async def test_a_default_backup_gives_a_new_serve_the_saved_lesson_whole(tmp_path):
    file = tmp_path / "backup"
    for name in ("old", "new"):
        (tmp_path / name / "data").mkdir(parents=True)
    with embedded_site(tmp_path / "old") as old:
        async with client_of(old) as http:
            room = await Classroom.open(http, children=3)
            await room.teacher.send("PUT", f"{room.path}/apart/{room.children[0].id}/{room.children[1].id}")
            await room.start()
            await room.teacher.post(f"{room.path}/save")
            before = await room.view()
        assert "The file is a secret" in await Installation(old.data).run("backup", file)
        assert readable_by_others(old.data) == []
    await Installation(tmp_path / "new/data").run("restore", file)
    with embedded_site(tmp_path / "new") as new:
        async with client_of(new) as room.teacher.http:
            after = await room.view()
        assert readable_by_others(new.data) == []
    assert [player["name"] for player in after["players"]] == [player["name"] for player in before["players"]]
    assert after["saved_until"] == before["saved_until"] is not None
    assert len(await Installation(new.data).sql("SELECT * FROM lobby_pairs")) == 1


@pytest.mark.usefixtures("usual_umask")
async def test_files_that_were_readable_are_made_private(embedded):
    folder = embedded.settings.data
    folder.mkdir()
    (folder / data_folder.KEY_FILE).write_text(KEY)
    with closing(sqlite3.connect(folder / data_folder.SQL_FILE)) as left_open:
        left_open.executescript("PRAGMA journal_mode = WAL; CREATE TABLE earlier (x)")
        assert len(readable_by_others(folder)) == 4
        await embedded.start()
        assert readable_by_others(folder) == []


async def test_a_restore_under_a_different_key_stops_unless_told(embedded, another, backup):
    await embedded.run("backup", backup)
    folder = data_folder.create(another.settings.data)
    data_folder.store_key(folder, OTHER_KEY)
    assert "made under a different secret key" in await another.failure("restore", backup)
    another.given["secret_key"] = OTHER_KEY
    assert "Set KITTYCORNER_SECRET_KEY" in await another.failure("restore", backup)
    assert await another.logs() == {}
    await another.run("restore", backup, "--new-key")
    assert await another.logs() == await embedded.logs()
    assert data_folder.stored_key(folder) == OTHER_KEY


async def test_without_names_the_key_is_left_out_but_still_needed(embedded, another, backup):
    assert "Keep the secret key too" in await embedded.run("backup", backup, "--without-names")
    assert KEY.encode() not in gzip.decompress(backup.read_bytes())
    assert "a secret key that isn't set here" in await another.failure("restore", backup)
    data_folder.store_key(data_folder.create(another.settings.data), KEY)
    await another.run("restore", backup)


async def test_a_key_that_serve_was_given_counts_and_not_the_one_in_its_folder(embedded, another, backup):
    data_folder.note_given_key(embedded.settings.data, OTHER_KEY)
    assert "Keep the secret key too" in await embedded.run("backup", backup)
    another.given["secret_key"] = KEY
    assert "a different secret key" in await another.failure("restore", backup)
    another.given["secret_key"] = OTHER_KEY
    await another.run("restore", backup)


async def test_a_district_must_be_given_its_key_and_never_backs_it_up(embedded, district, backup):
    await embedded.run("backup", backup)
    assert "the `secret_key` in the backup's first line" in await district.failure("restore", backup)
    district.given["secret_key"] = KEY
    await district.run("restore", backup)
    await district.run("backup", backup)
    assert KEY.encode() not in gzip.decompress(backup.read_bytes())
    district.given["secret_key"] = OTHER_KEY
    assert "a different secret key" in await district.failure("restore", backup)


async def test_the_first_releases_backups_restore_under_any_key(another):
    another.given |= FOR_EVER | {"secret_key": OTHER_KEY}
    assert (await another.json("restore", RELEASES[0] / "backup.gz"))["rooms"] > 0

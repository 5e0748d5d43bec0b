"""A restore never brings back what was erased after its backup."""

import gzip
from datetime import timedelta

import pytest

from kittycorner.eventsourcing.core.retention import Sweep
from kittycorner.runtime import data_folder
from kittycorner.runtime.clock import FOLLOWED_AFTER
from tests.integration.classroom import eventually, refused, succeeded
from tests.operators.test_profiles import newcomer, recover


async def names(site):
    return [name for (name,) in await site.sql("SELECT name FROM lobby_names")]


async def lose_logs(site):
    async with site.bus() as bus:
        for room in {log.root for log in await site.logs()}:
            await bus.purge(room)


async def erase_after_a_backup(site, file):
    """Leaves Ada and Sam, and one profile. Gives a check that nothing else has come back."""
    await site.start()
    kept, _ = await site.class_in_play("Ada", "Sam")
    by_teacher, _ = await site.class_in_play("Bo", "Cy")
    by_operator, _ = await site.class_in_play("Di", "Ed")
    await by_teacher.teacher.send("PUT", f"{by_teacher.path}/apart/{'/'.join(c.id for c in by_teacher.children)}")
    (_, kept_code), (owner, erased_code) = await newcomer(site), await newcomer(site)
    game = await owner.post("ratings/duo/games", {"level": 1})
    await site.run("backup", file)
    succeeded(await by_teacher.teacher.send("DELETE", f"{by_teacher.path}/names"))
    await site.run("erase-names", by_operator.code)
    await owner.send("DELETE", "profile")

    async def check(restored):
        assert await names(restored) == ["Ada", "Sam"]
        assert await restored.sql("SELECT * FROM lobby_pairs") == []
        assert {owner.id, game["table_id"]} & {log.id for log in await restored.logs()} == set()
        await restored.run("verify")
        await restored.start()
        for room in (kept, by_teacher, by_operator):
            restored.adopt(room)
            assert (await room.view())["names_erased"] == (room is not kept)
        succeeded(await recover(restored, kept_code))
        assert refused(await recover(restored, erased_code)) == (403, "wrong_recovery_code")

    return check


async def test_when_the_logs_are_lost_the_sql_says_what_was_erased(either, tmp_path):
    check = await erase_after_a_backup(either, tmp_path / "backup")
    await either.stop()
    await lose_logs(either)
    for _ in range(2):
        assert "1 profile and the names of 2 rooms" in await either.run("restore", tmp_path / "backup")
    await check(either)


async def test_going_back_in_place_keeps_erasures(either, tmp_path):
    check = await erase_after_a_backup(either, tmp_path / "backup")
    later, _ = await either.class_in_play("Later", "Still later")
    await either.stop()
    assert f"The log of {later.code} is stored here" in await either.failure("restore", tmp_path / "backup")
    await either.run("restore", tmp_path / "backup", "--replace")
    await check(either)


async def test_a_later_backup_says_what_was_erased_even_if_it_is_cut_off(embedded, another, tmp_path):
    check = await erase_after_a_backup(embedded, tmp_path / "Mon.gz")
    later = tmp_path / "Tue.gz"
    await embedded.run("backup", later, "--without-names")
    later.write_bytes(later.read_bytes()[:-200])
    (tmp_path / "notes.txt").write_text("Not a backup")
    await another.run("restore", tmp_path / "Mon.gz")
    await check(another)
    await another.run("backup", later)
    assert gzip.decompress(later.read_bytes()).count(b'"type":"erased"') == 3


async def test_names_typed_since_an_erasure_are_restored(embedded, another, tmp_path):
    await embedded.start()
    room, _ = await embedded.class_in_play()
    await embedded.run("erase-names", room.code)
    succeeded(await room.teacher.send("PATCH", f"{room.path}/players/{room.children[0].id}", {"name": "Again"}))
    for day in ("Mon", "Tue"):
        await embedded.run("backup", tmp_path / day)
    await another.run("restore", tmp_path / "Mon")
    assert await names(another) == ["Again"]


@pytest.mark.parametrize("keep_logs_days", [90, 1])
async def test_names_that_retention_erased_stay_erased(embedded, tmp_path, keep_logs_days):
    embedded.given["keep_logs_days"] = keep_logs_days
    await embedded.start()
    room, _ = await embedded.class_in_play()
    await embedded.run("backup", tmp_path / "backup")
    await room.teacher.send("DELETE", room.path)
    embedded.wait(days=8)
    await eventually(lambda: names(embedded), [].__eq__)
    await embedded.stop()
    await embedded.run("restore", tmp_path / "backup", "--replace")
    assert await names(embedded) == []


async def test_services_that_ran_without_their_logs_erased_nothing_for_good(embedded, tmp_path):
    await embedded.start()
    room, _ = await embedded.class_in_play()
    await embedded.run("backup", tmp_path / "backup")
    await embedded.stop()
    await lose_logs(embedded)
    await (await embedded.start()).runtime.ask(Sweep(kind="room", log=room.code, sent_at=embedded.now()))
    await embedded.stop()
    assert await names(embedded) == []
    await embedded.run("restore", tmp_path / "backup")
    assert await names(embedded) == ["Ada", "Sam"]


async def test_when_the_sql_is_lost_the_names_come_back_to_the_newer_logs(embedded, tmp_path):
    await embedded.start()
    (room, table), (erased, _) = await embedded.class_in_play(), await embedded.class_in_play("Bo", "Cy")
    await embedded.run("backup", tmp_path / "backup")
    await room.child((await room.table(table))["to_move"]).move(table)
    await embedded.run("erase-names", erased.code)
    await erased.teacher.send("PATCH", f"{erased.path}/players/{erased.children[0].id}", {"name": "Again"})
    await embedded.stop()
    logs = await embedded.logs()
    for file in embedded.settings.data.glob(f"{data_folder.SQL_FILE}*"):
        file.unlink()
    assert await embedded.json("restore", tmp_path / "backup", "--names-only") == {"names": 2}
    assert await names(embedded) == ["Ada", "Sam"]
    assert await embedded.logs() == logs
    assert len(await embedded.sql("SELECT code FROM lobby_rooms")) == 2


async def test_a_record_goes_once_no_backup_can_need_it(embedded):
    await embedded.start()
    for days in (801, 0):
        owner, _ = await newcomer(embedded)
        await owner.send("DELETE", "profile")
        await eventually(embedded.logs, {}.__eq__)
        assert await embedded.sql("SELECT id FROM erasures") == [(owner.id,)]
        embedded.wait(days=days)


async def test_a_clock_that_has_jumped_ahead_drops_no_record(embedded):
    await embedded.start()
    for embedded.clock_is_wrong_by in (timedelta(), timedelta(days=500)):
        embedded.runtime.now()
        embedded.ahead += FOLLOWED_AFTER
        owner, _ = await newcomer(embedded)
        await owner.send("DELETE", "profile")
    assert len(await embedded.sql("SELECT id FROM erasures")) == 2

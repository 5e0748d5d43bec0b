import asyncio
import gzip
import stat
from datetime import datetime, timedelta

import pytest

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.errors import Misconfigured, Outage
from kittycorner.eventsourcing.store.sqlite import store as sqlite
from kittycorner.eventsourcing.store.sqlite.store import SqliteStore
from kittycorner.operations.backup import create
from tests.integration.classroom import eventually
from tests.operators.test_profiles import newcomer
from tests.operators.test_verify import logs_of, short_game

FOR_EVER = {"keep_logs_days": 36_500}


@pytest.mark.slow
async def test_a_lesson_moves_from_serve_to_a_district_and_back(embedded, district, another, tmp_path):
    file = tmp_path / "backup"
    await embedded.start()
    done, _ = await embedded.class_in_play()
    results = await done.end_now()
    room, table = await embedded.class_in_play("Zoë", "小明")
    await room.teacher.send("PUT", f"{room.path}/apart/{room.children[0].id}/{room.children[1].id}")
    for source, target in ((embedded, district), (district, another)):
        assert await source.json("backup", file) == {"rooms": 2, "games": 2, "profiles": 0, "classes": 0, "names": 4}
        assert await target.json("restore", file) == {
            "rooms": 2,
            "games": 2,
            "profiles": 0,
            "classes": 0,
            "names": 4,
            "expired": 0,
        }
        assert await target.logs() == await source.logs()
        assert await target.sql("SELECT * FROM lobby_pairs") == await source.sql("SELECT * FROM lobby_pairs") != []
        await target.run("verify")
        await source.stop()
        await target.start()
        target.adopt(room)
        target.adopt(done)
        assert (await done.view())["podiums"] == results["podiums"]
        assert [player["name"] for player in (await room.view())["players"]] == ["Zoë", "小明"]
        await room.child((await room.table(table))["to_move"]).move(table)
        assert "Stop " in await target.failure("restore", file)


async def test_going_back_to_a_backup_costs_nobody_a_turn(embedded, tmp_path):
    await embedded.start()
    room, table = await embedded.class_in_play(turn_seconds=10)
    await embedded.run_until(embedded.now() + timedelta(seconds=1))
    before = await room.table(table)
    await embedded.run("backup", tmp_path / "backup")
    await room.teacher.post(f"{room.path}/pause", {"paused": True})
    await embedded.run_until(embedded.now() + timedelta(seconds=20))
    await embedded.stop()
    await embedded.run("restore", tmp_path / "backup", "--replace")
    restarted_at = embedded.now()
    (await embedded.start()).adopt(room)
    after = await eventually(lambda: room.table(table), lambda seen: seen["version"] > before["version"])
    assert after["turn"] == before["turn"]
    assert datetime.fromisoformat(after["deadline"]) > restarted_at + timedelta(seconds=9)


async def test_a_backup_during_play_is_consistent_private_and_nameless(embedded, another, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "SCANNED_AT_ONCE", 2)
    file = tmp_path / "backup"
    await embedded.start()
    room, table = await embedded.class_in_play("Quillon", "Sam")
    backup = asyncio.create_task(embedded.run("backup", file, "--without-names"))
    while not backup.done():
        await room.teacher.post(f"tables/{table}/skips", {"turn": (await room.table(table))["turn"]})
    await backup
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert b"Quillon" not in gzip.decompress(file.read_bytes())
    await another.run("restore", file)
    assert await another.json("verify") == {"rooms": 1, "games": 1, "profiles": 0, "classes": 0, "differences": []}
    await embedded.run("backup", file, "--with-names")
    assert b"Quillon" in gzip.decompress(file.read_bytes())


async def test_a_restore_applies_retention_again(embedded, another, tmp_path):
    await embedded.start()
    rooms = {}
    # The clock only goes back, so the source itself never finds anything due.
    for days_ago, closed in ((1, True), (8, True), (9, False), (91, True)):
        embedded.ahead *= 0
        embedded.wait(days=-days_ago)
        rooms[days_ago], _ = await embedded.class_in_play(f"Child {days_ago}", "Sam")
        if closed:
            await rooms[days_ago].teacher.send("DELETE", rooms[days_ago].path)
    assert await embedded.json("backup", tmp_path / "backup", "--with-names") == {
        "rooms": 4,
        "games": 4,
        "profiles": 0,
        "classes": 0,
        "names": 8,
    }
    assert await another.json("restore", tmp_path / "backup") == {
        "rooms": 3,
        "games": 3,
        "profiles": 0,
        "classes": 0,
        "names": 2,
        "expired": 1,
    }
    assert await another.sql("SELECT name FROM lobby_names") == [("Child 1",), ("Sam",)]
    assert rooms[91].code not in {log.root for log in await another.logs()}


async def test_a_room_that_is_deleted_during_a_backup_does_not_come_back(embedded, another, tmp_path, monkeypatch):
    await embedded.store(logs_of(short_game()))
    scan = SqliteStore.scan

    async def with_a_deletion(bus, shard):
        async for page in scan(bus, shard):
            yield page[:3]
            await bus.purge(page[0].log.root)

    with monkeypatch.context() as patch:
        patch.setattr(SqliteStore, "scan", with_a_deletion)
        await embedded.run("backup", tmp_path / "backup")
    another.given |= FOR_EVER
    await another.run("restore", tmp_path / "backup")
    assert await another.logs() == {}


@pytest.mark.parametrize("room_entries_read", [0, 1])
async def test_a_rated_game_begun_during_a_backup_is_not_lost(
    embedded, another, tmp_path, monkeypatch, room_entries_read
):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    game = await owner.post("ratings/duo/games", {"level": 1})
    scan = SqliteStore.scan

    def read_in_time(entry):
        return entry.log.kind == "profile" or (entry.log.kind == "room" and entry.cursor.version <= room_entries_read)

    async def with_the_games_stream_read_first(bus, shard):
        async for page in scan(bus, shard):
            yield list(filter(read_in_time, page))

    with monkeypatch.context() as patch:
        patch.setattr(SqliteStore, "scan", with_the_games_stream_read_first)
        await embedded.run("backup", tmp_path / "backup")
    await another.run("restore", tmp_path / "backup")
    owner.http = (await another.start()).http
    assert [playing["game"] for playing in (await owner.get("profile"))["playing"]] == [game]
    await eventually(another.logs, lambda logs: LogId("table", game["table_id"]) in logs)


async def test_a_backup_of_newer_logs_restores_nothing(embedded, another, tmp_path):
    logs = logs_of(short_game())
    room = logs[LogId("room", "BCDFGH")]
    room[-1] = room[-1].replace(b'"schema_version":', b'"schema_version":99')
    await embedded.store(logs)
    await embedded.run("backup", tmp_path / "backup")
    assert "written by a newer Kittycorner. Upgrade" in await another.failure("restore", tmp_path / "backup")
    assert await another.logs() == {}


async def test_a_damaged_backup_restores_nothing(embedded, another, tmp_path):
    file = tmp_path / "backup"
    await embedded.store(logs_of(short_game()))
    await embedded.run("backup", file)
    another.given |= FOR_EVER
    whole = file.read_bytes()
    plain = gzip.decompress(whole)
    for content, cause in (
        (whole[:-1], "cut off or damaged"),
        (whole[: len(whole) // 2], "cut off or damaged"),
        (whole + whole, "cut off or damaged"),
        (b"".join(plain.splitlines(keepends=True)[:-1]), "cut off or damaged"),
        (plain.replace(b"skipped", b"removed"), "cut off or damaged"),
        (plain.replace(b'"version":2', b'"version":3', 1), "has format 3"),
        (plain.replace(b'"version":2', b'"version":"2"', 1), "cut off or damaged"),
        (b"(;GM[Blokus])", "isn't a Kittycorner backup"),
        (b"", "cut off or damaged"),
    ):
        file.write_bytes(content)
        assert cause in await another.failure("restore", file)
        assert await another.logs() == {}
    assert "No such file" in await another.failure("restore", tmp_path / "missing")


async def test_an_interrupted_restore_is_repeated_but_never_mixed(embedded, another, tmp_path, monkeypatch):
    file, logs = tmp_path / "backup", logs_of(short_game()) | {LogId("aside", "BCDFGH"): [b"\xff\n unreadable"]}
    await embedded.store(logs)
    await embedded.run("backup", file)
    another.given |= FOR_EVER
    append = SqliteStore.append

    async def for_a_while(bus, log, data, after):
        if after.version == 3:
            raise Outage("the disk is full")
        return await append(bus, log, data, after)

    with monkeypatch.context() as patch:
        patch.setattr(SqliteStore, "append", for_a_while)
        assert "Run it again" in await another.failure("restore", file)
    assert {} != await another.logs() != logs
    with pytest.raises(Misconfigured, match="Run `kittycorner restore` again"):
        await another.start()
    await another.stop()
    assert "A restore hasn't finished" in await another.failure("backup", file)
    for _ in range(2):
        await another.run("restore", file)
        assert await another.logs() == logs

    async with another.bus() as bus:
        room = LogId("room", "BCDFGH")
        await bus.append(room, b"later", (await bus.read(room))[-1].cursor)
        assert "BCDFGH is stored here, and differs from the backup's" in await another.failure("restore", file)
        await bus.purge(room.id)
    await another.store({LogId("room", "ZZZZZZ"): [b"another school's"]})
    assert "ZZZZZZ is stored here, and isn't in the backup" in await another.failure("restore", file)
    assert list(await another.logs()) == [LogId("room", "ZZZZZZ")]
    await another.run("restore", file, "--replace")
    assert await another.logs() == logs


async def test_a_backup_that_fails_leaves_what_was_there(embedded, tmp_path, monkeypatch):
    async def disk_full(*_):
        raise OSError(28, "No space left on device")

    await embedded.store(logs_of(short_game()))
    assert "isn't a backup" in await embedded.failure("backup", embedded.settings.data / "logs.sqlite3")
    assert "No such file" in await embedded.failure("backup", tmp_path / "missing" / "backup")
    await embedded.run("backup", tmp_path / "backup")
    before = (tmp_path / "backup").read_bytes()
    monkeypatch.setattr(create, "_write_logs", disk_full)
    assert "No space left" in await embedded.failure("backup", tmp_path / "backup")
    assert [path.read_bytes() for path in tmp_path.iterdir() if path.is_file()] == [before]

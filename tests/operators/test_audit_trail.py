"""Who read, exported, changed or erased what."""

import pytest

from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.sqlite.store import SqliteStore
from tests.integration.classroom import eventually, refused, succeeded
from tests.operators.schools import move_at, room_at, with_console
from tests.staff.operating import look_up


@pytest.fixture
async def lesson(embedded, monkeypatch):
    """A room, its table and Zebedee's id."""
    monkeypatch.setenv("SUDO_USER", "pat")
    await with_console(embedded)
    room = await room_at(embedded, "Hill", "Zebedee", "Ben")
    (table,) = await room.start()
    await move_at(room, table)
    return room.code, table, f"{room.code}-{room.children[0].id}"


async def trail(site, *arguments):
    return [(entry["action"], *entry["about"]) for entry in reversed(await site.json("audit", *arguments))]


def on_a_room(code, table, child):
    return [
        ("listed rooms",),
        ("read a room", code),
        ("replayed a table", table),
        ("searched for a child", child),
        ("read about a child", child),
        ("erased a child", child),
        ("erased names", code),
        ("ended tokens", code),
        ("gave a room back", code),
        ("closed a room", code),
        ("read usage",),
    ]


async def test_every_command_that_reads_or_changes_is_recorded_without_a_name(embedded, lesson, tmp_path):
    code, table, child = lesson
    commands = f"""rooms; tables {code}; replay {table}; find-child Zebedee --school Hill; show-child {child};
        erase-child {child}; erase-names {code}; end-tokens {code}; give-back {code}; close-room {code}; usage;
        export {table}; backup {tmp_path}/one; backup {tmp_path}/two --without-names"""
    for command in commands.split(";"):
        await embedded.run(*command.split())
    await embedded.failure("find-child", "Hill", "--school", "Zebedee")
    await embedded.stop()
    for flag in ("--names-only", "--replace"):
        await embedded.run("restore", tmp_path / "one", flag)

    backups = ["backed up with names", "backed up without names", "restored names", "restored a backup"]
    assert await trail(embedded) == [*on_a_room(*lesson), ("exported a log", table), *((one,) for one in backups)]
    assert {(one["operator"], one["channel"]) for one in await embedded.json("audit")} == {("pat", "command line")}
    assert await trail(embedded, child.upper()) == on_a_room(*lesson)[3:6]
    assert len(await trail(embedded, code)) == 10
    assert "Zebedee" not in repr(await embedded.logs(but=()))


async def test_so_is_every_page_of_the_console(embedded, lesson):
    code, table, child = lesson
    requests = f"""GET rooms; GET rooms/{code}; GET rooms/{code}; GET tables/{table}/replay; POST children/search;
        GET children?id={child}; DELETE children/{child}; DELETE rooms/{code}/names; DELETE rooms/{code}/tokens;
        POST rooms/{code}/recovery-key; DELETE rooms/{code}; GET usage.csv"""
    for method, path in map(str.split, requests.split(";")):
        body = {"school": "Hill", "name": "Zebedee"} if path == "children/search" else None
        assert (await embedded.http.request(method, f"/api/console/{path}", json=body)).is_success, path
    assert await trail(embedded) == on_a_room(*lesson)
    assert "Zebedee" not in repr(await embedded.logs(but=()))

    first = await look_up(embedded.http, "audit", limit=6)
    second = await look_up(embedded.http, "audit", limit=6, before=first["next"])
    entries = first["entries"] + second["entries"]
    assert ([one["action"] for one in entries[::-1]], second["next"]) == ([one[0] for one in on_a_room(*lesson)], None)
    assert {(one["operator"], one["channel"]) for one in entries} == {("token", "console")}


async def test_a_restore_brings_the_backups_trail_and_loses_none_of_its_own(embedded, district, lesson, tmp_path):
    district.given["secret_key"] = embedded.given["secret_key"]
    await embedded.run("backup", tmp_path / "backup")
    await district.run("restore", tmp_path / "backup")
    await embedded.run("tables", lesson[0])
    await embedded.run("backup", tmp_path / "backup", "--without-names")
    await district.run("restore", tmp_path / "backup")
    assert [action for action, *_ in await trail(district)] == [
        *("backed up with names", "restored a backup"),
        *("read a room", "backed up without names", "restored a backup"),
    ]
    await district.run("verify")


async def test_with_nowhere_to_record_it_the_console_shows_nothing_but_a_backup_is_made(
    embedded, lesson, tmp_path, monkeypatch
):
    async def disk_is_full(*_):
        raise Outage("the disk is full")

    monkeypatch.setattr(SqliteStore, "append", disk_is_full)
    assert refused(await embedded.http.get(f"/api/console/rooms/{lesson[0]}")) == (503, "unavailable")
    printed = await embedded.run("backup", tmp_path / "backup")
    assert ("missing from the audit trail" in printed, "Backed up 1 room" in printed) == (True, True)


async def test_it_outlasts_the_room_and_goes_after_two_years(embedded, lesson):
    await look_up(embedded.http, f"rooms/{lesson[0]}")
    succeeded(await embedded.http.delete(f"/api/console/rooms/{lesson[0]}"))
    embedded.wait(days=729)
    await eventually(embedded.logs, {}.__eq__)
    assert len(await trail(embedded, lesson[0])) == 2
    embedded.wait(days=2)
    await eventually(lambda: trail(embedded), [].__eq__)

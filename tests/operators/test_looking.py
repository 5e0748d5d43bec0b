"""Listing, exporting and following."""

import asyncio
import json
import subprocess
import sys
from importlib.metadata import version

import pytest

from kittycorner.domain.room.commands import OpenRoom
from kittycorner.domain.room.events import RoomSettings
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.runtime.settings import unknown_settings
from tests.integration.classroom import eventually
from tests.rig.site import environment
from tests.services.story import by_its_actor

COMMAND = (sys.executable, "-m", "kittycorner")


async def open_at(site, school, key):
    settings = RoomSettings(table_size=4, turn_seconds=None, game="classic")
    return (
        await site.runtime.ask(
            by_its_actor(OpenRoom, command=CommandId(key=key, body=""), settings=settings, school=school)
        )
    ).code


async def test_an_operator_finds_a_table_and_replays_its_export(either, tmp_path):
    await either.start()
    room, table = await either.class_in_play()
    oak, _ = await open_at(either, "Oak [red]\x1b[2J", "a1"), await open_at(either, "Elm", "b2")
    rooms = await eventually(lambda: either.json("rooms"), lambda rooms: len(rooms) == 3)
    assert [(row["school"], row["status"], row["players"]) for row in rooms] == [
        (None, "playing", 2),
        ("Elm", "lobby", 0),
        ("Oak [red]\x1b[2J", "lobby", 0),
    ]
    _, line = (await either.run("rooms", "--school", "Oak [red]\x1b[2J")).splitlines()
    assert line.startswith(rf"Oak [red]\x1b[2J  {oak}")

    await room.child((await room.table(table))["to_move"]).move(table)
    await room.teacher.post(f"tables/{table}/undos", {"turn": (await room.table(table))["turn"]})
    seen = await room.table(table)
    await either.stop()
    (listed,) = await either.json("tables", room.code.lower())
    assert (listed["id"], listed["moves"], listed["points"]) == (table, 2, [seat["points"] for seat in seen["seats"]])
    exported = tmp_path / "table.jsonl"
    exported.write_text(await either.run("export", table))
    assert (await either.json("replay", exported))["moves"] == seen["moves"]
    assert await either.json("replay", table) == await either.json("replay", exported)

    lines = exported.read_text().splitlines()
    exported.write_text("\r\n".join(lines), encoding="utf-16")
    assert (await either.json("replay", exported))["moves"] == seen["moves"]
    for damaged, cause in (
        (["```", *lines], "line 1: this isn't one whole JSON object"),
        ([lines[0], lines[1][:-9]], "line 2: this isn't one whole JSON object"),
        ([lines[0], lines[2]], "line 2: expected version 2, but found 3"),
        ([], "the log is empty"),
    ):
        exported.write_text("\n".join(damaged))
        assert cause in await either.failure("replay", exported)

    assert await either.failure("export", f"{room.code}-9-9") == f"No table {room.code}-9-9 is stored."
    assert "is no log's id: a room's such as BCDFGH" in await either.failure("export", "*")
    assert await either.failure("tables", "ZZZZZZ") == "No room has the code ZZZZZZ."
    assert await either.failure("tables", table) == f"{table} is a table. Its room's code is {room.code}."
    assert f"`kittycorner tables {room.code}` lists" in await either.failure("replay", room.code)


@pytest.mark.slow
async def test_follow_prints_one_tables_events_from_another_process(either):
    await either.start()
    room, table = await either.class_in_play()
    follower = await asyncio.create_subprocess_exec(
        *COMMAND, "follow", table, "--count", "1",
        env=environment(**either.given), stdout=subprocess.PIPE, stderr=subprocess.PIPE,
    )  # fmt: skip
    assert b"Following" in await follower.stderr.readline()
    await room.join("Late")
    moved = await room.child((await room.table(table))["to_move"]).move(table)
    placed, started = (await follower.communicate())[0].decode().splitlines()
    cells = json.dumps(moved["moves"][-1]["cells"], separators=(",", ":"))
    assert placed.endswith(f"Z {table} v{moved['version']} piece_placed colour=1 cells={cells}")
    assert "turn_started turn=4" in started


async def test_a_damaged_log_can_still_be_exported(embedded):
    await embedded.store({LogId("room", "BCDFGH"): [b"\xff\x1b[2J"]})
    assert json.loads(await embedded.run("export", "BCDFGH"))["commit"] == "\\xff\x1b[2J"
    assert "Run `kittycorner verify`" in await embedded.failure("tables", "BCDFGH")
    assert "BCDFGH, version 1: it can't be read" in await embedded.failure("verify")
    assert "1 broken log kept their rows" in await embedded.failure("rebuild")


def test_a_failure_is_one_line(tmp_path):
    done = subprocess.run([*COMMAND, "verify", "--data", tmp_path], env=environment(), capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"kittycorner: No games are stored in {tmp_path}. Pass --data, or set KITTYCORNER_NATS_URL.\n"


async def test_a_data_folder_is_never_passed_over_for_a_district(embedded, tmp_path):
    await embedded.store({})
    embedded.given["nats_url"] = "nats://127.0.0.1:1"
    for command in (("backup", tmp_path / "backup"), ("replay", "BCDFGH-1-1")):
        assert "names a district" in await embedded.failure(*command, "--data", embedded.settings.data)


def test_a_misspelt_setting_is_named(monkeypatch):
    monkeypatch.delenv("KITTYCORNER_REFERENCE_DIR", raising=False)
    monkeypatch.setenv("KITTYCORNER_KEEP_NAME_DAYS", "1")
    monkeypatch.setenv("KITTYCORNER_KEEP_LOGS_DAYS", "1")
    assert list(unknown_settings()) == [
        "KITTYCORNER_KEEP_NAME_DAYS isn't a setting, and has no effect. Did you mean KITTYCORNER_KEEP_NAMES_DAYS?"
    ]


async def test_the_version_is_printed(embedded):
    assert await embedded.run("--version") == f"kittycorner {version('kittycorner')}\n"


async def test_the_list_of_commands_cuts_no_summary_short(embedded):
    _, commands = (await embedded.run("--help")).split("Commands:")
    assert [line for line in commands.splitlines() if line.endswith("...")] == []


async def test_a_command_says_when_it_has_no_sql(district):
    district.given["database_url"] += "_that_is_missing"
    assert "SQL failed" in await district.failure("rooms")
    del district.given["database_url"]
    assert "Set KITTYCORNER_DATABASE_URL" in await district.failure("verify")

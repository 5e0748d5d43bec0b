"""A crash during an import, a move, an erasure or a lesson's end loses and doubles nothing."""

import asyncio
import sqlite3
from contextlib import closing, suppress

import httpx
import pytest

from kittycorner.eventsourcing.errors import Outage
from kittycorner.lobby.classes.store import ClassStore
from kittycorner.runtime import data_folder
from tests.classes.school_class import SchoolClass
from tests.integration.classroom import client_of, eventually, succeeded
from tests.operators.installation import Installation
from tests.rig.site import embedded_site

NAMES = [f"Kid{number}" for number in range(24)]


async def crashing_after(step, installation, monkeypatch, request, *groups):
    """Every service stops as the step returns, and starts again."""
    real, reached = getattr(ClassStore, step), asyncio.Event()

    async def then_crash(*arguments):
        await real(*arguments)
        reached.set()
        raise Outage("crashed")

    with monkeypatch.context() as patched:
        patched.setattr(ClassStore, step, then_crash)
        asking = asyncio.ensure_future(request)
        await reached.wait()
        asking.cancel()
        await installation.stop()
    await installation.start()
    for group in groups:
        group.teacher.http = installation.http


async def test_an_import_that_was_cut_off_leaves_no_pupil_and_soon_no_name(embedded, monkeypatch):
    group = await SchoolClass.open((await embedded.start()).http)
    await crashing_after("write_names", embedded, monkeypatch, group.add("Ada", "Ben"), group)
    assert await group.column("id") == {}
    assert await group.add("Ada", "Ben") == ["Ada", "Ben"]
    succeeded(await group.teacher.send("DELETE", group.path_of("Ada")))
    assert ("Ada",) not in await embedded.sql("SELECT name FROM lobby_pupils")
    embedded.wait(days=1)
    await eventually(lambda: embedded.sql("SELECT name FROM lobby_pupils"), [("Ben",)].__eq__)
    assert len(await embedded.sql("SELECT card FROM lobby_cards")) == 1


@pytest.mark.parametrize("step", ["copy", "drop"])
async def test_a_move_that_was_cut_off_is_finished(embedded, monkeypatch, step):
    http = (await embedded.start()).http
    old, new = await SchoolClass.open(http, "Ada"), await SchoolClass.open(http)
    move = old.teacher.send("POST", f"{old.path_of('Ada')}/move", {"token": new.teacher.token})
    await crashing_after(step, embedded, monkeypatch, move, old, new)
    await eventually(lambda: embedded.sql("SELECT school_class, name FROM lobby_pupils"), [(new.code, "Ada")].__eq__)
    assert (await old.column("id"), await new.column("id")) == ({}, {"Ada": old.pupils["Ada"]["id"]})
    await embedded.run("verify")


async def test_an_erasure_that_was_cut_off_is_finished(embedded, monkeypatch):
    group = await SchoolClass.open((await embedded.start()).http, "Ada")
    await (await group.sign_in("Ada")).get("profile")
    await crashing_after(
        "erase_pupils", embedded, monkeypatch, group.teacher.send("DELETE", group.path_of("Ada")), group
    )
    await eventually(embedded.logs, lambda logs: {log.kind for log in logs} == {"class"})


async def killed_once(site, query, request):
    """Kills the server as soon as the query finds a row, which is part of the way through the request's work."""

    def kill_when_found():
        with closing(sqlite3.connect(site.data / data_folder.SQL_FILE)) as sql:
            while not sql.execute(query).fetchone():
                pass
        site.kill()

    with suppress(httpx.TransportError):
        await asyncio.gather(killing := asyncio.ensure_future(asyncio.to_thread(kill_when_found)), request)
    await killing
    await asyncio.to_thread(site.start)


@pytest.mark.slow
async def test_kill_9_during_an_import_and_during_a_lessons_end(tmp_path):
    with embedded_site(tmp_path) as site:
        async with client_of(site) as http:
            group = await SchoolClass.open(http)
            await killed_once(site, "SELECT 1 FROM lobby_pupils", group.upload("\n".join(NAMES).encode(), key="once"))
            assert list(await group.column("id")) in ([], NAMES)
            added = succeeded(await group.upload("\n".join(NAMES).encode(), key="once"))["pupils"]
            group.pupils = {pupil["name"]: pupil for pupil in added}
            assert list(group.pupils) == list(await group.column("id")) == NAMES

            room = await group.lesson(*NAMES, table_size=2)
            for table in await room.start():
                await room.child((await room.table(table))["to_move"]).move(table)
            ending = room.teacher.send("POST", f"{room.path}/rounds/1/end")
            await killed_once(site, "SELECT 1 FROM scoreboard_tallies WHERE games > 0", ending)
            await room.results()
            await eventually(lambda: group.column("games"), dict.fromkeys(NAMES, 1).__eq__)
            assert await group.column("lessons") == dict.fromkeys(NAMES, 1)
    await Installation(site.data).run("verify")

"""No outage costs a child a turn, and everything resumes by itself."""

import asyncio
import json
import signal
from contextlib import AsyncExitStack
from copy import copy
from datetime import datetime, timedelta
from urllib.parse import quote

import pytest

from deploy.local import programs
from deploy.local.ports import free_port
from deploy.local.servers import Nats
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.store.interface import START
from kittycorner.eventsourcing.store.nats import connection
from kittycorner.gateway.live.beats import Beats
from kittycorner.runtime.settings import Settings
from kittycorner.wiring import runtime_for
from tests.eventsourcing.tally import TALLY_LOG
from tests.integration.classroom import Classroom, client_of, eventually, refused
from tests.rig.breaking import disk_full_for, hanging, read_only
from tests.rig.deployed_nats import nats_nodes
from tests.rig.fleet import Fleet
from tests.rig.installed import require


def deadline_of(table):
    return datetime.fromisoformat(table["deadline"])


def until_ready(http, status=200):
    return eventually(lambda: http.get("/readyz"), lambda answer: answer.status_code == status)


@pytest.mark.parametrize("seconds", [28, 3])
async def test_the_time_that_a_restart_took_is_back_on_the_clock_at_once(own_installation, seconds):
    site = await own_installation.start()
    room = await Classroom.open(site.http, children=2, turn_seconds=90)
    (table,) = await room.start()
    await site.run_until(site.now() + timedelta(seconds=10))
    before, stopped_at = await room.table(table), site.now()
    await site.stop()
    site.wait(seconds=seconds)
    (await site.start()).adopt(room)
    after = await eventually(lambda: room.table(table), lambda seen: seen["version"] > before["version"])
    given = deadline_of(after) - deadline_of(before)
    assert timedelta(seconds=seconds) <= given <= site.now() - stopped_at + timedelta(seconds=10)
    assert (await site.time_out(room, table))["colours"][0]["missed"] == "timed_out"


@pytest.mark.parametrize("jump", [timedelta(hours=-1), timedelta(hours=5), timedelta(days=365)])
async def test_a_clock_that_jumps_stops_no_timer_and_closes_nothing(own_installation, jump):
    site = await own_installation.start()
    room = await Classroom.open(site.http, children=2, turn_seconds=10, mark_away=False)
    (table,) = await room.start()
    for site.clock_is_wrong_by in (jump, timedelta()):
        await site.sql("UPDATE timer_reminders SET at = 0 WHERE kind = 'room'")
        await site.time_out(room, table)
        await eventually(lambda: site.sql("SELECT 1 FROM timer_reminders WHERE at = 0"), lambda due: not due)
    assert ((await room.view())["status"], (await room.table(table))["turn"]) == ("playing", 3)


@pytest.mark.parametrize("seconds_ahead", [-5, 30, -3_600])
async def test_a_gateway_whose_clock_is_not_the_timers_stops_no_timer(own_installation, seconds_ahead):
    site = await own_installation.start(("lobby", "table", "timer", "scoreboard"))
    gateways_host = copy(site.runtime)
    gateways_host.now = lambda: site.runtime.now() + timedelta(seconds=seconds_ahead)
    beats = site.runtime.singleton(Beats)
    beats._runtime = gateways_host
    beats.start()
    await site.run_until(site.now() + timedelta(seconds=3))
    room = await Classroom.open(site.http, children=2, turn_seconds=10)
    (table,) = await room.start()
    assert (await site.time_out(room, table))["turn"] == 2


async def test_a_store_that_hangs_is_not_ready(own_installation, monkeypatch):
    site = await own_installation.start(["lobby"])
    monkeypatch.setattr("kittycorner.runtime.runtime.PROBE_SECONDS", 0.01)
    monkeypatch.setattr(site.runtime.store, "check", asyncio.Event().wait)
    assert not await asyncio.wait_for(site.runtime.is_ready("lobby"), 10)


@pytest.mark.slow
@pytest.mark.parametrize("own_site", ["embedded"], indirect=True)
async def test_a_full_disk_stops_the_clocks_and_play_resumes_by_itself(own_site):
    site = own_site()
    async with client_of(site) as http:
        room = await Classroom.open(http, children=2, turn_seconds=6)
        (table,) = await room.start()
        legal = await room.children[0].get(f"tables/{table}/legal-moves")
        move = ("POST", f"tables/{table}/moves", {"turn": 1, "cells": legal["moves"][0]})
        with disk_full_for(site.services["serve"].process):
            await until_ready(http, 503)
            assert refused(await room.children[0].send(*move)) == (503, "unavailable")
            assert (await http.get("/servingz")).status_code == 200
            await asyncio.sleep(8)
        await until_ready(http)
        await eventually(lambda: room.table(table), lambda seen: seen["version"] > 1)
        assert (await room.children[0].send(*move)).is_success


@pytest.fixture
def fleet(tmp_path):
    for program in (programs.NATS, programs.POSTGRES, programs.REDIS):
        require(program)
    with Fleet(tmp_path, copies={"gateway": 2, "table": 2}) as fleet:
        yield fleet


@pytest.mark.slow
async def test_a_district_rides_out_a_hung_gateway_a_hung_table_service_and_a_read_only_database(fleet):
    async with AsyncExitStack() as stack:
        well, hung = [await stack.enter_async_context(client_of(copy)) for copy in fleet.copies["gateway"]]

        rooms = [await Classroom.open(well, children=2, turn_seconds=8) for _ in range(2)]
        for room, http in zip(rooms, (hung, well), strict=True):
            room.children[0].http = http
            await (await stack.enter_async_context(room.children[0].live())).until("heartbeat")
        await asyncio.sleep(2)
        tables = [(await room.start())[0] for room in rooms]
        with hanging(fleet.copies["gateway"][1].process):
            await eventually(lambda: rooms[1].table(tables[1]), lambda seen: seen["turn"] > 1)
            await asyncio.sleep(3)
            assert (await rooms[0].table(tables[0]))["turn"] == 1
        await rooms[0].children[0].move(tables[0])

        room = await Classroom.open(well, children=16, table_size=2)
        tables = await room.start()
        with hanging(fleet.copies["table"][0].process):
            await asyncio.sleep(4)
            for table in tables:
                await room.child((await room.table(table))["to_move"]).move(table)

        with read_only(fleet.postgres.url):
            assert refused(await room.knock("Latecomer")) == (503, "unavailable")
            await until_ready(well, 503)
            assert (await well.get("/servingz")).status_code == 200
            await room.teacher.send("POST", f"{room.path}/rounds/1/end")
            await eventually(lambda: room.table(tables[0]), lambda seen: seen["status"] == "finished")
            await asyncio.sleep(2)
        await until_ready(well)
        assert len((await room.results())["podiums"]) == 8
        await room.join("Latecomer")


class ConfigurableNats(Nats):
    def reconfigure(self, **changes):
        file = self.folder / "nats.conf"
        file.write_text(json.dumps(json.loads(file.read_text()) | changes))
        self.process.signal_group(signal.SIGHUP)


async def takes_writes(runtime):
    try:
        await runtime.store.check()
    except Outage:
        return False
    return True


@pytest.fixture
def nats(tmp_path):
    require(programs.NATS)
    server = ConfigurableNats(tmp_path, free_port())
    server.start()
    yield server
    server.stop()


@pytest.mark.slow
async def test_a_service_reconnects_after_nats_closes_its_connection_with_an_error(nats):
    runtimes = [runtime_for(Settings(nats_url=nats.url, streams=1)) for _ in range(2)]

    async def working():
        return sum([await takes_writes(runtime) for runtime in runtimes])

    async with AsyncExitStack() as stack:
        for runtime in runtimes:
            stack.push_async_callback(runtime.close)
            await runtime.store.open()
        for allowed in (1, 2):
            nats.reconfigure(max_connections=allowed)
            await eventually(working, allowed.__eq__)
            await asyncio.sleep(2)


@pytest.mark.slow
@pytest.mark.parametrize("then_asked_for", [3, 1])
async def test_every_stream_has_the_replicas_that_the_logs_were_given(tmp_path, monkeypatch, then_asked_for):
    monkeypatch.setattr(connection, "OLDEST_WITH_SAFE_REPLICAS", (2, 9))
    nodes, log = nats_nodes(tmp_path, "secret", require(programs.NATS), 3), TALLY_LOG.log("T1")
    async with AsyncExitStack() as stack:
        for node in nodes:
            stack.callback(node.stop)
            node.start()
        for replicas in (3, then_asked_for):
            runtime = runtime_for(Settings(nats_url=nodes[0].url, streams=1, stream_replicas=replicas))
            stack.push_async_callback(runtime.close)
            await asyncio.wait_for(runtime.store.open(), 40)
        await runtime.store.append(log, b"{}", START)
        await runtime.store.save_snapshot(log, b"state")
        # A room can't be loaded while its snapshot's stream is away.
        assert [stream.config.num_replicas for stream in await runtime.store._nats.jetstream.streams_info()] == [3] * 3


async def test_a_percent_encoded_password_works(nats):
    password = "p@ss/w:rd%"
    nats.stop()
    nats.password = password
    nats.answers = lambda: "Server is ready" in nats.output().split("Server Exiting")[-1]
    nats.start()
    runtime = runtime_for(Settings(nats_url=nats.url.replace(password, quote(password, safe="")), streams=1))
    await asyncio.wait_for(runtime.store.open(), 30)
    assert await takes_writes(runtime)
    await runtime.close()


async def test_health_fails_while_nats_refuses_writes_though_it_answers_reads(nats):
    nats.stop()
    file = nats.folder / "nats.conf"
    config = json.loads(file.read_text())
    file.write_text(json.dumps(config | {"jetstream": config["jetstream"] | {"max_file_store": 200_000}}))
    nats.process.start([nats.program.path(), "--config", file])
    filler, bystander = runtimes = [runtime_for(Settings(nats_url=nats.url, streams=1)) for _ in range(2)]
    for runtime in runtimes:
        await runtime.store.open()
    assert await takes_writes(bystander)
    await filler.store.append(TALLY_LOG.log("T1"), bytes(300_000), START)
    await eventually(lambda: takes_writes(bystander), lambda works: not works)
    assert len(await bystander.store.read(TALLY_LOG.log("T1"))) == 1
    nats.stop()
    nats.start()
    await eventually(lambda: takes_writes(bystander), bool)
    for runtime in runtimes:
        await runtime.close()

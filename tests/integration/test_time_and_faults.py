"""Clocks, idle rooms, limits and restarts, on sites of their own."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from kittycorner.gateway import room_queries
from tests.integration.classroom import Classroom, client_of, eventually, is_computers_turn, refused

only_in_a_district = pytest.mark.parametrize("own_site", ["district"], indirect=True)


async def test_a_player_whose_time_runs_out_plays_again_next_time_round(own_installation):
    room = await Classroom.open((await own_installation.start()).http, children=2, turn_seconds=60, mark_away=False)
    (table,) = await room.start()
    await own_installation.time_out(room, table)
    view = await own_installation.time_out(room, table)
    assert (view["turn"], view["to_move"], view["moves"]) == (3, room.children[0].id, [])
    assert [colour["missed"] for colour in view["colours"]] == ["timed_out", "timed_out"]


async def test_a_quiet_room_closes_although_its_clocks_run_and_a_busy_one_stays_open(own_installation):
    own_installation.given["room_idle_seconds"] = 210
    async with client_of(await own_installation.listen()) as http:
        busy = await Classroom.open(http, children=4)
        (busy_table,) = await busy.start()
        quiet = await Classroom.open(http, children=2, turn_seconds=60, mark_away=False)
        (quiet_table,) = await quiet.start()

        async with quiet.children[0].live():
            for _ in range(3):
                await own_installation.time_out(quiet, quiet_table)
                await busy.child((await busy.table(busy_table))["to_move"]).move(busy_table)
            await own_installation.run_until(own_installation.now() + timedelta(seconds=30))
            closed = await eventually(quiet.view, lambda room: room["status"] == "closed")
        assert closed["closed_because"] == "idle"
        assert (await busy.view())["status"] == "playing"
        stopped = await eventually(lambda: quiet.table(quiet_table), lambda table: table["status"] == "finished")
        assert stopped["ended_because"] == "room_closed"


@pytest.mark.slow
async def test_after_kill_9_every_confirmed_move_is_there_and_the_lost_time_is_given_back(own_site):
    site = own_site()
    async with client_of(site) as http:
        room = await Classroom.open(http, children=2)
        (table,) = await room.start()
        for child in room.children * 3:
            confirmed = await child.move(table)
        timed = await Classroom.open(http, children=2, turn_seconds=4)
        (timed_table,) = await timed.start()
        before = await timed.table(timed_table)

    site.kill()
    await asyncio.sleep(5)
    site.start()

    async with client_of(site) as http:
        for person in (room.teacher, timed.teacher, *room.children):
            person.http = http
        assert await room.table(table) == confirmed
        after = await eventually(lambda: timed.table(timed_table), lambda seen: seen["version"] > before["version"])
        assert (after["turn"], after["colours"][0]["missed"]) == (1, None)
        assert after["deadline"] > before["deadline"]
        await eventually(lambda: timed.table(timed_table), lambda seen: seen["turn"] > 1)
        await room.play_out(table)
        assert len((await room.results())["podiums"]) == 1


@pytest.mark.slow
async def test_floods_are_limited_by_address_and_by_seat(own_site):
    async with client_of(own_site(rooms_per_minute=2, member_burst=10)) as http:
        room = await Classroom.open(http, children=2)
        opened = await asyncio.gather(*(http.post("/api/rooms") for _ in range(5)))
        assert [refused(answer) for answer in opened if not answer.is_success] == [(429, "too_fast")] * 4
        flood = await asyncio.gather(*(room.children[0].send("GET", "heartbeat") for _ in range(40)))
        assert {answer.status_code for answer in flood} == {200, 429}
        assert (await room.children[1].send("GET", "heartbeat")).status_code == 200


@only_in_a_district
async def test_a_district_rides_out_the_loss_of_redis_the_computer_the_scoreboard_and_nats(own_site):
    site = own_site()
    async with client_of(site) as http:
        site.redis.stop()
        site.kill("computer")
        room = await Classroom.open(http, children=1)
        (table,) = await room.start()
        await room.children[0].move(table)
        assert (await http.get("/readyz")).status_code == 200
        site.start("computer")
        await eventually(lambda: room.table(table), lambda seen: not is_computers_turn(seen))

        legal = await room.children[0].get(f"tables/{table}/legal-moves")
        move = {"turn": legal["turn"], "cells": legal["moves"][0]}
        site.nats.stop()
        assert refused(await room.children[0].send("POST", f"tables/{table}/moves", move)) == (503, "unavailable")
        site.nats.start()
        await eventually(lambda: http.get("/readyz"), lambda answer: answer.is_success)
        assert (await room.table(table))["turn"] == legal["turn"]

        site.kill("scoreboard")
        assert refused(await http.get("/readyz")) == (503, "unavailable")
        await room.play_out(table)
        site.start("scoreboard")
        assert len((await room.results())["podiums"]) == 1


@only_in_a_district
async def test_games_go_on_while_the_lobby_is_down(own_site):
    site = own_site()
    async with client_of(site) as http:
        room = await Classroom.open(http, children=2)
        (table,) = await room.start()
        async with room.children[1].live() as staying:
            await staying.until("heartbeat")
            site.kill("lobby")
            await asyncio.sleep(room_queries.NAMES_KEPT_SECONDS)
            async with room.children[0].live() as reloading:
                assert (await reloading.until("goodbye"))["status"] == 503
            await room.children[0].move(table)
            assert len((await staying.until("table"))["table"]["moves"]) == 1


@pytest.mark.parametrize("site", ["in_process"], indirect=True)
async def test_a_round_ends_although_a_finished_tables_scores_were_lost(http, site):
    room = await Classroom.open(http, children=4, table_size=2)
    first, _ = await room.start()
    await room.play_out(first)

    async def delete_scores():
        with closing(sqlite3.connect(site.data / "sql.sqlite3", timeout=30)) as sql, sql:
            return sql.execute("DELETE FROM scoreboard_scores WHERE room = ?", (room.code,)).rowcount

    await eventually(delete_scores, bool)
    assert len((await room.end_now())["podiums"]) == 2

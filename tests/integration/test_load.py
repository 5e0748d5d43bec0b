"""`kittycorner load`, run as an operator would run it."""

import asyncio
import json
import socket
import subprocess
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from deploy.local.ports import LOOPBACK
from deploy.local.services import KITTYCORNER
from kittycorner.runtime.failure import Failure
from kittycorner.tools.load.client import client_of
from kittycorner.tools.load.games import prepare_game
from kittycorner.tools.load.playing import play_to_podiums
from kittycorner.tools.load.rooms import TABLES_IN_A_ROOM, seated
from kittycorner.tools.load.stats import Stats
from kittycorner.tools.load.tables import until_all

# They start real processes.
pytestmark = pytest.mark.slow

only_embedded = pytest.mark.parametrize("site", ["embedded"], indirect=True)


def load(*arguments):
    return subprocess.run([KITTYCORNER, "load", *map(str, arguments)], capture_output=True, text=True, check=False)


def complaint(result):
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("site", ["embedded", "district"], indirect=True)
def test_every_table_plays_its_whole_game(site):
    tables = TABLES_IN_A_ROOM + 1
    result = load(site.url, "--tables", tables, "--json")
    assert (result.returncode, result.stderr) == (0, "")
    figures = json.loads(result.stdout)
    assert (figures["moves"], figures["errors"]) == (sum(len(prepare_game(seed)) for seed in range(tables)), 0)
    assert 0 < figures["p50_ms"] <= figures["p95_ms"] <= figures["p99_ms"]
    assert figures["moves_per_second"] > 0
    assert figures["slowest_podiums_ms"] > 0


@only_embedded
def test_browsers_without_sockets_poll_their_way_to_the_podiums(site):
    figures = json.loads(load(site.url, "--tables", 2, "--no-sockets", "--seconds", 2, "--json").stdout)
    assert (figures["moves"] >= 4, figures["errors"], figures["slowest_podiums_ms"] > 0) == (True, 0, True)


@only_embedded
def test_a_table_stops_when_its_next_move_would_be_after_the_time(site):
    assert load(site.url, "--tables", 2, "--pause", 30, "--seconds", 1).stdout.startswith("2 moves in ")


@only_embedded
async def test_a_refused_move_and_a_closed_socket_each_stop_one_table_and_the_room_is_closed_afterwards(site):
    game, stats = prepare_game(0), Stats()
    async with client_of(site.url) as client:
        async with seated(client, tables=3, turn_seconds=90) as (room,):
            skipped, deaf, untouched = room.tables
            await client.ask("POST", f"tables/{skipped.id}/skips", room.teacher_token, {"turn": 1})
            await deaf.children[3].leave()
            await play_to_podiums([room], [game], pause=0, seconds=600, stats=stats)
            played = await client.ask("GET", f"tables/{untouched.id}", room.teacher_token)
        closed = await client.ask("GET", f"rooms/{room.code}", room.teacher_token)
    assert sorted(stats.errors) == [
        f"Table {skipped.id}, turn 1: The site answered 409 stale_turn. That turn is over.",
        f"Table {deaf.id}, turn 1: The site closed a child's socket.",
    ]
    assert (stats.moves, played["ended_because"], closed["status"]) == (len(game), "played_out", "closed")


@only_embedded
async def test_a_move_has_not_arrived_until_the_last_socket_has_it(site):
    async with client_of(site.url) as client, seated(client, tables=1, turn_seconds=90) as (room,):
        (table,) = room.tables
        arrival = asyncio.create_task(until_all(table.children, lambda child: child.turn == 2))
        for child in table.children:
            await asyncio.sleep(0)
            assert not arrival.done()
            child.turn = 2
            child.on_update()
            await asyncio.sleep(0)
        await arrival


@only_embedded
async def test_a_move_that_is_not_among_its_childs_placements_is_an_error(site):
    async with client_of(site.url) as client, seated(client, tables=1, turn_seconds=90) as (room,):
        with pytest.raises(Failure, match="isn't among the placements"):
            await room.tables[0].timed_move(1, prepare_game(0)[1]._replace(seat=0))


def test_percentiles_are_of_the_moves_timed():
    stats = Stats([milliseconds / 1000 for milliseconds in range(200, 0, -1)], ["one"], elapsed=4)
    expected = {"moves_per_second": 50, "p50_ms": 101, "p95_ms": 191, "p99_ms": 199, "errors": 1, "moves": 200}
    assert stats.figures() == expected | {"slowest_podiums_ms": None}


def test_an_address_where_nothing_listens_gets_one_line():
    with socket.socket() as reserved:
        reserved.bind((LOOPBACK, 0))
        assert "Can't reach" in complaint(load(f"http://{LOOPBACK}:{reserved.getsockname()[1]}", "--tables", 1))


def test_another_kind_of_site_gets_one_line():
    with ThreadingHTTPServer((LOOPBACK, 0), SimpleHTTPRequestHandler) as server:
        Thread(target=server.serve_forever).start()
        result = load(f"http://{LOOPBACK}:{server.server_port}", "--tables", 1)
        server.shutdown()
    assert "Is it a Kittycorner?" in complaint(result)


@pytest.mark.parametrize("address", ["", "http://", "http://[", "nonsense"])
def test_something_that_is_no_address_gets_one_line(address):
    assert "has to look like" in complaint(load(address))

"""The `kittycorner` command, as its user runs it."""

import json
import re
import socket
import subprocess
import sys
import time

import pytest

from deploy.local.ports import free_port
from deploy.local.services import Service, launch_all, stop_all
from kittycorner.cli.hosting import claim_port
from tests.integration.classroom import client_of
from tests.rig.site import embedded_site, environment

# They start real processes.
pytestmark = pytest.mark.slow

GAME = "(;GM[Blokus Duo]PB[Ana \x1b[2J[bold\\]];B[e10,f10];W[j5])"


def run(*arguments, typed=None, **settings):
    command = [sys.executable, "-m", "kittycorner", *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, env=environment(**settings), check=False
    )


def failure_of(*arguments, **settings):
    done = run(*arguments, **settings)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1), done.stderr
    return done.stderr


@pytest.fixture
def game_file(tmp_path):
    (tmp_path / "game.blksgf").write_text(GAME)
    return tmp_path / "game.blksgf"


def test_replay_draws_the_board_and_keeps_names_as_text(game_file):
    drawn = run("replay", game_file).stdout
    assert "10 . . . . P P . . . . . . . ." in drawn
    assert "2 points  Ana \\x1b[2J[bold]" in drawn


def test_replay_shows_a_name_as_well_as_the_terminal_can(game_file, monkeypatch):
    game_file.write_text(GAME.replace("Ana", "Zoë"), encoding="utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "2 points  Zo? " in run("replay", game_file).stdout


def test_replay_prints_json_up_to_a_move(game_file):
    assert json.loads(run("replay", game_file, "--at", 1, "--json").stdout) == {
        "variant": "duo",
        "moves": [{"colour": 1, "cells": ["e10", "f10"]}],
        "points": [2, 0],
        "finished": False,
    }
    assert "the game has 2 moves" in failure_of("replay", game_file, "--at", 3)


def test_gtp_takes_pentobis_flags():
    flags = ["--game", "duo", "--seed", 1, "--threads", 1, "--nobook", "--noresign", "--quiet"]
    assert run("gtp", *flags, typed="play b e10\nfinal_score\n").stdout.split() == ["=", "=", "B+1"]


def test_a_server_that_is_still_starting_refuses_callers_instead_of_leaving_them_hanging():
    with claim_port("127.0.0.1", 0) as claimed, pytest.raises(ConnectionRefusedError):
        socket.create_connection(claimed.getsockname())


def test_of_two_servers_started_at_once_on_one_port_the_loser_says_so_and_stops(tmp_path):
    port = free_port()
    rivals = [Service(name, ["serve", "--data", name], tmp_path, port) for name in ("one", "other")]
    launch_all(rivals, environment())
    try:
        deadline = time.monotonic() + 60
        while all(rival.process.running for rival in rivals) and time.monotonic() < deadline:
            time.sleep(0.1)
        loser, winner = sorted(rivals, key=lambda rival: rival.process.running)
        assert loser.process.exit_code == 1
        assert re.fullmatch(f"kittycorner: Port {port} is in use.*\n", loser.process.output())
        winner.process.wait_until(winner.ready)
    finally:
        stop_all(rivals)


def test_a_server_that_cannot_start_says_why(tmp_path):
    assert "KITTYCORNER_SECRET_KEY" in failure_of("service", "table")
    assert "KITTYCORNER_NATS_URL" in failure_of("service", "table", secret_key="k" * 32)
    assert "hunter2" not in failure_of("serve", database_url="mysql://me:hunter2@localhost/games")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in failure_of("serve", "--port", taken.getsockname()[1], "--data", tmp_path)


@pytest.mark.parametrize(("trusted", "second"), [("", 429), ("127.0.0.1", 201)], ids=["stranger", "proxy"])
async def test_forwarded_addresses_count_only_from_a_trusted_proxy(tmp_path, trusted, second):
    with embedded_site(tmp_path, rooms_per_minute=1, trusted_proxies=trusted) as site:
        async with client_of(site) as http:
            opened = [await http.post("/api/rooms", headers={"X-Forwarded-For": f"127.9.9.{n}"}) for n in (1, 2)]
        assert [answer.status_code for answer in opened] == [201, second]
        assert "make run HOST=0.0.0.0" in site.output()

"""What `make district` runs."""

import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from deploy.local.district import SERVERS, check_machine
from deploy.local.errors import CannotStart
from deploy.local.ports import LOOPBACK, free_port, is_free
from deploy.local.process import Process
from deploy.local.programs import Program
from deploy.local.servers import Redis
from tests.deploy.tools import ROOT
from tests.operators.installation import SECRET_KEY
from tests.released.test_released import FOR_EVER, RELEASES
from tests.rig import failure_logs
from tests.rig.installed import require
from tests.rig.one_move import play_one_move
from tests.rig.site import environment


@pytest.fixture(autouse=True)
def installed():
    for kind in SERVERS:
        require(kind.program)


def launcher(folder, port):
    return [sys.executable, "-m", "deploy.local", "--port", str(port), "--data", str(folder / "data")]


@contextmanager
def district(folder, stop_signal, *options):
    port = free_port()
    url = f"http://{LOOPBACK}:{port}"
    process = Process("district", folder / f"{port}.log", stop_signal)
    failure_logs.watch(process)
    process.start([*launcher(folder, port), *options], environment(**FOR_EVER), cwd=ROOT)
    try:
        process.wait_until(lambda: f"The district is ready at {url}" in process.output())
        with httpx.Client(base_url=url, timeout=30, trust_env=False) as client:
            yield client
    finally:
        process.stop()
    assert process.exit_code == 0
    assert "postgres   | " in process.output()
    server_ports = re.findall(r"@127\.0\.0\.1:(\d+)", (folder / "data/secrets/env").read_text())
    assert [is_free(int(used)) for used in (port, *server_ports)] == [True] * 4


def test_a_district_starts_from_a_backup_and_outlasts_a_restart(tmp_path):
    restored = json.loads((RELEASES[0] / "expected.json").read_text())["answers"][1]
    (tmp_path / "data/secrets").mkdir(parents=True)
    (tmp_path / "data/secrets/key").write_text(SECRET_KEY)
    with district(tmp_path, signal.SIGINT, "--restore", RELEASES[0] / "backup.gz") as client:
        table = client.get(f"/api/{restored['path']}", headers={"Authorization": f"Bearer {restored['token']}"})
        assert table.json()["moves"] == restored["answer"]["moves"]
        assert (tmp_path / "data/secrets").stat().st_mode & 0o077 == 0
        table_path, teacher = play_one_move(client)
        second = subprocess.run(launcher(tmp_path, free_port()), cwd=ROOT, capture_output=True, text=True)
        assert "already running" in second.stderr
    with district(tmp_path, signal.SIGTERM) as client:
        assert len(client.get(table_path, headers=teacher).raise_for_status().json()["moves"]) == 1


def test_a_busy_port_is_named(tmp_path):
    port = free_port()
    with socket.create_server((LOOPBACK, port)):
        result = subprocess.run(launcher(tmp_path, port), cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith(f"Port {port} on {LOOPBACK} is busy")


def test_a_missing_package_is_named(monkeypatch):
    monkeypatch.setattr(Redis, "program", Program("no-such-program", package="redis-server"))
    with pytest.raises(CannotStart, match=r"apt-get install redis-server$"):
        check_machine(LOOPBACK, free_port())

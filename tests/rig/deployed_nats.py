"""Any NATS program, run on loopback with the settings that the compose file or the Kubernetes manifests give it."""

import json
import os
import re
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from deploy.local.errors import CannotStart
from deploy.local.ports import LOOPBACK, free_port
from deploy.local.process import Process
from deploy.local.servers import Nats

DEPLOY = Path(__file__).parents[2] / "deploy"
OLDEST_DEPLOYABLE = (2, 10)


def version_of(program: Path) -> tuple[int, ...]:
    try:
        answer = subprocess.run([program, "--version"], capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise CannotStart(f"{program} isn't a NATS server that runs here.") from None
    return tuple(int(number) for number in re.findall(r"\d+", answer.stdout)[:3])


class DeployedNats(Nats):
    def __init__(self, folder: Path, password: str, executable: Path, node: str = "nats"):
        super().__init__(folder / node, free_port(), password)
        self.process = Process(node, folder / "logs" / f"{node}.log")
        self.executable = executable
        self.version = version_of(executable)
        self.monitor_port = free_port()
        self.route_port = free_port()
        self.cluster: list[DeployedNats] = []

    @property
    def syncs_every_write(self) -> bool:
        return self.version >= OLDEST_DEPLOYABLE

    def monitor(self, path: str):
        with closing(HTTPConnection(LOOPBACK, self.monitor_port, timeout=10)) as connection:
            connection.request("GET", path)
            return json.load(connection.getresponse())

    def _launch(self):
        config_file = self.folder / "nats.conf"
        config_file.write_text(self._config())
        routes = [f"nats://route:{self.password}@{LOOPBACK}:{node.route_port}" for node in self.cluster]
        variables = dict.fromkeys(("NATS_PASSWORD", "QUOTED_PASSWORD"), json.dumps(self.password))
        variables |= {"POD_NAME": self.process.name, "ROUTES": json.dumps(routes), "NATS_MAX_FILE_STORE": "10GB"}
        self.process.start([self.executable, "--config", config_file], {**os.environ, **variables})

    def _config(self) -> str:
        config = (DEPLOY / ("kubernetes" if self.cluster else "nats") / "nats.conf").read_text()
        ports = {"4222": self.port, "8222": self.monitor_port, "6222": self.route_port}
        config = re.sub(r"[\d.]+:(\d222)", lambda address: f"{LOOPBACK}:{ports[address[1]]}", config)
        config = config.replace('"/data"', json.dumps(str(self.folder)))
        return config if self.syncs_every_write else config.replace("sync_interval: always", "")


def nats_nodes(folder: Path, password: str, executable: Path, count: int) -> list[DeployedNats]:
    if count == 1:
        return [DeployedNats(folder, password, executable)]
    nodes = [DeployedNats(folder, password, executable, f"nats-{number + 1}") for number in range(count)]
    for node in nodes:
        node.cluster = nodes
    return nodes

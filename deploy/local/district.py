"""The servers and services of one local district, and the folder that they keep between runs."""

import os
import secrets
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from fcntl import LOCK_EX, LOCK_NB, flock
from pathlib import Path

from deploy.local.errors import CannotStart
from deploy.local.ports import free_port, is_free
from deploy.local.process import Process
from deploy.local.servers import Nats, Postgres, Redis
from deploy.local.services import KITTYCORNER, district_services, launch_all, stop_all, wait_for_all

SERVERS = (Nats, Postgres, Redis)


class District:
    def __init__(self, folder: Path, host: str, port: int) -> None:
        self.servers = [kind(folder, free_port(), _kept_secret(folder, kind.name)) for kind in SERVERS]
        self.services = district_services(folder, port, host)
        self.url = self.services[0].url
        nats, postgres, redis = self.servers
        self.settings = {
            "KITTYCORNER_NATS_URL": nats.url,
            "KITTYCORNER_DATABASE_URL": postgres.url,
            "KITTYCORNER_REDIS_URL": redis.url,
            "KITTYCORNER_SECRET_KEY": _kept_secret(folder, "key"),
        }

    @property
    def processes(self) -> list[Process]:
        return [server.process for server in self.servers] + [service.process for service in self.services]

    def start(self) -> None:
        """Starts whatever isn't running."""
        for server in self.servers:
            server.start()
        launch_all(self.services, {"KITTYCORNER_LOG_FORMAT": "text", **os.environ, **self.settings})
        wait_for_all(self.services)

    def restore(self, backup: Path, options: Sequence[str]) -> None:
        """Before `start`, since a restore needs the servers up and the services stopped."""
        for server in self.servers:
            server.start()
        if subprocess.run([KITTYCORNER, "restore", backup, *options], env={**os.environ, **self.settings}).returncode:
            raise CannotStart(f"The district wasn't started, because {backup} wasn't restored.")

    def stop(self) -> None:
        with ExitStack() as stack:
            for server in self.servers:
                stack.callback(server.stop)
            stop_all(self.services)

    def write_settings(self, file: Path) -> None:
        file.write_text("".join(f"export {name}={shlex.quote(value)}\n" for name, value in self.settings.items()))


def check_machine(host: str, port: int) -> None:
    if missing := [kind.program.package for kind in SERVERS if kind.program.find() is None]:
        packages = " ".join(missing)
        raise CannotStart(f"A district needs more programs. On Debian or Ubuntu: apt-get install {packages}")
    if not is_free(port, host):
        raise CannotStart(f"Port {port} on {host} is busy or not allowed. Choose another: make district PORT=8080")


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Holds the folder for this run, since two NATS servers would corrupt one store."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        try:
            flock(lock, LOCK_EX | LOCK_NB)
        except BlockingIOError:
            raise CannotStart(f"A district is already running from {folder}.") from None
        shutil.rmtree(folder / "logs", ignore_errors=True)
        yield


def _kept_secret(folder: Path, name: str) -> str:
    file = folder / "secrets" / name
    file.parent.mkdir(exist_ok=True)
    file.parent.chmod(0o700)  # An operator may have made it, to put a key in.
    if not file.exists():
        file.write_text(secrets.token_hex(32))
    return file.read_text().strip()

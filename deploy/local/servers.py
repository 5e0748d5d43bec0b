"""NATS, PostgreSQL and Redis from local programs, each on loopback with a folder of its own."""

import json
import os
import pwd
import re
import signal
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

from deploy.local import probes, programs
from deploy.local.errors import CannotStart
from deploy.local.ports import LOOPBACK
from deploy.local.process import Process
from deploy.local.programs import Program

USER = "kittycorner"
# As in deploy/nats/nats.conf and docker-compose.yml, which say why.
NATS_STORE_BYTES = 16 * 2**30
NATS_PINGS = {"ping_interval": "3s", "ping_max": 3}
POSTGRES_TIMEOUT = ("-c", "idle_in_transaction_session_timeout=10s")


class LocalServer(ABC):
    """Started again after a stop or a kill, it comes back on the same port with the same data."""

    name: ClassVar[str]
    program: ClassVar[Program]
    stop_signal: ClassVar[signal.Signals] = signal.SIGTERM

    def __init__(self, folder: Path, port: int, password: str = "") -> None:
        self.folder = folder.resolve() / self.name
        self.port = port
        self.password = password
        self.process = Process(self.name, folder / "logs" / f"{self.name}.log", self.stop_signal)

    @property
    @abstractmethod
    def url(self) -> str: ...

    @abstractmethod
    def answers(self) -> bool: ...

    @abstractmethod
    def _launch(self) -> None: ...

    def start(self) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._launch()
        self.process.wait_until(self.answers)

    def stop(self) -> None:
        self.process.stop()

    def kill(self) -> None:
        self.process.kill()

    def output(self) -> str:
        return self.process.output()


class Nats(LocalServer):
    name = "nats"
    program = programs.NATS

    @property
    def url(self) -> str:
        credentials = f"{USER}:{self.password}@" if self.password else ""
        return f"nats://{credentials}{LOOPBACK}:{self.port}"

    def answers(self) -> bool:
        return probes.nats_answers(self.url)

    def _launch(self) -> None:
        jetstream = {"store_dir": str(self.folder), "max_file_store": NATS_STORE_BYTES}
        if nats_version() >= (2, 10):
            jetstream["sync_interval"] = "always"
        config: dict[str, object] = {"listen": f"{LOOPBACK}:{self.port}", "jetstream": jetstream, **NATS_PINGS}
        if self.password:
            config["authorization"] = {"user": USER, "password": self.password}
        config_file = self.folder / "nats.conf"
        config_file.write_text(json.dumps(config, indent=2, ensure_ascii=False), encoding="utf-8")
        self.process.start([self.program.path(), "--config", config_file])


def nats_version() -> tuple[int, ...]:
    answer = subprocess.run([programs.NATS.path(), "--version"], capture_output=True, text=True, check=True)
    return tuple(int(number) for number in re.findall(r"\d+", answer.stdout)[:2])


class Redis(LocalServer):
    name = "redis"
    program = programs.REDIS

    @property
    def url(self) -> str:
        credentials = f":{self.password}@" if self.password else ""
        return f"redis://{credentials}{LOOPBACK}:{self.port}/0"

    def answers(self) -> bool:
        return probes.redis_answers(self.url)

    def _launch(self) -> None:
        config_file = self.folder / "redis.conf"
        config_file.write_text(f'bind {LOOPBACK}\nport {self.port}\nsave ""\nrequirepass "{self.password}"\n')
        self.process.start([self.program.path(), config_file], cwd=self.folder)


class Postgres(LocalServer):
    name = "postgres"
    program = programs.POSTGRES
    stop_signal = signal.SIGINT  # On SIGTERM it would wait for every client to leave.
    extra_arguments: Sequence[str] = POSTGRES_TIMEOUT

    @property
    def url(self) -> str:
        return f"postgresql://{USER}:{self.password}@{LOOPBACK}:{self.port}/postgres"

    def answers(self) -> bool:
        return probes.postgres_answers(self.url)

    def _launch(self) -> None:
        postgres = self.program.path().resolve()
        with self._access() as (folder, options):
            if not (self.folder / "data" / "PG_VERSION").exists():
                self._create_cluster(postgres.with_name("initdb"), folder, options)
            listen = ["-h", LOOPBACK, "-p", str(self.port), "-c", "unix_socket_directories="]
            self.process.start([postgres, "-D", folder / "data", *listen, *self.extra_arguments], **options)

    def _create_cluster(self, initdb: Path, folder: Path, options: dict[str, Any]) -> None:
        password_file = self.folder / "password"
        password_file.write_text(self.password)
        password_file.chmod(0o644)  # The folder is private, and may belong to another account.
        login = [f"--username={USER}", f"--pwfile={folder / 'password'}", "--auth=scram-sha-256"]
        command = [str(initdb), f"--pgdata={folder / 'data'}", *login, "--encoding=UTF8", "--locale=C", "--no-sync"]
        result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
        password_file.unlink()
        if result.returncode != 0:
            raise CannotStart(f"PostgreSQL could not set up {self.folder}:\n{result.stderr}")

    @contextmanager
    def _access(self) -> Iterator[tuple[Path, dict[str, Any]]]:
        """The path by which PostgreSQL reaches its folder, and the `Popen` options to run it with."""
        if not programs.is_root():
            yield self.folder, {}
            return
        # PostgreSQL refuses to run as root. Another account may be unable to walk down to our folder (under /root,
        # say), so it inherits the folder already open.
        account = _unprivileged_account()
        os.chown(self.folder, account.pw_uid, account.pw_gid)
        descriptor = os.open(self.folder, os.O_RDONLY)
        identity = {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
        try:
            yield Path(f"/proc/self/fd/{descriptor}"), {**identity, "cwd": "/", "pass_fds": [descriptor]}
        finally:
            os.close(descriptor)


def _unprivileged_account() -> pwd.struct_passwd:
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        return pwd.getpwnam("nobody")

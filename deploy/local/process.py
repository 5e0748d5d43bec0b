"""A child process that logs to a file, can be restarted, and never outlives its parent."""

import contextlib
import os
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from deploy.local.errors import CannotStart

START_SECONDS = 90
STOP_SECONDS = 20

# `read` returns when our end of its pipe closes, which happens however we die.
_WATCHDOG = 'read -r _; kill -s "$1" -- "-$2" && sleep 5 && kill -s KILL -- "-$2"'


class Process:
    def __init__(self, name: str, log: Path, stop_signal: signal.Signals = signal.SIGTERM) -> None:
        self.name = name
        self.log = log
        self._stop_signal = stop_signal
        self._child: subprocess.Popen[bytes] | None = None
        self._watchdog: subprocess.Popen[bytes] | None = None

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child and self.running else None

    @property
    def exit_code(self) -> int | None:
        return self._child.poll() if self._child else None

    def start(self, command: Sequence[str | Path], env: Mapping[str, str] | None = None, **options: Any) -> None:
        """Runs the command, unless it is running already. The options are `subprocess.Popen`'s."""
        if self.running:
            return
        self.kill()
        self.log.parent.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            # A group of its own lets us signal its workers too, and keeps Ctrl-C from stopping things out of order.
            self._child = subprocess.Popen(
                command, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True, **options
            )
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, "watchdog", self._stop_signal.name.removeprefix("SIG"), str(self._child.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def wait_until(self, ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not ready():
            self.check_running()
            if time.monotonic() > deadline:
                raise CannotStart(f"{self.name} was not ready after {START_SECONDS} seconds.{self._last_words()}")
            time.sleep(0.05)

    def check_running(self) -> None:
        if not self.running:
            raise CannotStart(f"{self.name} stopped with exit code {self.exit_code}.{self._last_words()}")

    def ask_to_stop(self) -> None:
        if self._child:
            self._child.send_signal(self._stop_signal)

    def signal_group(self, number: signal.Signals) -> None:
        if self.pid:
            os.killpg(self.pid, number)

    def wait_to_stop(self) -> None:
        if self._child:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(STOP_SECONDS)
        self.kill()

    def stop(self) -> None:
        self.ask_to_stop()
        self.wait_to_stop()

    def kill(self) -> None:
        if self._child is None or self._watchdog is None:
            return
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()
        self._watchdog.kill()
        self._watchdog.communicate()
        self._watchdog = None

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace") if self.log.exists() else ""

    def _last_words(self) -> str:
        return "".join(f"\n  {line}" for line in self.output().splitlines()[-30:])

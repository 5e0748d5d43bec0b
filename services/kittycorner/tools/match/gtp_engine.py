"""A GTP engine, run as a subprocess."""

import shlex
import subprocess
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Self, cast

from kittycorner.runtime.failure import Failure

_SECONDS_TO_QUIT = 2


class CommandRejected(Failure):
    """The engine is alive, but answered with an error."""


class GtpEngine:
    def __init__(self, name: str, command_line: str, timeout: float) -> None:
        self.name = name
        self.seconds_by_move: list[float] = []
        """CPU time, as its `cputime` command reports it. Empty if it has no such command."""
        self._timeout = timeout
        self._process = _start(name, command_line)
        self._input = cast(IO[str], self._process.stdin)
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        # Reading in a thread is what lets a silent engine time out.
        Thread(target=self._listen, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError), self._input:
            self._input.write("quit\n")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_QUIT)
        self._process.kill()
        self._process.wait()

    def ask(self, command: str) -> str:
        # A broken pipe shows up below, as the end of its output.
        with suppress(OSError):
            print(command, file=self._input, flush=True)
        while not (first := self._next_line(command)):
            pass
        if first[0] not in "=?":
            raise Failure(f"{self.name} does not speak the Go Text Protocol: it answered '{first[:60]}'.")
        answer = " ".join([first[1:], *iter(lambda: self._next_line(command), "")]).strip()
        if first[0] == "?":
            raise CommandRejected(f"{self.name} refused '{command}': {answer[:200]}")
        return answer

    def offer(self, command: str) -> str | None:
        """For a command that not every engine knows."""
        try:
            return self.ask(command)
        except CommandRejected:
            return None

    def generate_move(self, colour: str) -> str:
        before = self._cpu_time()
        move = self.ask(f"genmove {colour}")
        if before is not None and (after := self._cpu_time()) is not None:
            self.seconds_by_move.append(after - before)
        return move

    def _cpu_time(self) -> float | None:
        try:
            return float(self.offer("cputime") or "")
        except ValueError:
            return None

    def _next_line(self, command: str) -> str:
        try:
            line = self._lines.get(timeout=self._timeout)
        except Empty:
            raise Failure(f"{self.name} did not answer '{command}' within {self._timeout:g} seconds.") from None
        if line is None:
            raise Failure(f"{self.name} stopped before it answered '{command}'. Run it alone to see why.")
        return line.strip()

    def _listen(self) -> None:
        with cast(IO[str], self._process.stdout) as output:
            for line in output:
                self._lines.put(line)
        self._lines.put(None)


def _start(name: str, command_line: str) -> subprocess.Popen[str]:
    try:
        if not (words := shlex.split(command_line)):
            raise ValueError("its command line is empty")
        pipe = subprocess.PIPE
        return subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True, errors="replace")
    except (OSError, ValueError) as error:
        raise Failure(f"{name} cannot be started: {error}.") from None

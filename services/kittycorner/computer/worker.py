"""A worker process. It reads questions on its standard input, and ends when that does."""

import os
import pickle
import signal
import sys
import threading
import traceback
from typing import BinaryIO, Literal

from kittycorner.computer.thinking import Answer, Question, WhichMove, improvise, think
from kittycorner_engine.search import player

Report = tuple[Literal["ready", "answer", "fault", "cannot_load"], Answer | str]
LENGTH_BYTES = 4
"""Each report's pickle comes after its length."""

_NICENESS = 5


class Worker:
    def __init__(self, reports: BinaryIO) -> None:
        self._reports = reports
        self._turn_to_report = threading.Lock()
        self._ready = threading.Event()

    def load_the_search(self) -> None:
        try:
            player.warm_up()
        except Exception:
            self._report(("cannot_load", traceback.format_exc()))
        else:
            self._ready.set()
            self._report(("ready", None))

    def answer(self, question: Question, effort: float) -> None:
        try:
            if isinstance(question, WhichMove) and question.scene.is_flat and not self._ready.is_set():
                self._report(("answer", improvise(question)))
            else:
                self._report(("answer", think(question, effort)))
        except Exception:
            self._report(("fault", traceback.format_exc()))

    def _report(self, report: Report) -> None:
        data = pickle.dumps(report)
        with self._turn_to_report:
            self._reports.write(len(data).to_bytes(LENGTH_BYTES) + data)
            self._reports.flush()


def main() -> None:
    # Ctrl-C reaches the whole process group, and it is for the service to stop its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(_NICENESS)
    worker = Worker(os.fdopen(os.dup(sys.stdout.fileno()), "wb"))
    # Whatever a library prints must not land among the reports.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    threading.Thread(target=worker.load_the_search, daemon=True).start()
    try:
        while True:
            worker.answer(*pickle.load(sys.stdin.buffer))
    except (EOFError, BrokenPipeError):
        # An ordinary exit could wait for the compiler.
        os._exit(0)


if __name__ == "__main__":
    main()

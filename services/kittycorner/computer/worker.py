"""A worker process. It reads questions on its standard input, and ends when that does."""

import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO, Literal

from kittycorner.computer.thinking import Answer, Question, WhichMove, improvise, think
from kittycorner_engine.search import player

Report = tuple[Literal["ready", "answer", "fault", "cannot_load"], Answer | str]
LENGTH_BYTES = 4
"""Each report's pickle comes after its length."""
HURRY = "hurry"
"""Sent after a question, to have it answered with the best move so far."""

_NICENESS = 5


class Worker:
    def __init__(self, reports: BinaryIO) -> None:
        self._reports = reports
        self._turn_to_report = threading.Lock()
        self._ready = threading.Event()
        self._hurried = threading.Event()
        self._questions: SimpleQueue[tuple[Question, float]] = SimpleQueue()

    def load_the_search(self) -> None:
        try:
            player.warm_up()
        except Exception:
            self._report(("cannot_load", traceback.format_exc()))
        else:
            # Or each full collection would walk all of numba, and hold up a move.
            gc.freeze()
            self._ready.set()
            self._report(("ready", None))

    def listen(self, service: BinaryIO) -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                if (message := pickle.load(service)) == HURRY:
                    self._hurried.set()
                else:
                    self._hurried.clear()
                    self._questions.put(message)
        # An ordinary exit could wait for the compiler, or for a search.
        os._exit(0)

    def answer_the_next(self) -> None:
        question, effort = self._questions.get()
        try:
            if isinstance(question, WhichMove) and not self._ready.is_set():
                self._report(("answer", improvise(question)))
            else:
                self._report(("answer", think(question, effort, self._hurried.is_set)))
        except Exception:
            self._report(("fault", traceback.format_exc()))

    def _report(self, report: Report) -> None:
        data = pickle.dumps(report)
        with self._turn_to_report, suppress(BrokenPipeError):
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
    threading.Thread(target=worker.listen, args=[sys.stdin.buffer], daemon=True).start()
    while True:
        worker.answer_the_next()


if __name__ == "__main__":
    main()

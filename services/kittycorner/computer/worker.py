"""A worker process. It reads queries on its standard input, and exits when that closes."""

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

from kittycorner.computer.queries import Answer, MoveQuery, Query, answer_greedily, answer_query
from kittycorner_engine.search import player

WorkerMessage = tuple[Literal["ready", "answer", "fault", "cannot_load"], Answer | str]
LENGTH_BYTES = 4
"""The size of the length prefix on each pickled message to the service."""
HURRY = "hurry"
"""Sent after a query, to have it answered with the best move so far."""

_NICENESS = 5


class Worker:
    def __init__(self, reports: BinaryIO) -> None:
        self._reports = reports
        self._write_lock = threading.Lock()
        self._ready = threading.Event()
        self._hurried = threading.Event()
        self._queries: SimpleQueue[tuple[Query, float]] = SimpleQueue()

    def load_search(self) -> None:
        try:
            player.warm_up()
        except Exception:
            self._report(("cannot_load", traceback.format_exc()))
        else:
            # Otherwise each full garbage collection would scan numba's objects, and delay a move.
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
                    self._queries.put(message)
        # An ordinary exit could wait for the compiler, or for a search.
        os._exit(0)

    def answer_next(self) -> None:
        query, effort = self._queries.get()
        try:
            if isinstance(query, MoveQuery) and not self._ready.is_set():
                self._report(("answer", answer_greedily(query)))
            else:
                self._report(("answer", answer_query(query, effort, self._hurried.is_set)))
        except Exception:
            self._report(("fault", traceback.format_exc()))

    def _report(self, report: WorkerMessage) -> None:
        data = pickle.dumps(report)
        with self._write_lock, suppress(BrokenPipeError):
            self._reports.write(len(data).to_bytes(LENGTH_BYTES) + data)
            self._reports.flush()


def main() -> None:
    # Ctrl-C reaches the whole process group, and it is for the service to stop its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(_NICENESS)
    worker = Worker(os.fdopen(os.dup(sys.stdout.fileno()), "wb"))
    # Whatever a library prints must not corrupt the messages to the service.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    threading.Thread(target=worker.load_search, daemon=True).start()
    threading.Thread(target=worker.listen, args=[sys.stdin.buffer], daemon=True).start()
    while True:
        worker.answer_next()


if __name__ == "__main__":
    main()

"""A second process that ends with the command. This module imports little, so Ctrl-C is quiet from its start."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

from kittycorner.runtime.failure import Failure


@contextmanager
def helper_process() -> Iterator[ProcessPoolExecutor]:
    # A fork would inherit our threads' locks, and SQLite's.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _end_with_the_command) as helper:
        try:
            yield helper
        except BrokenExecutor:
            raise Failure("The second process of `verify` was stopped. It may have run out of memory.") from None


def _end_with_the_command() -> None:
    def watch() -> None:
        if command := multiprocessing.parent_process():
            command.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=watch, daemon=True).start()

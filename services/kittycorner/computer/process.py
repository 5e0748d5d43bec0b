"""One worker process, seen from the service."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import cast

from kittycorner.computer.queries import Answer, Query
from kittycorner.computer.worker import HURRY, LENGTH_BYTES, WorkerMessage
from kittycorner.eventsourcing.errors import Broken
from kittycorner.runtime.logs import log

_POLL_SECONDS = 0.1
_HUNG_SECONDS = 120
"""Far above the longest search, because a low-priority worker gets little time on a busy machine."""


class WorkerLost(Exception):
    """It died, or stopped answering."""


class WorkerProcess:
    def __init__(self, process: Process, changed: Callable[[], None]) -> None:
        self.ready = False
        self.dead = False
        self.query: Query | None = None
        self._queries = cast(asyncio.StreamWriter, process.stdin)
        self._reports = cast(asyncio.StreamReader, process.stdout)
        self._changed = changed
        self._replies: asyncio.Queue[WorkerMessage | None] = asyncio.Queue()

    async def ask(self, query: Query, effort: float, should_hurry: Callable[[], bool]) -> Answer:
        """Raises WorkerLost, or Broken if the query met a fault."""
        self.query = query
        try:
            self._queries.write(pickle.dumps((query, effort)))
            async with asyncio.timeout(_HUNG_SECONDS):
                reply = await self._reply(should_hurry)
        except (OSError, RuntimeError) as error:
            raise WorkerLost from error
        finally:
            self.query = None
        if reply is None:
            raise WorkerLost
        if reply[0] == "fault":
            raise Broken(reply[1])
        return cast(Answer, reply[1])

    async def listen(self) -> None:
        with suppress(asyncio.IncompleteReadError, OSError):
            while True:
                length = int.from_bytes(await self._reports.readexactly(LENGTH_BYTES))
                self._receive(pickle.loads(await self._reports.readexactly(length)))
        self.ready, self.dead = False, True
        self._replies.put_nowait(None)
        self._changed()

    async def _reply(self, should_hurry: Callable[[], bool]) -> WorkerMessage | None:
        while not should_hurry():
            with suppress(TimeoutError):
                async with asyncio.timeout(_POLL_SECONDS):
                    return await self._replies.get()
        self._queries.write(pickle.dumps(HURRY))
        return await self._replies.get()

    def _receive(self, report: WorkerMessage) -> None:
        if report[0] == "ready":
            self.ready = True
            self._changed()
        elif report[0] == "cannot_load":
            log.error("the search can't be loaded, so the computer only looks one move ahead", cause=report[1])
        else:
            self._replies.put_nowait(report)


@asynccontextmanager
async def running_worker(changed: Callable[[], None]) -> AsyncIterator[WorkerProcess]:
    """Calls `changed` when the worker has loaded the search, and when it dies."""
    # The search is on one thread, and numpy would otherwise start another for each core.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "kittycorner.computer.worker", stdin=PIPE, stdout=PIPE, env=environment
    )
    worker = WorkerProcess(process, changed)
    listening = asyncio.create_task(worker.listen())
    try:
        yield worker
    finally:
        listening.cancel()
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()

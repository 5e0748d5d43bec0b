"""A pool of worker processes that run the searches, so that none blocks the event loop."""

import asyncio
from functools import partial
from time import monotonic

from structlog.contextvars import clear_contextvars

from kittycorner.computer.job_queue import JOB_KINDS, Job, JobKind, JobQueue
from kittycorner.computer.process import WorkerLost, WorkerProcess, running_worker
from kittycorner.computer.queries import Answer, Query
from kittycorner.eventsourcing.errors import Broken, Outage
from kittycorner.eventsourcing.support.tasks import Tasks
from kittycorner.runtime import metrics
from kittycorner.runtime.logs import log

_RESTART_SECONDS = 0.5


class WorkerPool:
    """The workers start at the first query, so a site where nobody plays the computer never loads the search."""

    def __init__(self, count: int, tasks: Tasks) -> None:
        self.queue = JobQueue(count)
        self._unstarted = count
        self._tasks = tasks
        self._processes: set[WorkerProcess] = set()
        self._answers: dict[Job, asyncio.Future[Answer]] = {}
        self._changed = asyncio.Event()
        metrics.COMPUTER_READY.set_function(lambda: self.ready)
        for kind in JOB_KINDS:
            metrics.COMPUTER_QUEUE.labels(kind).set_function(partial(self.queue.length, kind))

    @property
    def ready(self) -> int:
        """How many have loaded the search."""
        return sum(process.ready for process in self._processes)

    def is_running(self, query: Query) -> bool:
        return any(process.query == query for process in self._processes)

    def ask(self, kind: JobKind, query: Query) -> asyncio.Future[Answer]:
        """Raises Refused if the queue is full. The future ends in an Outage if its worker is lost."""
        job = Job(kind, query, monotonic())
        self.queue.put(job)
        self._answers[job] = asyncio.get_running_loop().create_future()
        self._changed.set()
        while self._unstarted:
            self._unstarted -= 1
            self._tasks.spawn(self._supervise_worker())
        return self._answers[job]

    async def _supervise_worker(self) -> None:
        clear_contextvars()
        while True:
            try:
                async with running_worker(self._changed.set) as process:
                    await self._dispatch_to(process)
            except (WorkerLost, OSError) as error:
                log.warning("a worker was lost, and is being replaced", cause=repr(error))
                metrics.COMPUTER_CRASHES.inc()
            await asyncio.sleep(_RESTART_SECONDS)

    async def _dispatch_to(self, process: WorkerProcess) -> None:
        self._processes.add(process)
        try:
            while not process.dead:
                # A worker that is still loading can only answer greedily, so it leaves jobs to any that is ready.
                if (process.ready or not self.ready) and (job := self.queue.take(search_is_ready=process.ready)):
                    await self._run(job, process)
                else:
                    self._changed.clear()
                    await self._changed.wait()
            raise WorkerLost
        finally:
            self._processes.remove(process)
            self._changed.set()

    async def _run(self, job: Job, process: WorkerProcess) -> None:
        future, now = self._answers.pop(job), monotonic()
        metrics.COMPUTER_WAIT.labels(job.kind).observe(now - job.asked_at)
        effort = self.queue.effort_for(job, now)
        try:
            with metrics.COMPUTER_THINKING.labels(job.kind).time():
                answer = await process.ask(job.query, effort, lambda: self.queue.should_hurry(job, monotonic()))
            _settle(future, answer)
        except Broken as fault:
            _settle(future, fault)
        except WorkerLost:
            # The caller's retry goes to the back, so a query that kills workers can't block the queue.
            _settle(future, Outage("the computer's worker was lost"))
            raise


def _settle(future: asyncio.Future[Answer], outcome: Answer | Exception) -> None:
    if future.cancelled():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)

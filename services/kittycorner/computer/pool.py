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
    """The workers start at the first query, so a site where nobody plays the computer never loads the search.

    At most `count` of them work outside class. One more starts once there is work both in class and outside it, so a
    class turn never waits for a long search to end.
    """

    def __init__(self, count: int, tasks: Tasks) -> None:
        self.queue = JobQueue(count)
        self._count = count
        self._started = 0
        self._kinds_asked: set[JobKind] = set()
        self._tasks = tasks
        self._processes: set[WorkerProcess] = set()
        self._outside_class: set[WorkerProcess] = set()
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
        self._kinds_asked.add(kind)
        while self._started < self._count + (self._kinds_asked > {"class"}):
            self._started += 1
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
                if job := self._take_for(process):
                    await self._run(job, process)
                else:
                    self._changed.clear()
                    await self._changed.wait()
            raise WorkerLost
        finally:
            self._processes.remove(process)
            self._changed.set()

    def _take_for(self, process: WorkerProcess) -> Job | None:
        class_only = len(self._outside_class) >= self._count
        if process.ready or not self.ready:
            return self.queue.take(search_is_ready=process.ready, class_only=class_only)
        # A worker that is still loading can only answer greedily, so it takes only class turns that would have to wait.
        if all(other in self._outside_class for other in self._processes if other.ready):
            return self.queue.take(search_is_ready=False, class_only=True)
        return None

    async def _run(self, job: Job, process: WorkerProcess) -> None:
        future, now = self._answers.pop(job), monotonic()
        metrics.COMPUTER_WAIT.labels(job.kind).observe(now - job.asked_at)
        effort = self.queue.effort_for(job, now)
        if job.kind != "class":
            self._outside_class.add(process)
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
        finally:
            self._outside_class.discard(process)


def _settle(future: asyncio.Future[Answer], outcome: Answer | Exception) -> None:
    if future.cancelled():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)

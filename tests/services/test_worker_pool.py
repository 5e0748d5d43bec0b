"""Which worker takes which job. These workers think until the test lets them finish."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from kittycorner.computer import pool
from kittycorner.computer.queries import MoveQuery, PositionSpec
from kittycorner.eventsourcing.support.tasks import Tasks


class Worker:
    def __init__(self, ready):
        self.ready, self.dead, self.query = ready, False, None
        self.finish = asyncio.Event()

    async def ask(self, query, _effort, _should_hurry):
        self.query = query
        await self.finish.wait()
        self.finish.clear()
        self.query = None


class Workers:
    def __init__(self, count, tasks):
        self.pool = pool.WorkerPool(count, tasks)
        self.started, self.start_ready = [], True

    @asynccontextmanager
    async def running(self, _changed):
        self.started.append(Worker(self.start_ready))
        yield self.started[-1]

    async def ask(self, *kinds):
        for kind in kinds:
            self.pool.ask(kind, MoveQuery(PositionSpec("duo", 1), level=9, seed=0, style=kind))
        await self._settle()

    async def finish(self, kind):
        next(worker for worker in self.started if worker.query and worker.query.style == kind).finish.set()
        await self._settle()

    @property
    def thinking(self):
        return sorted(worker.query.style for worker in self.started if worker.query)

    async def _settle(self):
        for _ in range(10):
            await asyncio.sleep(0)


@pytest.fixture(params=[1, 3])
def count(request):
    return request.param


@pytest.fixture
async def workers(count, monkeypatch):
    tasks = Tasks()
    workers = Workers(count, tasks)
    monkeypatch.setattr(pool, "running_worker", workers.running)
    yield workers
    await tasks.stop()


@pytest.mark.parametrize("loaded", [True, False])
@pytest.mark.parametrize("other", ["casual", "counted", "hint", "analysis"])
async def test_a_class_turn_never_waits_behind_other_thinking(workers, count, other, loaded):
    await workers.ask(*[other] * 10)
    workers.start_ready = loaded
    for _ in range(2):
        await workers.ask("class")
        assert workers.thinking == sorted(["class", *[other] * count])
        await workers.finish("class")
        await workers.finish(other)
        assert workers.thinking == [other] * count


@pytest.mark.parametrize("kinds", [["class"], ["counted", "hint"]])
async def test_no_spare_worker_starts_where_the_work_is_all_in_class_or_all_outside(workers, count, kinds):
    await workers.ask(*kinds * 10)
    assert len(workers.started) == count

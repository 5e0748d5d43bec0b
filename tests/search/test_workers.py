"""Real worker processes, without a site round them."""

import pytest

from kittycorner.computer.pool import WorkerPool
from kittycorner.computer.queries import MoveQuery, PositionSpec, answer_greedily, answer_query
from kittycorner.eventsourcing.errors import Broken
from kittycorner.eventsourcing.support.tasks import Tasks

QUERY = MoveQuery(PositionSpec("duo", colour=1), level=6, seed=5, style="builder")


@pytest.fixture
async def workers():
    tasks = Tasks()
    yield WorkerPool(1, tasks)
    await tasks.stop()


async def test_a_new_worker_improvises_a_casual_turn_and_keeps_one_that_counts_for_the_search(workers):
    counted, casual = workers.ask("counted", QUERY), workers.ask("casual", QUERY)

    assert await casual == answer_greedily(QUERY)
    assert await counted == answer_query(QUERY) != answer_greedily(QUERY)
    assert workers.ready == 1


async def test_a_query_that_meets_a_fault_fails_alone(workers):
    with pytest.raises(Broken, match="no colour 3"):
        await workers.ask("casual", MoveQuery(PositionSpec("duo", colour=3), level=1, seed=0))
    assert await workers.ask("casual", QUERY) in QUERY.spec.position().legal_moves(1)

"""Real worker processes, without a site round them."""

import pytest

from kittycorner.computer.thinking import Scene, WhichMove, improvise, think
from kittycorner.computer.workers import Workers
from kittycorner.eventsourcing.errors import Broken
from kittycorner.eventsourcing.support.tasks import Tasks

QUESTION = WhichMove(Scene("duo", colour=1), level=6, seed=5, style="builder")


@pytest.fixture
async def workers():
    tasks = Tasks()
    yield Workers(1, tasks)
    await tasks.stop()


async def test_a_new_worker_improvises_a_casual_turn_and_keeps_one_that_counts_for_the_search(workers):
    counted, casual = workers.ask("counted", QUESTION), workers.ask("casual", QUESTION)

    assert await casual == improvise(QUESTION)
    assert await counted == think(QUESTION) != improvise(QUESTION)
    assert workers.ready == 1


async def test_a_question_that_meets_a_fault_fails_alone(workers):
    with pytest.raises(Broken, match="no colour 3"):
        await workers.ask("casual", WhichMove(Scene("duo", colour=3), level=1, seed=0))
    assert await workers.ask("casual", QUESTION) in QUESTION.scene.position().legal_moves(1)

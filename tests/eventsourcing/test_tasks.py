import asyncio

import pytest

from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.support.tasks import Tasks


async def test_callers_with_one_key_share_a_run_that_outlasts_one_who_gives_up():
    tasks, runs, may_end = Tasks(), [], asyncio.Event()

    async def work():
        runs.append(run := object())
        await may_end.wait()
        return run

    impatient, patient, other = (asyncio.create_task(tasks.single_flight(key, work)) for key in "aab")
    await asyncio.sleep(0)
    impatient.cancel()
    may_end.set()
    assert [await patient, await other, await tasks.single_flight("a", work)] == runs


async def test_a_shared_failure_is_not_remembered():
    tasks = Tasks()

    async def fail():
        raise Outage("SQL is down")

    with pytest.raises(Outage):
        await tasks.single_flight("a", fail)
    assert await tasks.single_flight("a", lambda: asyncio.sleep(0, "back")) == "back"


async def test_stopping_ends_a_shared_run():
    tasks = Tasks()
    caller = asyncio.create_task(tasks.single_flight("a", asyncio.Event().wait))
    await asyncio.sleep(0)
    await tasks.stop()
    with pytest.raises(asyncio.CancelledError):
        await caller

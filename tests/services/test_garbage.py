import asyncio
import gc
import sys
import weakref

import pytest

from kittycorner.runtime import garbage


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
async def blocks(monkeypatch):
    """Collects in quick steps, by a weight of memory that the test sets."""
    weight, usual = [1_000], gc.get_threshold()
    monkeypatch.setattr(garbage, "STEP_SECONDS", 0)
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: weight[0])
    collecting = asyncio.create_task(garbage.collect_in_steps())
    await asyncio.sleep(0)
    yield weight
    collecting.cancel()
    await asyncio.wait([collecting])
    assert gc.get_threshold() == usual


async def a_few_weighings():
    for _ in range(3 * garbage.STEPS_BETWEEN_WEIGHINGS):
        await asyncio.sleep(0)


async def test_a_young_cycle_goes_at_once_and_an_old_one_when_memory_has_doubled(blocks):
    old, young = Cycle(), weakref.ref(Cycle())
    await a_few_weighings()
    old = weakref.ref(old)
    await a_few_weighings()
    assert (young(), old() is None) == (None, False)
    blocks[0] = 2_001
    await a_few_weighings()
    assert old() is None

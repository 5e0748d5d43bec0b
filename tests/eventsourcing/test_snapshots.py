"""A snapshot spares a replay, and never changes an answer."""

from dataclasses import dataclass, replace

import pytest

from kittycorner.eventsourcing import repository
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.snapshots import Snapshots
from kittycorner.eventsourcing.support.tasks import Tasks
from tests.eventsourcing.tally import TALLY_LOG, Counted, Tally, count_on, evolve

LOG = TALLY_LOG.log("T1")


class Copy(repository.Repository):
    """A new process, which counts the events that it folds."""

    def __init__(self, runtime, release="1.0", state_type=Tally):
        self.folded, self.tasks = 0, Tasks()
        snapshots = Snapshots(state_type, release, runtime.store, self.tasks)
        super().__init__(replace(TALLY_LOG, evolve=self._fold), runtime.store, runtime.now, snapshots)

    async def loaded(self):
        numbers = (await self.read(LOG.id)).state.numbers
        await self.tasks.stop(after=30)
        return numbers, self.folded

    def _fold(self, *step):
        self.folded += 1
        return evolve(*step)


@pytest.fixture(autouse=True)
async def seven_commits(runtime, monkeypatch):
    monkeypatch.setattr(repository, "COMMITS_BETWEEN", 5)
    writer = Copy(runtime)
    for number in range(7):
        await writer.execute(LOG.id, count_on, CommandId(key=str(number), body=""))
    await writer.loaded()


async def test_loading_replays_only_what_came_after_the_snapshot(runtime):
    assert await Copy(runtime).loaded() == (tuple(range(7)), 2)


async def test_a_command_from_before_the_snapshot_is_still_known(runtime):
    assert (await Copy(runtime).execute(LOG.id, count_on, CommandId(key="0", body=""))).version == 7


async def test_a_deleted_snapshot_is_made_again(runtime):
    await runtime.store.delete_snapshots()
    assert await Copy(runtime).loaded() == (tuple(range(7)), 7)
    assert await Copy(runtime).loaded() == (tuple(range(7)), 0)


async def test_a_damaged_snapshot_is_ignored(runtime):
    await runtime.store.save_snapshot(LOG, (await runtime.store.load_snapshot(LOG))[:-3] + b"bad")
    assert await Copy(runtime).loaded() == (tuple(range(7)), 7)


@dataclass(frozen=True)
class LongerTally(Tally):
    total: int = 0


@pytest.mark.parametrize("other", [{"release": "2.0"}, {"state_type": LongerTally}])
async def test_a_snapshot_by_other_code_is_ignored(runtime, other):
    assert await Copy(runtime, **other).loaded() == (tuple(range(7)), 7)


async def test_a_snapshot_of_an_earlier_log_with_this_id_is_ignored(runtime):
    earlier = await runtime.store.load_snapshot(LOG)
    await runtime.store.purge(LOG.id)
    writer = repository.Repository(TALLY_LOG, runtime.store, runtime.now)
    for _ in range(6):
        await writer.execute(LOG.id, lambda *_: [Counted(number=9)])
    await runtime.store.save_snapshot(LOG, earlier)
    assert await Copy(runtime).loaded() == ((9,) * 6, 6)


@pytest.mark.parametrize("store_settings", ["nats"], indirect=True)
async def test_an_operator_may_delete_the_snapshots_whole_stream(runtime):
    await runtime.store._nats.jetstream.delete_stream("KITTYCORNER_SNAPSHOTS")
    assert await Copy(runtime).loaded() == (tuple(range(7)), 7)
    assert await Copy(runtime).loaded() == (tuple(range(7)), 0)

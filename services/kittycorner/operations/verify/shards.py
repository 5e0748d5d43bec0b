"""Judges a store's logs shard by shard. In a large store, a second process takes its share of them."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Collection
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial

from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.operations.installation import Installation, open_installation
from kittycorner.operations.replay import Difference, FullReplay, Replayed, collecting_seldom
from kittycorner.operations.verify.domain_checks import DomainChecks
from kittycorner.operations.verify.helper_process import helper_process
from kittycorner.runtime.settings import Settings

# One process has judged about this many entries by the time that another has started.
WORTH_A_HELPER = 60_000

Advance = Callable[[int], None]


@dataclass(frozen=True)
class Judged:
    logs: dict[LogId, Replayed]
    broken: dict[LogId, Difference]
    checks: DomainChecks


async def judge_logs(installation: Installation, tables: Collection[str]) -> tuple[FullReplay, DomainChecks]:
    """`tables` names the projections whose rows are wanted."""
    entries = await installation.store.count()
    with installation.progress("Verifying", entries) as advance, collecting_seldom():
        if entries < WORTH_A_HELPER or os.cpu_count() == 1:
            parts = [await _judge(installation, tables, advance, None)]
        else:
            parts = await _judge_with_a_helper(installation, tables, advance)
    replay, checks = FullReplay(installation.catalogue, tables), DomainChecks()
    for part in parts:
        replay.logs |= part.logs
        replay.broken |= part.broken
        checks.take_in(part.checks)
    await replay.forget_purged(installation)
    return replay, checks


async def _judge(installation: Installation, tables: Collection[str], advance: Advance, shard: int | None) -> Judged:
    checks = DomainChecks()
    replay = FullReplay(installation.catalogue, tables, checks.folds)
    await installation.scan_shard(shard, replay.take, advance)
    return Judged(replay.logs, replay.broken, checks)


async def _judge_with_a_helper(installation: Installation, tables: Collection[str], advance: Advance) -> list[Judged]:
    shards, judged = iter(range(installation.store.shards)), dict[int, Judged]()

    async def work_through(judge: Callable[[int], Awaitable[Judged]]) -> None:
        for shard in shards:
            judged[shard] = await judge(shard)

    async def ask_helper(shard: int) -> Judged:
        part = await asyncio.wrap_future(helper.submit(_help_with, installation.settings, tables, shard))
        advance(sum(replayed.version for replayed in part.logs.values()))
        return part

    with helper_process() as helper:
        try:
            async with asyncio.TaskGroup() as both:
                both.create_task(work_through(partial(_judge, installation, tables, advance)))
                both.create_task(work_through(ask_helper))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
    return [judged[shard] for shard in sorted(judged)]


def _help_with(settings: Settings, tables: Collection[str], shard: int) -> Judged:
    def unseen(_amount: int) -> None:
        """The command shows the progress."""

    async def judge() -> Judged:
        async with open_installation(settings, lambda _doing, _total: nullcontext(unseen)) as installation:
            return await _judge(installation, tables, unseen, shard)

    with collecting_seldom():
        return asyncio.run(judge())

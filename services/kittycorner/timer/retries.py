"""Reminding followers of the set-aside messages that an operator wants tried again."""

import asyncio

from kittycorner.domain.shared.ids import room_of
from kittycorner.eventsourcing.dead_letters import ASIDE_LOG, Aside, RetryOrdered
from kittycorner.eventsourcing.subscription import retry_subject
from kittycorner.eventsourcing.support.tasks import through_outages
from kittycorner.runtime.runtime import Runtime

RETRY_SECONDS = 60


async def pass_on_retries(runtime: Runtime) -> None:
    logs = runtime.replicas(ASIDE_LOG)

    async def pass_on(order: RetryOrdered) -> None:
        subject = retry_subject(order.follower, order.kind)
        error = await through_outages(lambda: runtime.bus.request(subject, order.log.encode(), RETRY_SECONDS))
        outcome = order.outcome(error.decode())
        await logs.execute(room_of(order.log), lambda aside, _: [outcome] if order in (aside or ()) else [])

    async def react(aside: Aside, _version: int) -> None:
        await asyncio.gather(*(pass_on(order) for order in aside if isinstance(order, RetryOrdered)))

    await runtime.follow("timer", logs, react, wakes=lambda event: isinstance(event, RetryOrdered))

"""Reminding followers of the set-aside messages that an operator wants tried again."""

import asyncio

from kittycorner.domain.shared.ids import room_of
from kittycorner.eventsourcing.dead_letters import DEAD_LETTER_LOG, Aside, RetryOrdered
from kittycorner.eventsourcing.subscription import retry_subject
from kittycorner.eventsourcing.support.tasks import retry_with_backoff
from kittycorner.runtime.runtime import Runtime

RETRY_SECONDS = 60


async def pass_on_retries(runtime: Runtime) -> None:
    logs = runtime.repository(DEAD_LETTER_LOG)

    async def pass_on(order: RetryOrdered) -> None:
        subject = retry_subject(order.follower, order.kind)
        error = await retry_with_backoff(lambda: runtime.store.request(subject, order.log.encode(), RETRY_SECONDS))
        outcome = order.outcome(error.decode())
        await logs.execute(room_of(order.log), lambda aside, _: [outcome] if order in (aside or ()) else [])

    async def react(aside: Aside, _version: int) -> None:
        await asyncio.gather(*(pass_on(order) for order in aside if isinstance(order, RetryOrdered)))

    await runtime.subscribe("timer", logs, react, wakes=lambda event: isinstance(event, RetryOrdered))

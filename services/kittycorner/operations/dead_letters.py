"""Listing dead letters, and having them retried."""

import asyncio
from time import monotonic

from kittycorner.eventsourcing.core.kind import root_of
from kittycorner.eventsourcing.dead_letters import DEAD_LETTER_LOG, DeadLetters, RetryOrdered
from kittycorner.operations.installation import Installation
from kittycorner.runtime.failure import Failure

POLL_SECONDS = 0.2


async def dead_letters(installation: Installation, typed: str | None) -> DeadLetters:
    """One family's, or all. The family's own logs aren't read, because they may be the very thing that is broken."""
    logs = [installation.log_named(typed)] if typed else await installation.store.logs(DEAD_LETTER_LOG.name)
    return await _of_families(installation, {log.root for log in logs})


async def retry(installation: Installation, letters: DeadLetters, wait: float) -> DeadLetters | None:
    """Gives those that failed again, or None if the services are stopped, and will retry when they start."""
    roots = {root_of(letter.log) for letter in letters}
    for root in roots:
        await installation.runtime.dead_letters.order_retries(root)
    if not await installation.services_are_running():
        return None
    give_up = monotonic() + wait
    while True:
        left = await _of_families(installation, roots)
        if not any(isinstance(letter, RetryOrdered) for letter in left):
            return left
        if monotonic() >= give_up:
            raise Failure(f"No outcome after {wait:g} s. The retry stays ordered: see `kittycorner set-aside`.")
        await asyncio.sleep(POLL_SECONDS)


async def _of_families(installation: Installation, roots: set[str]) -> DeadLetters:
    return tuple([one for root in sorted(roots) for one in await installation.state_of(DEAD_LETTER_LOG, root) or ()])

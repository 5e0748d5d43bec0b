"""Whether a store takes writes. A recent append proves that, so a probe is written only when there is none."""

import asyncio
from collections.abc import Awaitable, Callable
from math import inf
from time import monotonic

from kittycorner.eventsourcing.errors import Outage

PROVED_SECONDS = 0.5
# On a full disk a probe can still fit where an append didn't, so a refusal outweighs probes for this long.
REFUSED_SECONDS = 5


class WriteCheck:
    def __init__(self, probe: Callable[[], Awaitable[None]]) -> None:
        self._probe = probe
        self._probing = asyncio.Lock()
        self._worked_at = self._refused_at = -inf

    def append_worked(self) -> None:
        self._worked_at, self._refused_at = monotonic(), -inf

    def append_was_refused(self) -> None:
        self._worked_at, self._refused_at = -inf, monotonic()

    async def check(self) -> None:
        if monotonic() - self._refused_at < REFUSED_SECONDS:
            raise Outage("the store has just refused an append")
        async with self._probing:
            if monotonic() - self._worked_at > PROVED_SECONDS:
                await self._probe()
                self._worked_at = monotonic()

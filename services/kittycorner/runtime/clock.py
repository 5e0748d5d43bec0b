"""The time, guarded against a host's clock that jumps.

A jump shows against the monotonic clock. We then keep our own time, so a jump that is put right changes nothing. One
that lasts is taken for a correction and followed, but a jump forwards holds retention back for a day more.
"""

import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from kittycorner.runtime import metrics
from kittycorner.runtime.logs import log

LARGEST_STEP = timedelta(seconds=2)
"""A smaller change is followed at once."""
LARGEST_SKEW = timedelta(minutes=1)
"""Between two hosts. It allows for a request that waited in a queue."""
FOLLOWED_AFTER = timedelta(minutes=30)
DOUBTED_FOR = timedelta(days=1)


def wall_time() -> datetime:
    return datetime.now(UTC)


def elapsed_seconds() -> float:
    """It goes on while a laptop sleeps, as the wall clock does."""
    if sys.platform == "win32":
        return time.monotonic()
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


class SteadyClock:
    def __init__(
        self, wall: Callable[[], datetime] = wall_time, elapsed: Callable[[], float] = elapsed_seconds
    ) -> None:
        self._wall = wall
        self._elapsed = elapsed
        self._zero = wall() - timedelta(seconds=elapsed())
        """Our time when the monotonic clock read 0."""
        self._jumped_at: datetime | None = None
        self._doubted_until: datetime | None = None
        self.skew = timedelta()

    def now(self) -> datetime:
        wall = self._wall()
        ours = self._zero + timedelta(seconds=self._elapsed())
        self.skew = wall - ours
        if abs(self.skew) > LARGEST_STEP:
            if self._jumped_at is None:
                self._jumped_at = ours
                log.warning("the host's clock has jumped", seconds=round(self.skew.total_seconds()))
            if ours - self._jumped_at < FOLLOWED_AFTER:
                return ours
            log.warning("following the host's clock", seconds=round(self.skew.total_seconds()))
            if abs(self.skew) > LARGEST_SKEW:
                self._doubted_until = wall + DOUBTED_FOR if wall > ours else None
        self._zero, self._jumped_at = self._zero + self.skew, None
        return wall

    def can_be_trusted(self, other_hosts_time: datetime) -> bool:
        """For closing and deleting, which can't be undone."""
        now = self.now()
        self.note_other_host(other_hosts_time - now)
        return abs(other_hosts_time - now) <= LARGEST_SKEW and (
            self._doubted_until is None or now > self._doubted_until
        )

    def note_other_host(self, skew: timedelta) -> None:
        metrics.CLOCK_SKEW.labels("another_host").set(skew.total_seconds())

    def report_skew(self) -> None:
        def against_monotonic() -> float:
            self.now()
            return self.skew.total_seconds()

        metrics.CLOCK_SKEW.labels("monotonic").set_function(against_monotonic)

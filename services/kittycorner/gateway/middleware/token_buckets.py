"""Token buckets in this gateway's memory, so that a move never waits for Redis."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from cachetools import TTLCache

REFILL_SECONDS = 10
MOST_BUCKETS = 100_000

Key = TypeVar("Key", bound=Hashable)


class Buckets(Generic[Key]):
    def __init__(self, burst: int) -> None:
        self._burst = burst
        # A bucket that has been left alone for this long is full again, so it can be forgotten.
        self._levels: TTLCache[Key, tuple[float, float]] = TTLCache(MOST_BUCKETS, REFILL_SECONDS)

    def take(self, key: Key, now: float, cost: int = 1) -> bool:
        level = self._level(key, now)
        allowed = level >= 1
        self._levels[key] = max(0, level - cost) if allowed else level, now
        return allowed

    def share_left(self, key: Key, now: float) -> float:
        return self._level(key, now) / self._burst

    def _level(self, key: Key, now: float) -> float:
        level, then = self._levels.get(key) or (self._burst, now)
        return min(self._burst, level + (now - then) * self._burst / REFILL_SECONDS)

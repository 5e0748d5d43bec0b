"""Token buckets in this gateway's memory, so that a move never waits for Redis."""

from collections.abc import Hashable
from math import inf
from typing import Generic, TypeVar

REFILL_SECONDS = 10
MOST_BUCKETS = 100_000

Key = TypeVar("Key", bound=Hashable)


class Buckets(Generic[Key]):
    def __init__(self, burst: int) -> None:
        self._burst = burst
        # A bucket that is left alone fills up, and can then be forgotten. So there are two generations, and the older
        # is dropped whole. A TTLCache would do, but cost a twentieth of a move.
        self._levels: dict[Key, tuple[float, float]] = {}
        self._older: dict[Key, tuple[float, float]] = {}
        self._generation_began = -inf

    def take(self, key: Key, now: float, cost: int = 1) -> bool:
        level = self._level(key, now)
        if now - self._generation_began > REFILL_SECONDS or len(self._levels) >= MOST_BUCKETS:
            self._levels, self._older, self._generation_began = {}, self._levels, now
        allowed = level >= 1
        self._levels[key] = max(0, level - cost) if allowed else level, now
        return allowed

    def share_left(self, key: Key, now: float) -> float:
        return self._level(key, now) / self._burst

    def _level(self, key: Key, now: float) -> float:
        level, then = self._levels.get(key) or self._older.get(key) or (self._burst, now)
        return min(self._burst, level + (now - then) * self._burst / REFILL_SECONDS)

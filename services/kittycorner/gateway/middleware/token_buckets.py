"""Token buckets in this gateway's memory, so that a move never waits for Redis."""

from cachetools import TTLCache

REFILL_SECONDS = 10
MOST_BUCKETS = 100_000


class Buckets:
    def __init__(self, burst: int) -> None:
        self._burst = burst
        # A bucket that has been left alone for this long is full again, so it can be forgotten.
        self._levels: TTLCache[str, tuple[float, float]] = TTLCache(MOST_BUCKETS, REFILL_SECONDS)

    def take(self, key: str, now: float) -> bool:
        level = self._level(key, now)
        allowed = level >= 1
        self._levels[key] = level - allowed, now
        return allowed

    def share_left(self, key: str, now: float) -> float:
        return self._level(key, now) / self._burst

    def _level(self, key: str, now: float) -> float:
        level, then = self._levels.get(key) or (self._burst, now)
        return min(self._burst, level + (now - then) * self._burst / REFILL_SECONDS)

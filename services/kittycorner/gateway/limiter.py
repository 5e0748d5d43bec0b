"""Rate limits. A whole school shares one address, so members are limited by seat and room instead."""

from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Literal

from cachetools import TTLCache
from limits import RateLimitItemPerHour, RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter

from kittycorner.contracts.refusal import Refused
from kittycorner.gateway.forgettable import Redis
from kittycorner.gateway.tokens import Device
from kittycorner.runtime.settings import Settings

Opening = Literal["join", "practice", "room", "profile", "analysis", "study", "sign_in", "operator_token"]

REFILL_SECONDS = 10
MOST_BUCKETS = 100_000
NEARLY_FULL = 0.95
SIGN_IN_STEPS_PER_MINUTE = 1_000
OPERATOR_TOKENS_PER_MINUTE = 10
# A limit of one, used as a mark that lasts for a school day.
_VOUCHED = RateLimitItemPerHour(1, 8)


class Buckets:
    """Token buckets in this gateway's memory, so that a move never waits for Redis."""

    def __init__(self, burst: int) -> None:
        self._burst = burst
        # A bucket that has been left alone for this long is full again, so it can be forgotten.
        self._levels: TTLCache[str, tuple[float, float]] = TTLCache(MOST_BUCKETS, REFILL_SECONDS)

    def take(self, key: str, now: float) -> bool:
        level, then = self._levels.get(key, (self._burst, now))
        level = min(self._burst, level + (now - then) * self._burst / REFILL_SECONDS)
        allowed = level >= 1
        self._levels[key] = (level - allowed, now)
        return allowed

    def is_nearly_full(self, key: str) -> bool:
        return self._levels.get(key, (self._burst, 0))[0] >= self._burst * NEARLY_FULL


class Limiter:
    def __init__(self, settings: Settings, redis: Redis) -> None:
        self._members = Buckets(settings.member_burst)
        self._rooms = Buckets(settings.room_burst)
        self._per_minute = {
            "join": RateLimitItemPerMinute(settings.joins_per_minute),
            "practice": RateLimitItemPerMinute(settings.practice_games_per_minute),
            "room": RateLimitItemPerMinute(settings.rooms_per_minute),
            "profile": RateLimitItemPerMinute(settings.profiles_per_minute),
            "analysis": RateLimitItemPerMinute(settings.analyses_per_minute),
            "study": RateLimitItemPerMinute(settings.study_requests_per_minute),
            "sign_in": RateLimitItemPerMinute(SIGN_IN_STEPS_PER_MINUTE),
            "operator_token": RateLimitItemPerMinute(OPERATOR_TOKENS_PER_MINUTE),
        }
        self._wrong_codes = RateLimitItemPerMinute(settings.wrong_codes_per_minute)
        self._redis = redis
        self._in_memory = FixedWindowRateLimiter(MemoryStorage())
        self._in_redis = FixedWindowRateLimiter(redis.counters) if redis.counters else self._in_memory

    def admit_device(self, device: Device) -> None:
        if not self._members.take(device.id, monotonic()):
            raise Refused("too_fast")

    def admit_to_room(self, device: Device) -> None:
        # A child who has asked for little gets through, however much of the room's share the others have used.
        if not self._rooms.take(device.room, monotonic()) and not self._members.is_nearly_full(device.id):
            raise Refused("too_fast")

    async def admit_address(self, address: str, opening: Opening) -> None:
        if not await self._counters(lambda counters: counters.hit(self._per_minute[opening], opening, address)):
            raise Refused("too_fast")

    async def admit_code(self, address: str, code: str) -> None:
        """An address that keeps guessing can still use the codes that it is known to have, but can try no others."""
        if await self._counters(lambda counters: counters.test(_VOUCHED, "code", address, code)):
            await self._refuse_if_guessing(address)
        if not await self._counters(lambda counters: counters.test(self._per_minute["join"], "join", address)):
            raise Refused("too_fast")

    async def count_entry(self, address: str, code: str) -> None:
        """Only what succeeds counts, or one child rattling a locked door could use up the whole school's joins."""
        await self._counters(lambda counters: counters.hit(self._per_minute["join"], "join", address))
        await self.vouch_for(address, code)

    async def count_wrong_code(self, address: str) -> None:
        await self._counters(lambda counters: counters.hit(self._wrong_codes, "wrong", address))

    async def vouch_for(self, address: str, code: str) -> None:
        await self._counters(lambda counters: counters.hit(_VOUCHED, "code", address, code))

    async def _refuse_if_guessing(self, address: str) -> None:
        if not await self._counters(lambda counters: counters.test(self._wrong_codes, "wrong", address)):
            raise Refused("too_fast", "Too many wrong codes from this network. Check the code, and try in a minute.")

    async def _counters(self, use: Callable[[FixedWindowRateLimiter], Awaitable[bool]]) -> bool:
        """Without Redis, each gateway counts by itself."""
        answer = await self._redis.attempt(lambda: use(self._in_redis))
        return await use(self._in_memory) if answer is None else answer

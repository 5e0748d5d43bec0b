"""Limits by address, on what takes no token. They are generous, since a whole school shares one address."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from math import ceil
from typing import Literal
from weakref import WeakValueDictionary

from cachetools import TTLCache
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter

from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.redis import Redis
from kittycorner.runtime.settings import Settings

Opening = Literal["practice", "room", "profile", "analysis", "study", "sign_in", "operator_token"]

GUESSES_AT_ONCE = 4
# A school mistypes in a rush as lessons begin, but a guesser never stops. So the whole of `wrong_codes_per_minute` is
# there for only this many minutes in an hour, and a sixtieth of it in the others.
RUSH_MINUTES = 2
MOST_COMMANDS_REMEMBERED = 20_000
SIGN_IN_STEPS_PER_MINUTE = 1_000
OPERATOR_TOKENS_PER_MINUTE = 10
# A limit of one, used as a mark that lasts for a school day.
_VOUCHED = RateLimitItemPerHour(1, 8)


class Limiter:
    def __init__(self, settings: Settings, redis: Redis) -> None:
        self._guessing: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._per_minute = {
            "practice": RateLimitItemPerMinute(settings.practice_games_per_minute),
            "room": RateLimitItemPerMinute(settings.rooms_per_minute),
            "profile": RateLimitItemPerMinute(settings.profiles_per_minute),
            "analysis": RateLimitItemPerMinute(settings.analyses_per_minute),
            "study": RateLimitItemPerMinute(settings.study_requests_per_minute),
            "sign_in": RateLimitItemPerMinute(SIGN_IN_STEPS_PER_MINUTE),
            "operator_token": RateLimitItemPerMinute(OPERATOR_TOKENS_PER_MINUTE),
        }
        self._joins = RateLimitItemPerMinute(settings.joins_per_minute)
        self._wrong_codes = RateLimitItemPerMinute(settings.wrong_codes_per_minute)
        self._steady_wrong_codes = RateLimitItemPerMinute(ceil(settings.wrong_codes_per_minute / 60))
        self._rush_of_wrong_codes = RateLimitItemPerHour(RUSH_MINUTES * settings.wrong_codes_per_minute)
        self._counted: TTLCache[CommandId, bool] = TTLCache(MOST_COMMANDS_REMEMBERED, 60)
        self._redis = redis
        self._in_memory = FixedWindowRateLimiter(MemoryStorage())
        self._in_redis = FixedWindowRateLimiter(redis.counters) if redis.counters else self._in_memory

    async def admit_address(self, address: str, opening: Opening, command: CommandId | None = None) -> None:
        if not await self._hit_once(command, self._per_minute[opening], opening, address):
            raise Refused("too_fast")

    @asynccontextmanager
    async def joining(self, address: str, code: str, command: CommandId) -> AsyncIterator[None]:
        """Each room has its own count, of joins that succeed. So nobody can use up the joins of the class next door."""
        if command not in self._counted and not await self._test(self._joins, "join", address, code):
            raise Refused("too_fast")
        async with self.trying_code(address, code):
            yield
        await self._hit_once(command, self._joins, "join", address, code)

    @asynccontextmanager
    async def trying_code(self, address: str, code: str) -> AsyncIterator[None]:
        """An address that keeps guessing can still use the codes that it is known to have, but can try no others."""
        unknown = await self._test(_VOUCHED, "code", address, code)
        async with self._guess(address) if unknown else nullcontext():
            yield
        await self.vouch_for(address, code)

    async def vouch_for(self, address: str, code: str) -> None:
        await self._hit(_VOUCHED, "code", address, code)

    @asynccontextmanager
    async def _guess(self, address: str) -> AsyncIterator[None]:
        # A guess is counted once it has proved wrong, so a crowd of them at once would all get past the limit.
        async with self._guessing.setdefault(address, asyncio.Semaphore(GUESSES_AT_ONCE)):
            if not await self._may_guess(address):
                raise Refused(
                    "too_fast", "Too many wrong codes from this network. Check the code, and try in a minute."
                )
            try:
                yield
            except Refused as refused:
                if refused.refusal.code == "wrong_code":
                    await self._count_wrong_code(address)
                raise

    async def _may_guess(self, address: str) -> bool:
        return await self._test(self._wrong_codes, "wrong", address) and (
            await self._test(self._steady_wrong_codes, "steady", address)
            or await self._test(self._rush_of_wrong_codes, "rush", address)
        )

    async def _count_wrong_code(self, address: str) -> None:
        await self._hit(self._wrong_codes, "wrong", address)
        if not await self._hit(self._steady_wrong_codes, "steady", address):
            await self._hit(self._rush_of_wrong_codes, "rush", address)

    async def _hit_once(self, command: CommandId | None, limit: RateLimitItem, *key: str) -> bool:
        """A command's repeats store nothing new, so they aren't counted."""
        if command in self._counted:
            return True
        allowed = await self._hit(limit, *key)
        if allowed and command:
            self._counted[command] = True
        return allowed

    async def _hit(self, limit: RateLimitItem, *key: str) -> bool:
        """Counts one more, and says whether it was within the limit."""
        return await self._counters(lambda counters: counters.hit(limit, *key))

    async def _test(self, limit: RateLimitItem, *key: str) -> bool:
        """Whether one more would be within the limit."""
        return await self._counters(lambda counters: counters.test(limit, *key))

    async def _counters(self, use: Callable[[FixedWindowRateLimiter], Awaitable[bool]]) -> bool:
        """Without Redis, each gateway counts by itself."""
        answer = await self._redis.attempt(lambda: use(self._in_redis))
        return await use(self._in_memory) if answer is None else answer

"""Redis, which holds only what may be lost. A circuit breaker keeps play from waiting for it while it is down."""

from collections.abc import Awaitable, Callable
from time import monotonic
from typing import TypeVar

from limits.aio.storage import RedisStorage
from limits.errors import StorageError
from redis import RedisError
from redis import asyncio as redis

from kittycorner.runtime.logs import log

T = TypeVar("T")

TIMEOUT_SECONDS = 1.0
BREAKER_OPEN_SECONDS = 5
CONNECTIONS = 16


class Redis:
    def __init__(self, url: str | None) -> None:
        self.client: redis.Redis | None = None
        self.counters: RedisStorage | None = None
        self._breaker_closes_at = 0.0
        if url:
            pool = redis.BlockingConnectionPool.from_url(
                url,
                max_connections=CONNECTIONS,
                timeout=TIMEOUT_SECONDS,
                socket_timeout=TIMEOUT_SECONDS,
                socket_connect_timeout=TIMEOUT_SECONDS,
            )
            self.client = redis.Redis.from_pool(pool)
            self.counters = RedisStorage(
                f"async+{url}",
                wrap_exceptions=True,
                implementation="redispy",
                key_prefix="kittycorner",
                connection_pool=pool,  # type: ignore[arg-type]
            )

    async def attempt(self, use: Callable[[], Awaitable[T]]) -> T | None:
        """None if there is no Redis, or it is down."""
        if self.client is None or monotonic() < self._breaker_closes_at:
            return None
        try:
            return await use()
        except (RedisError, StorageError, OSError) as error:
            if monotonic() >= self._breaker_closes_at:
                log.warning("going on without Redis", cause=str(error.__cause__ or error))
            self._breaker_closes_at = monotonic() + BREAKER_OPEN_SECONDS
            return None

    async def close(self) -> None:
        if self.client:
            await self.client.aclose()

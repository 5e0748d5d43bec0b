"""Whether each part of the installation answers, as this gateway finds it."""

import asyncio
from datetime import datetime

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.dead_letters import DEAD_LETTER_LOG
from kittycorner.eventsourcing.errors import Outage
from kittycorner.gateway.gateway import Gateway
from kittycorner.gateway.redis import Redis
from kittycorner.runtime.runtime import PROBE_SECONDS, Runtime

_WITHOUT_SERVICE = {
    "gateway": "Nobody can play",
    "lobby": "Nobody can open or join a room",
    "table": "Nobody can move",
    "timer": "Turns don't run out, and old names aren't erased",
    "scoreboard": "Rounds get no podiums",
    "computer": "Games wait at the computer's turn",
}


class PartHealth(Message):
    name: str
    up: bool
    without_it: str


class Health(Message):
    at: datetime
    parts: list[PartHealth] = Field(description="A service is up if one copy is ready, and reaches its database.")
    set_aside: int | None = Field(description="Messages that broke their handler. Null if the event store is down.")


async def check_health(gateway: Gateway) -> Health:
    runtime = gateway.runtime
    probes = asyncio.gather(*map(runtime.probe, _WITHOUT_SERVICE))
    ready, set_aside, redis_up = await asyncio.gather(probes, _count_set_aside(runtime), _answers(gateway.redis))
    services = zip(_WITHOUT_SERVICE.items(), ready, strict=True)
    parts = [PartHealth(name=name, up=up, without_it=loss) for (name, loss), up in services]
    store = "NATS" if runtime.settings.nats_url else "SQLite"
    parts.append(PartHealth(name=store, up=set_aside is not None, without_it="Nothing can be read or stored"))
    if gateway.redis.client:
        parts.append(PartHealth(name="Redis", up=redis_up, without_it="Play goes on. Each gateway counts by itself"))
    return Health(at=runtime.now(), parts=parts, set_aside=set_aside)


async def _count_set_aside(runtime: Runtime) -> int | None:
    repository = runtime.repository(DEAD_LETTER_LOG)
    try:
        logs = await asyncio.wait_for(runtime.store.logs("aside"), PROBE_SECONDS)
        return sum([len((await repository.read(log.id)).state or ()) for log in logs])
    except (Outage, TimeoutError):
        return None


async def _answers(redis: Redis) -> bool:
    client = redis.client
    return client is not None and bool(await redis.attempt(client.ping))

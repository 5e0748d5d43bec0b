"""What the gateway does between requests."""

from kittycorner.gateway.health import unready_services
from kittycorner.gateway.live.beats import Beats
from kittycorner.gateway.live.presence import MarksInMemory
from kittycorner.runtime.runtime import Runtime

READINESS_SECONDS = 10


async def start(runtime: Runtime) -> None:
    await runtime.singleton(MarksInMemory).start()
    runtime.singleton(Beats).start()
    runtime.tasks.repeat(lambda: unready_services(runtime), every=READINESS_SECONDS)

"""What the gateway does between requests."""

from kittycorner.gateway.health import unready_services
from kittycorner.gateway.live.beats import Beats
from kittycorner.runtime.runtime import Runtime

READINESS_SECONDS = 10


async def start(runtime: Runtime) -> None:
    runtime.singleton(Beats).start()
    runtime.tasks.repeat(lambda: unready_services(runtime), every=READINESS_SECONDS)

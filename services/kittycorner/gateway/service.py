"""What the gateway does between requests: it beats, for as long as children can reach their tables through it."""

from kittycorner.domain.shared.uptime import Beat
from kittycorner.eventsourcing.errors import Outage
from kittycorner.runtime.runtime import Runtime

BEAT_SECONDS = 1.0


async def start(runtime: Runtime) -> None:
    async def beat() -> None:
        # A child who reloads the page needs the lobby too, for the room's names.
        for service in ("table", "lobby"):
            if not await runtime.probe(service):
                raise Outage(f"the {service} service isn't ready")
        await runtime.ask(Beat(), timeout=0)

    runtime.tasks.repeat(beat, every=BEAT_SECONDS)

"""Whether the site is alive, and whether people could play on it."""

import asyncio

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import ThisCall
from kittycorner.runtime import metrics
from kittycorner.runtime.runtime import Runtime

router = APIRouter(tags=["health"], default_response_class=PlainTextResponse)

NEEDED_FOR_A_ROUND = ("lobby", "table", "timer", "scoreboard")


@router.get("/healthz")
async def read_health() -> str:
    """200 while this process runs."""
    return "ok"


@router.get("/readyz")
async def read_readiness(call: ThisCall) -> str:
    """200 when people could play a round, as a write to each store proves. The computer and Redis may be down."""
    if missing := await unready_services(call.gateway.runtime):
        raise Refused("unavailable", f"Not ready: {', '.join(missing)}.")
    return "ready"


@router.get("/servingz")
async def read_serving(call: ThisCall) -> str:
    """200 while this gateway can serve, whatever the other services' state. It is for a load balancer's probes."""
    if "gateway" not in call.gateway.runtime.started:
        raise Refused("unavailable", "This gateway is still starting.")
    return "serving"


async def unready_services(runtime: Runtime) -> list[str]:
    ready = dict(zip(NEEDED_FOR_A_ROUND, await asyncio.gather(*map(runtime.probe, NEEDED_FOR_A_ROUND)), strict=True))
    for service, is_ready in ready.items():
        metrics.READY.labels(service).set(is_ready)
    return [service for service, is_ready in ready.items() if not is_ready]

"""Whether the site is alive, and whether people could play on it."""

import asyncio

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import ThisCall

router = APIRouter(tags=["health"], default_response_class=PlainTextResponse)

NEEDED_FOR_A_ROUND = ("lobby", "table", "timer", "scoreboard")


@router.get("/healthz")
async def read_health() -> str:
    """200 while this process runs."""
    return "ok"


@router.get("/readyz")
async def read_readiness(call: ThisCall) -> str:
    """200 when people could play a round. The computer and Redis may be down."""
    ready = await asyncio.gather(*map(call.gateway.runtime.probe, NEEDED_FOR_A_ROUND))
    if missing := [service for service, is_ready in zip(NEEDED_FOR_A_ROUND, ready, strict=True) if not is_ready]:
        raise Refused("unavailable", f"Not ready: {', '.join(missing)}.")
    return "ready"

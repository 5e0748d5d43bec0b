"""Hints and analysis. They stay on when a district switches solo play off, because the practice board has them."""

import asyncio

from fastapi import APIRouter, Response

from kittycorner.domain.shared.advice import Analysis, AskForHint, ComputerView, Hint, ReadComputer
from kittycorner.gateway.api.advice.analysis import AnalysisBody, checked
from kittycorner.gateway.api.advice.hints import wait_for_hint
from kittycorner.gateway.api.bodies import TurnBody
from kittycorner.gateway.api.call import ThisCall, player
from kittycorner.gateway.api.openapi import WITH_TOKEN

router = APIRouter(prefix="/api", tags=["advice"])


@router.post("/tables/{id}/hints", response_model=Hint, openapi_extra=WITH_TOKEN)
async def ask_for_hint(call: ThisCall, id: str, body: TurnBody) -> Response:
    """A good move for the player whose turn it is, in practice and Quick play. Nothing is stored."""
    member = await call.member_at_table(id)
    return await wait_for_hint(call, AskForHint(table=id, turn=body.turn, player=player(member)))


@router.get("/tables/{id}/computer", response_model=ComputerView, openapi_extra=WITH_TOKEN)
async def read_computer(call: ThisCall, id: str) -> Response:
    """Whether the computer's turn is queued. That happens only in games where it always thinks in full."""
    await call.member_at_table(id)
    return await call.forward(ReadComputer(table=id))


@router.post("/analysis", response_model=Analysis)
async def analyse(call: ThisCall, body: AnalysisBody) -> Response:
    """Verdicts on a few positions of a game, within about two seconds. Nothing is stored."""
    await call.admit("analysis")
    # On a thread, because a variant's first use takes a moment.
    return await call.forward(await asyncio.to_thread(checked, body))

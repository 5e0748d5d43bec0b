"""The practice board: a game against the computer, in a private room that is made at its first move."""

import asyncio
from datetime import UTC, datetime
from functools import cache

from fastapi import APIRouter, Response
from pydantic import Field

from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.shared.advice import AskForOpeningHint, Hint
from kittycorner.domain.shared.ids import table_id
from kittycorner.domain.shared.terms import Terms
from kittycorner.domain.table.commands import PlacePiece
from kittycorner.domain.table.state import Table
from kittycorner.domain.table.turns import Draft
from kittycorner.domain.table.view import view_placements, view_table
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.gateway.api.advice.hints import wait_for_hint
from kittycorner.gateway.api.bodies import Body, CellNames, PracticeGame, PracticeOpening
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.given_game import VariantId, variant_named
from kittycorner.gateway.api.solo.opening import PERSON, Sitter, computer, open_solo_game, plan_game
from kittycorner_engine import Variant

router = APIRouter(prefix="/api/practice", tags=["practice"])

NOBODY_YET = "you"
_USUAL_VARIANT = "duo"
_TERMS = Terms(purpose="practice")


class PracticeVariantBody(Body):
    variant: VariantId = _USUAL_VARIANT


class PracticeBody(PracticeVariantBody):
    level: int | None = Field(default=None, ge=1, description="The computer's. Null is the usual level.")
    cells: CellNames = Field(description="The first move.")


# Not async, so FastAPI runs it on a thread: a variant's first use takes a moment.
@router.get("/opening")
def read_opening(variant: str = _USUAL_VARIANT) -> PracticeOpening:
    """The empty board and its first moves. Nothing is stored."""
    return _opening(variant_named(variant))


@router.post("/hints", response_model=Hint)
async def ask_for_opening_hint(call: ThisCall, body: PracticeVariantBody) -> Response:
    """A good first move. Nothing is stored."""
    await call.admit("analysis")
    return await wait_for_hint(call, AskForOpeningHint(variant=variant_named(body.variant).id))


@router.post("", status_code=201)
async def start_practice(call: ThisCall, body: PracticeBody) -> PracticeGame:
    """Plays the first move. From then on the game is an ordinary room and table, with this token."""
    variant = variant_named(body.variant)
    opening = await asyncio.to_thread(_unstored, variant)
    if fault := opening.position.fault(opening.colour, body.cells):
        raise Refused(Refusal(code=fault.code, about=fault.cells))
    command = call.command_id(None, "practice", body)
    seats = _sitters(variant, body.level)
    game = await open_solo_game(call, command=command, variant=variant.id, seats=seats, terms=_TERMS)
    (player,) = game.players
    move = PlacePiece(table=game.table_id, turn=opening.turn, command=command, player=player, cells=tuple(body.cells))
    return PracticeGame(code=game.code, player_id=player, token=game.token, table=await call.gateway.runtime.ask(move))


def _sitters(variant: Variant, level: int | None = None) -> list[Sitter]:
    return [PERSON, *(computer(level) for _ in variant.colours_by_seat[1:])]


@cache
def _opening(variant: Variant) -> PracticeOpening:
    table = _unstored(variant)
    placements = view_placements(table, 0, NOBODY_YET)
    return PracticeOpening(player_id=NOBODY_YET, table=view_table(table, 0, NOBODY_YET), placements=placements)


@cache
def _unstored(variant: Variant) -> Table:
    seats = plan_game(NOBODY_YET, variant.id, _sitters(variant), _TERMS).seats
    plan = TablePlan(id=table_id("practice", 1, 1), number=1, variant=variant.id, seats=seats, terms=_TERMS)
    # A practice game has no clock, so any time will do.
    return Draft.starting(plan, 1, None, datetime.now(UTC)).play_on().table

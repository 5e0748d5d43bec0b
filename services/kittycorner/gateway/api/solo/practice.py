"""The practice board: a game against the computer, in a private room that is made at its first move."""

from fastapi import APIRouter, Response
from pydantic import Field

from kittycorner.domain.room.solo_plan import SoloChoice
from kittycorner.domain.shared.advice import AskForOpeningHint, Hint
from kittycorner.domain.shared.given_game import variant_named
from kittycorner.domain.table.commands import ReadPracticeOpening, ReadTable
from kittycorner.domain.table.view import PracticeOpening
from kittycorner.gateway.api.advice.hints import wait_for_hint
from kittycorner.gateway.api.bodies import Body, CellNames, PracticeGame, VariantId
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.solo.opening import open_solo_game

router = APIRouter(prefix="/api/practice", tags=["practice"])

_USUAL_VARIANT = "duo"


class PracticeVariantBody(Body):
    variant: VariantId = _USUAL_VARIANT


class PracticeBody(PracticeVariantBody):
    level: int | None = Field(default=None, ge=1, description="The computer's. Null is the usual level.")
    cells: CellNames = Field(description="The first move.")


@router.get("/opening", response_model=PracticeOpening)
async def read_opening(call: ThisCall, variant: str = _USUAL_VARIANT) -> Response:
    """The empty board and its first moves. Nothing is stored."""
    return await call.forward(ReadPracticeOpening(variant=variant_named(variant).id))


@router.post("/hints", response_model=Hint)
async def ask_for_opening_hint(call: ThisCall, body: PracticeVariantBody) -> Response:
    """A good first move. Nothing is stored."""
    await call.admit("analysis")
    return await wait_for_hint(call, AskForOpeningHint(variant=variant_named(body.variant).id))


@router.post("", status_code=201)
async def start_practice(call: ThisCall, body: PracticeBody) -> PracticeGame:
    """Plays the first move. From then on the game is an ordinary room and table, with this token."""
    choice = SoloChoice.practice(body.variant, body.level, first_move=tuple(body.cells))
    game = await open_solo_game(call, call.command_id(None, "practice", body), choice)
    (player,) = game.players
    table = await call.gateway.runtime.ask(ReadTable(table=game.table_id, viewer=player))
    return PracticeGame(code=game.code, player_id=player, token=game.token, table=table)

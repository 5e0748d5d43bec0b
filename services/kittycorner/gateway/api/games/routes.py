"""The catalogue: every game, and the forms that it comes in."""

from functools import cache

from fastapi import APIRouter
from pydantic import Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import VARIANTS, Variant
from kittycorner_engine.search.player import levels_in

router = APIRouter(prefix="/api/games", tags=["variants"])


class FormView(Message):
    variant: str
    game: str
    players: int
    colours: int = Field(description="More than `players` where each has two, or one colour is shared.")
    board: str | None = Field(description="For a game with a choice of boards.")
    levels: int = Field(description="The computer's levels go from 1 to this.")


@router.get("")
async def list_games() -> list[FormView]:
    """Every form of every game, game by game."""
    return _catalogue()


@cache
def _catalogue() -> list[FormView]:
    return [_view_form(variant) for variant in VARIANTS.values()]


def _view_form(variant: Variant) -> FormView:
    return FormView(
        variant=variant.id,
        game=variant.game,
        players=len(variant.colours_by_seat),
        colours=len(variant.colours),
        board=variant.board_name,
        levels=levels_in(variant),
    )

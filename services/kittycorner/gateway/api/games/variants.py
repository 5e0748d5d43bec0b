"""Boards and pieces, for drawing."""

from fastapi import APIRouter

from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.games.cube_view import CubeVariantView, view_cubes
from kittycorner.gateway.api.games.variant_view import VariantView, view_variant
from kittycorner_engine import VARIANTS
from kittycorner_engine.geometry.cube_board import CubeBoard

router = APIRouter(prefix="/api/variants", tags=["variants"])


# Not async, so FastAPI runs it on a thread: a variant's first drawing takes a moment.
@router.get("/{id}")
def read_variant(id: str) -> VariantView | CubeVariantView:
    if id not in VARIANTS:
        raise Refused("not_found", "We don't have that game.")
    variant = VARIANTS[id]
    return view_cubes(variant, variant.board) if isinstance(variant.board, CubeBoard) else view_variant(variant)

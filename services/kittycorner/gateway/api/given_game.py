"""A variant, a set-up and moves that a caller gives, and the checks that they pass."""

from collections.abc import Callable, Sequence
from typing import Annotated

from pydantic import Field

from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.gateway.api.bodies import Body, CellNames
from kittycorner.gateway.middleware.reasons import detail_of
from kittycorner_engine import VARIANTS, IllegalMove, Position, Variant

Colour = Annotated[int, Field(ge=1, le=4)]
VariantId = Annotated[str, Field(max_length=40, examples=["duo"])]


class PieceBody(Body):
    colour: Colour
    cells: CellNames


Pieces = Sequence[PieceBody | SetUpPiece]


def variant_named(variant_id: str) -> Variant:
    if variant_id not in VARIANTS:
        raise Refused("bad_request", "variant: We don't have that game.")
    return VARIANTS[variant_id]


def set_up(variant: Variant, pieces: Pieces, first_colour: int) -> Position:
    if first_colour > len(variant.colours):
        raise Refused("bad_position", f"first_colour: This game has no colour {first_colour}.")
    position = _with(Position.start(variant), pieces, Position.place, "Set-up piece")
    if position.floating:
        because = detail_of(Refusal(code="leaves_a_hollow"))
        raise Refused(Refusal(code="bad_position", about=position.floating, because=because))
    return position.as_set_up(first_colour)


def played(position: Position, moves: Pieces) -> Position:
    return _with(position, moves, Position.play, "Move")


def _with(
    position: Position, pieces: Pieces, add: Callable[[Position, int, Sequence[str]], Position], noun: str
) -> Position:
    for number, piece in enumerate(pieces, start=1):
        if piece.colour > len(position.variant.colours):
            raise Refused("bad_position", f"{noun} {number}: This game has no colour {piece.colour}.")
        try:
            position = add(position, piece.colour, piece.cells)
        except IllegalMove as illegal:
            because = f"{noun} {number}: {detail_of(Refusal(code=illegal.fault.code))}"
            raise Refused(Refusal(code="bad_position", about=illegal.fault.cells, because=because)) from None
    return position

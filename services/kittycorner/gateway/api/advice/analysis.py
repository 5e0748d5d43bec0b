"""A game that somebody wants analysed, and the checks that it passes before the computer sees it."""

from pydantic import Field

from kittycorner.domain.shared.advice import Analyse
from kittycorner.domain.shared.given_game import played, set_up, variant_named
from kittycorner.domain.table.view import MoveView
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.bodies import Body, Colour, Count, PieceBody, VariantId, pieces_in

MOST_POSITIONS = 8
MOST_PIECES = 200


class AnalysisBody(Body):
    variant: VariantId
    setup: list[PieceBody] = Field(
        default=[], max_length=MOST_PIECES, fail_fast=True, description="On the board before any move."
    )
    first_colour: Colour = Field(default=1, description="Whose turn it is, if there are no moves.")
    moves: list[PieceBody] = Field(
        max_length=MOST_PIECES, fail_fast=True, description="Each is legal, in or out of turn."
    )
    first: Count = Field(default=0, description="The first position to judge: 0 is the one before any move.")
    count: int = Field(default=MOST_POSITIONS, ge=1, le=MOST_POSITIONS, description="It stops at the game's end.")


def checked(body: AnalysisBody) -> Analyse:
    opening = set_up(variant_named(body.variant), pieces_in(body.setup), body.first_colour)
    if body.first > len(body.moves):
        raise Refused("bad_request", f"first: The last position is {len(body.moves)}.")
    position = played(opening, pieces_in(body.moves))
    # As the engine spells them, so that a move can be told from a better one.
    pieces = tuple(MoveView(colour=piece.colour, cells=piece.cells) for piece in position.moves)
    return Analyse(
        variant=body.variant,
        setup=pieces[: len(body.setup)],
        first_colour=body.first_colour,
        moves=pieces[len(body.setup) :],
        first=body.first,
        count=body.count,
    )

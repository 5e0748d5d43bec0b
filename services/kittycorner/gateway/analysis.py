"""A game that somebody wants analysed, and the checks that it passes before the computer sees it."""

from collections.abc import Callable

from pydantic import Field

from kittycorner.contracts.advice import Analyse
from kittycorner.contracts.refusal import Refusal, Refused
from kittycorner.contracts.table.view import MoveView
from kittycorner.gateway.bodies import Body, CellNames, Count
from kittycorner_engine import VARIANTS, IllegalMove, Position

MOST_POSITIONS = 8
MOST_PIECES = 200


class PieceBody(Body):
    colour: int = Field(ge=1, le=4)
    cells: CellNames


class AnalysisBody(Body):
    variant: str = Field(max_length=32, examples=["duo"])
    setup: list[PieceBody] = Field(default=[], max_length=MOST_PIECES, description="On the board before any move.")
    first_colour: int = Field(default=1, ge=1, le=4, description="Whose turn it is, if there are no moves.")
    moves: list[PieceBody] = Field(max_length=MOST_PIECES, description="Each is legal, in or out of turn.")
    first: Count = Field(default=0, description="The first position to judge: 0 is the one before any move.")
    count: int = Field(default=MOST_POSITIONS, ge=1, le=MOST_POSITIONS, description="It stops at the game's end.")


def checked(body: AnalysisBody) -> Analyse:
    if body.variant not in VARIANTS:
        raise Refused("bad_request", "variant: We don't have that game.")
    position = Position.start(VARIANTS[body.variant])
    if body.first_colour > len(position.variant.colours):
        raise Refused("bad_request", f"first_colour: This game has no colour {body.first_colour}.")
    if body.first > len(body.moves):
        raise Refused("bad_request", f"first: The last position is {len(body.moves)}.")
    position = _with(position, body.setup, Position.place, "Set-up piece")
    if position.floating:
        because = Refusal(code="leaves_a_hollow").detail
        raise Refused(Refusal(code="bad_position", cells=position.floating, because=because))
    position = _with(position, body.moves, Position.play, "Move")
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


def _with(
    position: Position, pieces: list[PieceBody], add: Callable[[Position, int, list[str]], Position], noun: str
) -> Position:
    for number, piece in enumerate(pieces, start=1):
        if piece.colour > len(position.variant.colours):
            raise Refused("bad_position", f"{noun} {number}: This game has no colour {piece.colour}.")
        try:
            position = add(position, piece.colour, piece.cells)
        except IllegalMove as illegal:
            raise Refused("bad_position", f"{noun} {number}: {Refusal(code=illegal.fault.code).detail}") from None
    return position

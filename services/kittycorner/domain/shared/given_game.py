"""A variant, a set-up and moves that a caller gives, and the checks that they pass. Each raises Refused."""

from collections.abc import Callable, Sequence

from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner_engine import VARIANTS, Cells, IllegalMove, Position, Variant

Pieces = Sequence[SetUpPiece]


def variant_named(variant_id: str) -> Variant:
    if variant_id not in VARIANTS:
        raise Refused("bad_request", "variant: We don't have that game.")
    return VARIANTS[variant_id]


def set_up(variant: Variant, pieces: Pieces, first_colour: int) -> Position:
    if first_colour > len(variant.colours):
        raise Refused("bad_position", f"first_colour: This game has no colour {first_colour}.")
    position = _with(Position.start(variant), pieces, Position.place, "Set-up piece")
    if position.floating:
        raise Refused(Refusal(code="bad_position", about=position.floating, cause="leaves_a_hollow"))
    return position.as_set_up(first_colour)


def played(position: Position, moves: Pieces) -> Position:
    return _with(position, moves, Position.play, "Move")


def legal_cells(position: Position, colour: int, cells: Sequence[str]) -> Cells:
    """One move, as the engine spells it. An illegal one is refused as it would be at a table."""
    if fault := position.fault(colour, cells):
        raise Refused(Refusal(code=fault.code, about=fault.cells))
    return position.variant.board.normalise(cells)


def _with(
    position: Position, pieces: Pieces, add: Callable[[Position, int, Sequence[str]], Position], noun: str
) -> Position:
    for number, piece in enumerate(pieces, start=1):
        if piece.colour > len(position.variant.colours):
            raise Refused("bad_position", f"{noun} {number}: This game has no colour {piece.colour}.")
        try:
            position = add(position.trade_start(piece.colour, piece.cells), piece.colour, piece.cells)
        except IllegalMove as illegal:
            fault, because = illegal.fault, f"{noun} {number}:"
            raise Refused(Refusal(code="bad_position", about=fault.cells, because=because, cause=fault.code)) from None
    return position

"""What the rules say of the positions that the editor shows."""

from collections.abc import Iterable

from kittycorner.domain.shared.given_game import variant_named
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.gateway.api.study.bodies import StudyLine, StudyPlacements, StudyPosition, StudyPositions
from kittycorner.gateway.api.study.judging import check_set_ups, position_after
from kittycorner.gateway.api.study.nodes import node_of
from kittycorner_engine import IllegalMove, Position
from kittycorner_engine.sgf import Game, GameFileError, Node

Handles = dict[str, list[list[int]]]
"""As `Position.legal_handles` gives them."""


def view_positions(line: StudyLine) -> StudyPositions:
    positions = _replayed(line)
    return StudyPositions(seats=list(positions[0].variant.colours_by_seat), positions=list(map(_view, positions)))


def view_placements(line: StudyLine) -> StudyPlacements:
    position = _replayed(line)[-1]
    colour, board = position.to_play, position.variant.board
    if colour is None:
        return StudyPlacements(touch_points=(), handles={})
    # A first piece may go on any free start, so that a game from a real board can be entered.
    choices = {position, *(position.trade_start(colour, start) for start in board.starts)}
    touch_points = board.normalise(cell for choice in choices for cell in choice.touch_points(colour))
    return StudyPlacements(touch_points=touch_points, handles=_merged(each.legal_handles(colour) for each in choices))


def _merged(choices: Iterable[Handles]) -> Handles:
    merged: Handles = {}
    for handles in choices:
        for piece, orientations in handles.items():
            known = merged.get(piece, [[]] * len(orientations))
            merged[piece] = [sorted(old + new) for old, new in zip(known, orientations, strict=True)]
    return merged


def _replayed(line: StudyLine) -> list[Position]:
    variant = variant_named(line.variant)
    game, positions = Game(variant, Node()), [Position.start(variant)]
    nodes = [node_of(variant, step) for step in line.steps]
    try:
        check_set_ups(nodes)
        for node in nodes:
            positions.append(position_after(game, positions[-1], node))
    except IllegalMove as illegal:
        raise Refused(Refusal(code=illegal.fault.code, about=illegal.fault.cells)) from None
    except GameFileError as error:
        # These nodes come from no file, so they have no line to name.
        raise Refused("bad_position", error.reason) from None
    return positions[1:]


def _view(position: Position) -> StudyPosition:
    variant, colour = position.variant, position.to_play
    return StudyPosition(
        to_play=colour,
        seat_to_play=position.seat_of(colour) if colour else None,
        points=[position.seat_points(seat) for seat in range(len(variant.colours_by_seat))],
        pieces_left=[position.pieces_left(each) for each in range(1, len(variant.colours) + 1)],
    )

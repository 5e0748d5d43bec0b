"""What the rules say of the positions that the editor shows."""

from kittycorner.contracts.refusal import Refusal, Refused
from kittycorner.gateway.study.bodies import StudyBoard, StudyLine, StudyPlacements, StudyPosition, StudyPositions
from kittycorner.gateway.study.judging import check_set_ups, position_after
from kittycorner.gateway.study.nodes import checked_colour, node_of, variant_of
from kittycorner_engine import IllegalMove, Position
from kittycorner_engine.sgf import Game, GameFileError, Node


def view_line(line: StudyLine) -> StudyPositions:
    variant = variant_of(line.variant)
    game, position = Game(variant, Node()), Position.start(variant)
    nodes = [node_of(variant, step) for step in line.steps]
    views = []
    try:
        check_set_ups(nodes)
        for node in nodes:
            position = position_after(game, position, node)
            views.append(_view_position(position))
    except IllegalMove as illegal:
        raise Refused(Refusal(code=illegal.fault.code, cells=illegal.fault.cells)) from None
    except GameFileError as error:
        # These nodes come from no file, so they have no line to name.
        raise Refused("bad_position", str(error).removeprefix("line 0: ")) from None
    return StudyPositions(seats=list(variant.colours_by_seat), positions=views)


def view_placements(board: StudyBoard) -> StudyPlacements:
    variant = variant_of(board.variant)
    position, colour = Position.start(variant), checked_colour(variant, board.colour)
    try:
        for piece in board.pieces:
            position = position.place(checked_colour(variant, piece.colour), piece.cells)
    except IllegalMove as illegal:
        raise Refused(Refusal(code="bad_position", cells=illegal.fault.cells)) from None
    return StudyPlacements(
        colour=colour, touch_points=position.touch_points(colour), handles=position.legal_handles(colour)
    )


def _view_position(position: Position) -> StudyPosition:
    variant, colour = position.variant, position.to_play
    return StudyPosition(
        to_play=colour,
        seat_to_play=position.seat_of(colour) if colour else None,
        points=[position.seat_points(seat) for seat in range(len(variant.colours_by_seat))],
        pieces_left=[position.pieces_left(each) for each in range(1, len(variant.colours) + 1)],
    )

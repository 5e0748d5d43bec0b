"""Whether a position meets a challenge's goal. The table and the solver both ask here, so they can't disagree.

Nothing here looks ahead: that would give the answer away. It relies on one fact of the flat games: a colour that has
no move never gets one again.
"""

from collections.abc import Sequence
from typing import Literal

from kittycorner.domain.challenges.challenge import Puzzle
from kittycorner_engine import Move, Position

TryOutcome = Literal[
    "open", "solved", "no_room", "single_too_soon", "not_ahead", "not_shut_in", "wrong_move", "given_up"
]


def outcome_in(position: Position, puzzle: Puzzle) -> TryOutcome:
    played = own_moves(position, puzzle)
    match puzzle.goal:
        case "place_all":
            return _all_placed(position, puzzle.colour)
        case "single_last":
            return _single_last(position, puzzle.colour, played)
        case "shut_in":
            return _shut_in(position, puzzle, len(played))
        case "only_move" if played and puzzle.key and played[0].cells != puzzle.key:
            return "wrong_move"
        case "comeback" | "only_move":
            return _won(position, puzzle.colour)


def own_moves(position: Position, puzzle: Puzzle) -> Sequence[Move]:
    return [move for move in position.moves[len(puzzle.setup) :] if move.colour == puzzle.colour]


def lead(position: Position, colour: int) -> float:
    """Over the best of the others. Below zero for a colour that is behind."""
    return position.points(colour) - max(map(position.points, rivals(position, colour)))


def rivals(position: Position, colour: int) -> list[int]:
    return [other for other in range(1, len(position.variant.colours) + 1) if other != colour]


def _all_placed(position: Position, colour: int) -> TryOutcome:
    if position.can_move(colour):
        return "open"
    return "no_room" if position.pieces_left(colour) else "solved"


def _single_last(position: Position, colour: int, played: Sequence[Move]) -> TryOutcome:
    before_the_last = played if position.pieces_left(colour) else played[:-1]
    too_soon = any(len(move.cells) == 1 for move in before_the_last)
    return "single_too_soon" if too_soon else _all_placed(position, colour)


def _shut_in(position: Position, puzzle: Puzzle, moves_made: int) -> TryOutcome:
    if puzzle.rival and not position.can_move(puzzle.rival):
        # A rival with no piece left has finished, and nobody shut it in.
        return "solved" if position.pieces_left(puzzle.rival) else "not_shut_in"
    return "open" if moves_made != puzzle.within and position.can_move(puzzle.colour) else "not_shut_in"


def _won(position: Position, colour: int) -> TryOutcome:
    """A tie is not a win."""
    if lead(position, colour) > 0:
        return "open" if any(map(position.can_move, rivals(position, colour))) else "solved"
    return "open" if position.can_move(colour) else "not_ahead"

"""Whether a position meets a challenge's goal. The table and the solver both ask here, so they can't disagree.

Nothing here looks beyond the moves that a colour has now: that would give the answer away. It relies on one fact of
the flat games: only a colour's own piece can give it a new move.
"""

from collections.abc import Sequence
from typing import Literal

from kittycorner.domain.challenges.challenge import Puzzle
from kittycorner.domain.challenges.ways import Ways
from kittycorner_engine import Move, Position

TryOutcome = Literal[
    "open",
    "solved",
    "too_far",
    "cut_off",
    "no_star",
    "too_few_corners",
    "corners_taken",
    "not_blocked",
    "got_through",
    "piece_too_soon",
    "no_place",
    "place_taken",
    "piece_not_played",
    "no_room",
    "single_too_soon",
    "not_ahead",
    "not_shut_in",
    "wrong_move",
    "given_up",
]


def outcome_in(position: Position, puzzle: Puzzle) -> TryOutcome:
    played = own_moves(position, puzzle)
    match puzzle.goal:
        case "reach" | "slip":
            return _star_covered(position, puzzle, played)
        case "make_corners" | "keep_corners":
            return _corners_counted(position, puzzle) if played else "open"
        case "block":
            return _blocked(position, puzzle, len(played))
        case "save_piece":
            return _piece_saved(position, puzzle, len(played))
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


def ways_at_stake(position: Position, puzzle: Puzzle) -> Ways | None:
    """What the player has to keep until their next turn, once nothing else stands between them and the goal."""
    colour, made = puzzle.colour, len(own_moves(position, puzzle))
    match puzzle.goal:
        case "reach" | "slip" if made + 1 == puzzle.within:
            return Ways.to_cover(position, colour, puzzle.stars)
        case "save_piece" if made + 1 == puzzle.within and puzzle.piece:
            return Ways.to_place(position, colour, puzzle.piece)
        case "keep_corners" if made == puzzle.within and puzzle.corners:
            return Ways.to_use_corners(position, colour, puzzle.corners)
        case _:
            return None


def lead(position: Position, colour: int) -> float:
    """Over the best of the others. Below zero for a colour that is behind."""
    return position.points(colour) - max(map(position.points, rivals(position, colour)))


def rivals(position: Position, colour: int) -> list[int]:
    return [other for other in range(1, len(position.variant.colours) + 1) if other != colour]


def _star_covered(position: Position, puzzle: Puzzle, played: Sequence[Move]) -> TryOutcome:
    if played and _is_on_a_star(played[-1], puzzle):
        return "solved"
    if len(played) == puzzle.within:
        return "no_star"
    if _has_a_way(position, puzzle):
        return "open"
    return "too_far" if _moved_last(position, puzzle) else "cut_off"


def _corners_counted(position: Position, puzzle: Puzzle) -> TryOutcome:
    if len(position.touch_points(puzzle.colour)) < (puzzle.corners or 0):
        return "too_few_corners" if _moved_last(position, puzzle) else "corners_taken"
    return "solved" if puzzle.goal == "make_corners" or position.to_play == puzzle.colour else "open"


def _blocked(position: Position, puzzle: Puzzle, moves_made: int) -> TryOutcome:
    if position.moves[-1].colour == puzzle.rival and _is_on_a_star(position.moves[-1], puzzle):
        return "got_through"
    if moves_made != puzzle.within:
        return "open" if position.can_move(puzzle.colour) else "no_room"
    return "not_blocked" if puzzle.rival and Ways.to_cover(position, puzzle.rival, puzzle.stars).enough else "solved"


def _piece_saved(position: Position, puzzle: Puzzle, moves_made: int) -> TryOutcome:
    if puzzle.piece not in position.pieces_left(puzzle.colour):
        return "solved" if moves_made == puzzle.within else "piece_too_soon"
    if moves_made == puzzle.within:
        return "piece_not_played"
    if _has_a_way(position, puzzle):
        return "open"
    return "no_place" if _moved_last(position, puzzle) else "place_taken"


def _has_a_way(position: Position, puzzle: Puzzle) -> bool:
    """So that no child hunts for a last move that isn't there."""
    ways = ways_at_stake(position, puzzle)
    return ways.enough if ways else position.can_move(puzzle.colour)


def _is_on_a_star(move: Move, puzzle: Puzzle) -> bool:
    return any(star in move.cells for star in puzzle.stars)


def _moved_last(position: Position, puzzle: Puzzle) -> bool:
    return position.moves[-1].colour == puzzle.colour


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

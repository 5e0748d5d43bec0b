"""Where a position's marks could go, so that the goal is about its theme."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from kittycorner.domain.challenges.challenge import Puzzle
from kittycorner.domain.challenges.goals import rivals
from kittycorner.tools.challenges.recipes import Recipe
from kittycorner_engine import Cells, Position
from kittycorner_engine.reasons.distances import beside, from_middle, middle_of, within_a_walk

_TRIES = 3
"""Sets of stars to try in one position."""
_CENTRE_CELLS = 16
_STRIDE = 6
"""The steps that one piece can gain, with the two that lead round its corner."""
_DETOUR = 3
"""Stars are behind a wall if the way round is longer, by this much, than the player's moves could cover."""
_WORTH_ENTERING = 7
"""Empty cells within a few steps."""
_COUNTABLE = range(4, 13)


def marked_puzzles(position: Position, colour: int, recipe: Recipe, rng: Random) -> Iterator[Puzzle]:
    plain = recipe.puzzle_in(position, colour).model_copy(update={"within": recipe.moves})
    match recipe.goal:
        case "reach":
            return (plain.model_copy(update={"stars": stars}) for stars in _in_the_centre(position, colour, rng))
        case "slip":
            return (plain.model_copy(update={"stars": stars}) for stars in _behind_a_wall(position, plain, rng))
        case "block":
            threats = _under_threat(position, plain, rng)
            return (plain.model_copy(update={"rival": rival, "stars": stars}) for rival, stars in threats)
        case "save_piece":
            return (plain.model_copy(update={"piece": piece}) for piece in _to_save(position, colour, recipe, rng))
        case _:
            return (plain.model_copy(update={"corners": count}) for count in _counts(position, colour, recipe))


def _in_the_centre(position: Position, colour: int, rng: Random) -> list[Cells]:
    """The very middle, or a single cell near it, for a player who isn't there yet."""
    board, taken = position.variant.board, _cells_of(position)
    distances = from_middle(board)
    centre = sorted(distances, key=distances.__getitem__)[:_CENTRE_CELLS]
    singles: list[Cells] = [(cell,) for cell in _some([cell for cell in centre if cell not in taken], rng)]
    if _cells_of(position, colour).intersection(centre):
        return []
    return singles if taken.intersection(middle_of(board)) else [middle_of(board), *singles]


def _behind_a_wall(position: Position, puzzle: Puzzle, rng: Random) -> Iterator[Cells]:
    """A piece can't cross a rival's, so the only way in is from corner to corner, through a gap."""
    board, colour, taken = position.variant.board, puzzle.colour, _cells_of(position)
    own, corners = _cells_of(position, colour), set(position.touch_points(colour))
    # With more than one move, the player must not be through already.
    steps = _STRIDE * (puzzle.within or 1) + _DETOUR
    this_side = within_a_walk(board, own if puzzle.within == 1 else own | corners, taken - own, steps)
    beyond = set(board.cells) - taken - this_side - corners
    if not beyond:
        return
    near = _reach(position, colour, min(puzzle.within or 1, 2)) & beyond
    if puzzle.within == 3:
        near = within_a_walk(board, near, taken, 2) & beyond - near
    roomy = [cell for cell in sorted(near) if len(within_a_walk(board, [cell], taken, 4)) >= _WORTH_ENTERING]
    for cell in _some(roomy, rng):
        yield _cluster(position, cell, beyond, rng)


def _under_threat(position: Position, puzzle: Puzzle, rng: Random) -> Iterator[tuple[int, Cells]]:
    """Cells by the player's own pieces that a rival is about to reach. The player can't simply cover them."""
    board, colour, taken = position.variant.board, puzzle.colour, _cells_of(position)
    home = within_a_walk(board, _cells_of(position, colour), taken, 2) - taken - _reach(position, colour, 1)
    for rival in rivals(position, colour):
        doorstep = set(position.touch_points(rival))
        inside = home - doorstep - beside(board, doorstep)
        if puzzle.within == 2:
            inside -= _reach(position, rival, 1)
        for cell in _some(sorted(inside & _reach(position, rival, puzzle.within or 1)), rng):
            if len(stars := _cluster(position, cell, inside, rng)) > 1:
                yield rival, stars


def _to_save(position: Position, colour: int, recipe: Recipe, rng: Random) -> list[str]:
    """One of the largest. In an easy challenge it has a place already, for the child to see."""
    hand, fitting = Counter(position.pieces_left(colour)), position.legal_handles(colour)
    pieces = position.variant.pieces
    large = [piece.name for piece in pieces if piece.size == pieces[-1].size and hand[piece.name] == 1]
    places = {name: sum(map(len, fitting.get(name, ()))) for name in large}
    return _some([name for name in large if (recipe.difficulty == "easy") <= places[name] <= 3], rng)


def _counts(position: Position, colour: int, recipe: Recipe) -> list[int]:
    now = len(position.touch_points(colour))
    gains = (5, 4, 3, 2) if recipe.goal == "make_corners" else (2, 1, 0)
    return [now + gain for gain in gains if now + gain in _COUNTABLE]


def _reach(position: Position, colour: int, moves: int) -> set[str]:
    """The cells that the colour could cover in so many moves, if nobody else played."""
    legal = position.legal_moves(colour)
    if moves == 1:
        return set().union(*legal)
    return set().union(*legal, *(_reach(position.play(colour, move), colour, moves - 1) for move in legal))


def _cluster(position: Position, cell: str, among: set[str], rng: Random) -> Cells:
    board = position.variant.board
    return board.normalise([cell, *_some(sorted(beside(board, [cell]) & among), rng)[:2]])


def _cells_of(position: Position, colour: int | None = None) -> set[str]:
    return {cell for move in position.moves if colour in (None, move.colour) for cell in move.cells}


def _some(choices: list[str], rng: Random) -> list[str]:
    return rng.sample(choices, min(_TRIES, len(choices)))

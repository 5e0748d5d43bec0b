"""Finds puzzles with marked goals in the openings and middles of seeded games."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from kittycorner.domain.challenges.challenge import Challenge, Goal, Puzzle
from kittycorner.domain.challenges.goals import outcome_in, rivals
from kittycorner.domain.challenges.solver import Solver, TooBig
from kittycorner.tools.challenges.grading import grade_marked, is_quicker, likely_moves
from kittycorner.tools.challenges.marks import marked_puzzles
from kittycorner.tools.challenges.players import ordinary
from kittycorner.tools.challenges.recipes import Recipe
from kittycorner_engine import VARIANTS, Position

_GAMES = 300
_MOST_POSITIONS = 2_500
_PIECES_PLAYED: dict[Goal, range] = {
    "reach": range(1, 4),
    "make_corners": range(1, 4),
    "keep_corners": range(3, 10),
    "block": range(3, 10),
    "slip": range(4, 11),
    "save_piece": range(5, 13),
}
"""By the player, before the puzzle starts."""
_MOST_PAIRS = 6_000
"""The limit on first moves times replies, where the solver has to play out each pair."""
_MOST_TO_WEIGH = 200
"""To keep corners, a child has to weigh moves all over the board, and not only those near a mark."""
_FEWEST_REPLIES = 10


def find_marked(recipe: Recipe) -> Challenge | None:
    rng = Random(recipe.id)
    for position, colour in _positions(recipe, rng):
        for puzzle in marked_puzzles(position, colour, recipe, rng):
            with suppress(TooBig):
                if challenge := _proved(puzzle, position, recipe):
                    return challenge
    return None


def _positions(recipe: Recipe, rng: Random) -> Iterator[tuple[Position, int]]:
    stage = _PIECES_PLAYED[recipe.goal]
    for _ in range(_GAMES):
        position, turns = Position.start(VARIANTS[recipe.variant]), []
        while (colour := position.to_play) and (played := _pieces_played(position, colour)) < stage.stop:
            if played in stage and _is_lively(position, colour, recipe):
                turns.append((position, colour))
            position = position.play(colour, ordinary(position, colour, rng) or ())
        # Otherwise the first colour's earliest turns would get most of the puzzles.
        rng.shuffle(turns)
        yield from turns


def _pieces_played(position: Position, colour: int) -> int:
    return sum(move.colour == colour for move in position.moves)


def _is_lively(position: Position, colour: int, recipe: Recipe) -> bool:
    """Both sides have a real choice, but not so wide that the proof would be long."""
    choices = len(position.legal_moves(colour))
    replies = sum(len(position.legal_moves(rival)) for rival in rivals(position, colour))
    if recipe.goal == "keep_corners" and choices > _MOST_TO_WEIGH:
        return False
    plays_out_pairs = recipe.moves > (1 if recipe.goal == "block" else 2)
    is_short = not plays_out_pairs or choices * replies <= _MOST_PAIRS
    return choices in recipe.band.first_moves and replies >= _FEWEST_REPLIES and is_short


def _proved(puzzle: Puzzle, opening: Position, recipe: Recipe) -> Challenge | None:
    """The cheap tests come first."""
    band, solver, colour = recipe.band, Solver(puzzle, _MOST_POSITIONS), puzzle.colour
    if outcome_in(opening, puzzle) != "open":
        return None
    if puzzle.goal in ("reach", "slip") and is_quicker(puzzle, opening, _MOST_POSITIONS):
        return None
    likely = likely_moves(puzzle, opening, solver)
    lucky = (move for move in likely if solver.forces(opening.play(colour, move)))
    if not 0 < len(list(islice(lucky, int(band.most_luck * len(likely)) + 1))) <= band.most_luck * len(likely):
        return None
    measured = grade_marked(puzzle, opening, Solver(puzzle, _MOST_POSITIONS))
    if not band.holds(measured):
        return None
    if _needs_a_defence(recipe):
        hopeful = [move for move in likely if outcome_in(opening.play(colour, move), puzzle) == "open"]
        if len(hopeful) < 2 * measured.luck * len(likely):
            return None
    return recipe.challenge_of(puzzle, measured)


def _needs_a_defence(recipe: Recipe) -> bool:
    """Then at least half of the moves that look right must fail to the rivals' reply."""
    return recipe.goal == "keep_corners" or (recipe.moves > 1 and recipe.difficulty == "hard")

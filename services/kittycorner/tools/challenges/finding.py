"""Plays seeded games, and looks through their endings until a position fits a recipe."""

from collections.abc import Iterator
from contextlib import suppress

from kittycorner.domain.challenges.challenge import Challenge, Puzzle
from kittycorner.domain.challenges.goals import lead, outcome_in, rivals
from kittycorner.domain.challenges.solver import Solver, TooBig
from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner.tools.challenges.endings import endings
from kittycorner.tools.challenges.grading import grade, share_solved, solvers_moves
from kittycorner.tools.challenges.players import at_random
from kittycorner.tools.challenges.recipes import BANDS, Recipe
from kittycorner_engine import Move, Position

_MOST_PAIRS = 800
"""The limit on first moves times replies. Above it, the solver seldom finishes within its budget."""
_FEWEST_MOVES_TO_SHUT_OFF = 3
_FIRST_TRIES = 12


def find(recipe: Recipe) -> Challenge | None:
    seen: set[tuple[Move, ...]] = set()
    for position in endings(recipe):
        if position.moves in seen:
            continue
        seen.add(position.moves)
        for puzzle in _puzzles_in(position, recipe):
            with suppress(TooBig):
                if challenge := _proved(puzzle, position, recipe):
                    return challenge
    return None


def _puzzles_in(position: Position, recipe: Recipe) -> Iterator[Puzzle]:
    colour = position.to_play
    if not colour or not _suits(position, colour, recipe):
        return
    choices = len(position.legal_moves(colour))
    replies = {rival: len(position.legal_moves(rival)) for rival in rivals(position, colour)}
    if choices not in BANDS[recipe.difficulty].first_moves or not 0 < choices * sum(replies.values()) <= _MOST_PAIRS:
        return
    setup = tuple(SetUpPiece(colour=move.colour, cells=move.cells) for move in position.moves)
    puzzle = Puzzle(variant=recipe.variant, setup=setup, colour=colour, goal=recipe.goal)
    if recipe.goal != "shut_in":
        yield puzzle
        return
    for rival, count in replies.items():
        if count >= _FEWEST_MOVES_TO_SHUT_OFF * recipe.moves:
            yield puzzle.model_copy(update={"rival": rival, "within": recipe.moves})


def _suits(position: Position, colour: int, recipe: Recipe) -> bool:
    hand = position.pieces_left(colour)
    match recipe.goal:
        case "place_all":
            return len(hand) == recipe.moves
        case "single_last":
            return len(hand) == recipe.moves and hand[0] == position.variant.pieces[0].name
        case "comeback":
            return lead(position, colour) <= -1 - recipe.moves
        case "shut_in" | "only_move":
            return True


def _proved(puzzle: Puzzle, opening: Position, recipe: Recipe) -> Challenge | None:
    """The cheap tests come first."""
    band, solver = BANDS[recipe.difficulty], Solver(puzzle)
    if share_solved(puzzle, opening, at_random, _FIRST_TRIES) > 2 * band.most_luck + 0.1:
        return None
    if outcome_in(opening, puzzle) != "open" or not solver.forces(opening) or _is_quicker(puzzle, opening):
        return None
    if recipe.goal == "only_move":
        key, *others = solver.sound_moves(opening)
        if others:
            return None
        puzzle = puzzle.model_copy(update={"key": key})
    if solvers_moves(puzzle, opening, solver) - recipe.moves not in (0, 1):
        return None
    measured = grade(puzzle, opening, solver)
    if not band.holds(measured):
        return None
    return Challenge(**dict(puzzle), id=recipe.id, difficulty=recipe.difficulty, grade=measured)


def _is_quicker(puzzle: Puzzle, opening: Position) -> bool:
    """Whether it can be forced in fewer moves than it allows."""
    if not puzzle.within or puzzle.within == 1:
        return False
    return Solver(puzzle.model_copy(update={"within": puzzle.within - 1})).forces(opening)

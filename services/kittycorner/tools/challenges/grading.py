"""Measures how hard a puzzle is, by trying it many times."""

from random import Random

from kittycorner.domain.challenges.challenge import Grade, Puzzle
from kittycorner.domain.challenges.goals import outcome_in, own_moves
from kittycorner.domain.challenges.solver import Solver
from kittycorner.tools.challenges.players import Player, at_random, greedy
from kittycorner_engine import Position

_RANDOM_TRIES = 400
_GREEDY_TRIES = 40


def grade(puzzle: Puzzle, opening: Position, solver: Solver) -> Grade:
    return Grade(
        moves=solvers_moves(puzzle, opening, solver),
        first_moves=len(opening.legal_moves(puzzle.colour)),
        sound_first_moves=len(list(solver.sound_moves(opening))),
        luck=share_solved(puzzle, opening, at_random, _RANDOM_TRIES),
        greed=share_solved(puzzle, opening, greedy, _GREEDY_TRIES),
    )


def solvers_moves(puzzle: Puzzle, opening: Position, solver: Solver) -> int:
    solved = try_once(puzzle, opening, lambda position, _colour, _rng: next(solver.sound_moves(position)), Random(0))
    return len(own_moves(solved, puzzle))


def share_solved(puzzle: Puzzle, opening: Position, player: Player, tries: int) -> float:
    rng = Random(0)
    endings = (try_once(puzzle, opening, player, rng) for _ in range(tries))
    return sum(outcome_in(ending, puzzle) == "solved" for ending in endings) / tries


def try_once(puzzle: Puzzle, position: Position, player: Player, rng: Random) -> Position:
    """The others play greedily for points, as the computer does."""
    while outcome_in(position, puzzle) == "open" and (colour := position.to_play):
        mover = player if colour == puzzle.colour else greedy
        position = position.play(colour, mover(position, colour, rng) or ())
    return position

"""Measures how hard a puzzle is, by how often careless play solves it."""

from random import Random

from kittycorner.domain.challenges.challenge import Grade, Puzzle
from kittycorner.domain.challenges.goals import outcome_in, own_moves
from kittycorner.domain.challenges.solver import Solver
from kittycorner.tools.challenges.players import Player, at_random, greedy
from kittycorner_engine import Cells, Position

_RANDOM_TRIES = 400
_GREEDY_TRIES = 40
_GREEDY_FIRST_MOVES = 8
_NEAREST_MOVES = 30


def grade(puzzle: Puzzle, opening: Position, solver: Solver) -> Grade:
    return Grade(
        moves=solvers_moves(puzzle, opening, solver),
        first_moves=len(opening.legal_moves(puzzle.colour)),
        sound_first_moves=len(list(solver.sound_moves(opening))),
        luck=share_solved(puzzle, opening, at_random, _RANDOM_TRIES),
        greed=share_solved(puzzle, opening, greedy, _GREEDY_TRIES),
    )


def grade_marked(puzzle: Puzzle, opening: Position, solver: Solver) -> Grade:
    """By first moves, against the best defence. Among hundreds of moves, random tries would all just miss the mark."""
    sound, likely, rng = set(solver.sound_moves(opening)), likely_moves(puzzle, opening, solver), Random(0)
    greedy_moves = [greedy(opening, puzzle.colour, rng) for _ in range(_GREEDY_FIRST_MOVES)]
    return Grade(
        moves=puzzle.within or 0,
        first_moves=len(opening.legal_moves(puzzle.colour)),
        sound_first_moves=len(sound),
        luck=round(len(sound.intersection(likely)) / len(likely), 3),
        greed=sum(move in sound for move in greedy_moves) / len(greedy_moves),
    )


def likely_moves(puzzle: Puzzle, opening: Position, solver: Solver) -> list[Cells]:
    """What a child who has read the goal might try: the moves nearest the stars, or a big piece for corners."""
    moves = solver.moves_in_order(opening, puzzle.colour)
    if puzzle.stars:
        return moves[:_NEAREST_MOVES]
    if puzzle.corners:
        return [move for move in moves if len(move) == len(moves[0])]
    return moves


def is_quicker(puzzle: Puzzle, opening: Position, most_positions: int) -> bool:
    """Whether it can be forced in fewer moves than it allows."""
    if not puzzle.within or puzzle.within == 1:
        return False
    return Solver(puzzle.model_copy(update={"within": puzzle.within - 1}), most_positions).forces(opening)


def solvers_moves(puzzle: Puzzle, opening: Position, solver: Solver) -> int:
    solved = try_once(puzzle, opening, lambda position, _colour, _rng: next(solver.sound_moves(position)), Random(0))
    return len(own_moves(solved, puzzle))


def share_solved(puzzle: Puzzle, opening: Position, player: Player, tries: int) -> float:
    rng = Random(0)
    endings = (try_once(puzzle, opening, player, rng) for _ in range(tries))
    return sum(outcome_in(ending, puzzle) == "solved" for ending in endings) / tries


def try_once(puzzle: Puzzle, position: Position, player: Player, rng: Random) -> Position:
    """The others play greedily for points."""
    while outcome_in(position, puzzle) == "open" and (colour := position.to_play):
        mover = player if colour == puzzle.colour else greedy
        position = position.play(colour, mover(position, colour, rng) or ())
    return position

"""Finds puzzles at the ends of seeded games that came near the goal."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from kittycorner.domain.challenges.challenge import Challenge, Puzzle
from kittycorner.domain.challenges.goals import lead, outcome_in, rivals
from kittycorner.domain.challenges.solver import Solver, TooBig
from kittycorner.tools.challenges.grading import grade, is_quicker, share_solved, solvers_moves
from kittycorner.tools.challenges.players import at_random, careless, greedy
from kittycorner.tools.challenges.recipes import Recipe
from kittycorner_engine import VARIANTS, Move, Position

Game = list[Position]

_GAMES = 200
_REPLAYS = 60
_CLOSE = 2
_MOST_POSITIONS = 4_000
"""A puzzle that needs more is too long for a person, and too slow to prove again in the tests."""
_MOST_PAIRS = 800
"""The limit on first moves times replies. Above it, the solver seldom finishes within its budget."""
_FEWEST_MOVES_TO_SHUT_OFF = 3
_FIRST_TRIES = 12


def find_ending(recipe: Recipe) -> Challenge | None:
    seen: set[tuple[Move, ...]] = set()
    for position in _endings(recipe):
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
    if choices not in recipe.band.first_moves or not 0 < choices * sum(replies.values()) <= _MOST_PAIRS:
        return
    puzzle = recipe.puzzle_in(position, colour)
    if recipe.goal != "shut_in":
        yield puzzle
        return
    for rival, count in replies.items():
        if count >= _FEWEST_MOVES_TO_SHUT_OFF * recipe.moves:
            yield puzzle.model_copy(update={"rival": rival, "within": recipe.moves})


def _suits(position: Position, colour: int, recipe: Recipe) -> bool:
    return recipe.goal != "comeback" or lead(position, colour) <= -1 - recipe.moves


def _proved(puzzle: Puzzle, opening: Position, recipe: Recipe) -> Challenge | None:
    """The cheap tests come first."""
    band, solver = recipe.band, Solver(puzzle, _MOST_POSITIONS)
    if share_solved(puzzle, opening, at_random, _FIRST_TRIES) > 2 * band.most_luck + 0.1:
        return None
    if (
        outcome_in(opening, puzzle) != "open"
        or not solver.forces(opening)
        or is_quicker(puzzle, opening, _MOST_POSITIONS)
    ):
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
    return recipe.challenge_of(puzzle, measured)


def _endings(recipe: Recipe) -> Iterator[Position]:
    rng, start = Random(recipe.id), Position.start(VARIANTS[recipe.variant])
    for _ in range(_GAMES):
        yield from _from_close_games(start, rng.randint(1, len(start.variant.colours)), recipe, rng)


def _from_close_games(start: Position, colour: int, recipe: Recipe, rng: Random) -> Iterator[Position]:
    """Few games are close by chance, so the closest so far is taken back and replayed, again and again."""

    def replayed(game: Game) -> Game:
        turn = game[-1].to_play or colour
        game.append(game[-1].play(turn, careless(game[-1], turn, rng) or ()))
        return _played_out(game, rng)

    def gap(game: Game) -> float:
        return 0 if recipe.goal == "shut_in" else abs(lead(game[-1], colour))

    closest = replayed([start])
    for _ in range(_REPLAYS):
        game = replayed(closest[: rng.randrange(len(closest) // 3, len(closest) - 2)])
        closest = min(game, closest, key=gap)
        if gap(game) <= _CLOSE:
            turns = [position for position in reversed(game) if position.to_play == colour]
            yield from turns[max(0, recipe.moves - 2) : recipe.moves + 1]


def _played_out(game: Game, rng: Random) -> Game:
    while colour := game[-1].to_play:
        game.append(game[-1].play(colour, greedy(game[-1], colour, rng) or ()))
    return game

"""The players that make the positions and measure them."""

from collections.abc import Callable
from random import Random

from kittycorner.domain.challenges.goals import rivals
from kittycorner_engine import Cells, Position
from kittycorner_engine.search import player as computer
from kittycorner_engine.search.greedy import choose_move

Player = Callable[[Position, int, Random], Cells | None]

_SKILLED_LEVEL = 5


def greedy(position: Position, colour: int, rng: Random) -> Cells | None:
    return choose_move(position, colour, rng)


def at_random(position: Position, colour: int, rng: Random) -> Cells | None:
    return rng.choice(sorted(position.legal_moves(colour)))


def careless(position: Position, colour: int, rng: Random) -> Cells | None:
    """Puts a large piece anywhere, as a beginner does."""
    moves = position.legal_moves(colour)
    largest = max(map(len, moves))
    return rng.choice(sorted(move for move in moves if len(move) >= largest - 1))


def polite(position: Position, colour: int, rng: Random) -> Cells | None:
    """Keeps off the others' corners."""
    corners = {cell for rival in rivals(position, colour) for cell in position.touch_points(rival)}
    moves = sorted(position.legal_moves(colour))
    return max(moves, key=lambda move: len(move) - 2 * len(corners.intersection(move)) + rng.random())


def skilled(position: Position, colour: int, rng: Random) -> Cells | None:
    """The tree search, which is the only one of these players that ever places all its pieces."""
    return computer.choose_move(position, colour, level=_SKILLED_LEVEL, seed=rng.getrandbits(32))


def thrifty(position: Position, colour: int, rng: Random) -> Cells | None:
    """Like `skilled`, but it keeps its single square for last."""
    move = skilled(position, colour, rng)
    return move if move and len(move) > 1 else max(sorted(position.legal_moves(colour)), key=len)

"""The players that make the positions and measure them. None of them uses a network, so no training changes one."""

from collections.abc import Callable
from random import Random

from kittycorner_engine import Cells, Position
from kittycorner_engine.search.greedy import choose_move

Player = Callable[[Position, int, Random], Cells | None]

_LAPSES = 0.25


def greedy(position: Position, colour: int, rng: Random) -> Cells | None:
    return choose_move(position, colour, rng)


def at_random(position: Position, colour: int, rng: Random) -> Cells | None:
    return rng.choice(sorted(position.legal_moves(colour)))


def careless(position: Position, colour: int, rng: Random) -> Cells | None:
    """Puts a large piece anywhere, as a beginner does."""
    moves = position.legal_moves(colour)
    largest = max(map(len, moves))
    return rng.choice(sorted(move for move in moves if len(move) >= largest - 1))


def ordinary(position: Position, colour: int, rng: Random) -> Cells | None:
    """Sensible more often than not, as a child who has played a few games is."""
    return (careless if rng.random() < _LAPSES else greedy)(position, colour, rng)

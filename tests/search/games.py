"""Games between the computer's levels."""

from random import Random

from kittycorner_engine import Position
from kittycorner_engine.search.player import choose_move


def at_level(level):
    return lambda position, colour, rng: choose_move(position, colour, level=level, seed=rng.getrandbits(32))


def game_between(variant, players, seed):
    rng, positions = Random(seed), [Position.start(variant)]
    while colour := (position := positions[-1]).to_play:
        positions.append(position.play(colour, players[position.seat_of(colour)](position, colour, rng)))
    return positions


def lead(position, seat=0):
    return position.seat_points(seat) - position.seat_points(1 - seat)

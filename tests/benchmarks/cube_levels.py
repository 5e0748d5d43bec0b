"""Plays the levels of Blokus 3D against each other: `python tests/benchmarks/cube_levels.py [--games N]`.

Level 0 is a player that picks any legal move. The stronger level takes each seat in turn, on each board in turn.
"""

import argparse
import time
from random import Random

from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.search.cubes.player import LEVELS, think

BOARDS = ("tower", "wall", "steps", "pyramid")


def share_beaten(variant, level, seat, rng, seconds):
    """The share of the weaker players that the one of this level beats, with a tie as half."""
    position = Position.start(variant)
    while colour := position.to_play:
        playing, started = level - (colour != seat + 1), time.process_time()
        cells = think(position, colour, playing, rng.getrandbits(32)).best if playing else None
        if playing == level:
            seconds.append(time.process_time() - started)
        position = position.play(colour, cells or rng.choice(position.legal_moves(colour)))
    points = [position.seat_points(each) for each in range(len(variant.colours))]
    own = points.pop(seat)
    return sum((own > other) + (own == other) / 2 for other in points) / len(points)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=48, help="for each level")
    parser.add_argument("--players", type=int, default=2, choices=(2, 3, 4))
    options = parser.parse_args()
    for level in LEVELS:
        seconds, shares = [], []
        for game in range(options.games):
            variant = VARIANTS[f"3d_{BOARDS[game % 4]}_{options.players}"]
            shares.append(share_beaten(variant, level, game // 4 % options.players, Random(game), seconds))
        print(
            f"level {level} against {level - 1}: {sum(shares) / len(shares):.0%}, "
            f"{1000 * sum(seconds) / len(seconds):.0f} ms a move, {1000 * max(seconds):.0f} ms at most",
            flush=True,
        )


if __name__ == "__main__":
    main()

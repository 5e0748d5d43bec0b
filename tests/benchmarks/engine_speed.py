"""Measures the engine on one core: `python tests/benchmarks/engine_speed.py [--games N]`.

Times are processor time, which other work on the machine disturbs less than it does the clock.
"""

import argparse
import multiprocessing
import time
from random import Random

from kittycorner_engine import VARIANTS, Position, drawing
from kittycorner_engine.search.greedy import choose_move


def random_game(variant, rng):
    """Yield each turn of a game that lists all legal moves and picks one."""
    position = Position.start(variant)
    while colour := position.to_play:
        cells = rng.choice(position.legal_moves(colour))
        yield position, colour, cells
        position = position.play(colour, cells)


def seconds(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def games_per_second(variant, games):
    rng = Random(1)
    return games / seconds(lambda: [sum(1 for _ in random_game(variant, rng)) for _ in range(games)])


def measure_variant(variant_id, games):
    variant = VARIANTS[variant_id]
    ready = seconds(lambda: (drawing(variant), Position.start(variant).legal_moves(1)))
    speed = games_per_second(variant, games)
    rng = Random(2)
    slowest = max(seconds(choose_move, position, colour, rng) for position, colour, _ in random_game(variant, rng))
    return f"{variant_id:22}{ready * 1000:10.0f}{speed:10.0f}{slowest * 1000:20.0f}"


def microseconds_per_call(call, turns):
    return seconds(lambda: sum(call(*turn) is None for turn in turns)) / len(turns) * 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="Classic games; each variant plays a fiftieth as many")
    games = parser.parse_args().games
    classic = VARIANTS["classic"]
    print(f"Classic: {games_per_second(classic, games):.0f} random games a second, table building included\n")

    # Each position has found its moves by now, so these times leave that out.
    turns = [turn for seed in range(50) for turn in random_game(classic, Random(seed))]
    for name, call in {
        "fault": Position.fault,
        "play": Position.play,
        "place": Position.place,
        "can_move": lambda position, colour, _: position.can_move(colour),
        "legal_moves": lambda position, colour, _: position.legal_moves(colour),
        "legal_handles": lambda position, colour, _: position.legal_handles(colour),
        "touch_points": lambda position, colour, _: position.touch_points(colour),
    }.items():
        print(f"{name:22}{microseconds_per_call(call, turns):10.0f} microseconds")

    print(f"\n{'variant':22}{'ready, ms':>10}{'games/s':>10}{'slowest greedy, ms':>20}")
    # A new process for each variant, so that none finds its tables already built.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for variant_id in VARIANTS:
            print(pool.apply(measure_variant, (variant_id, max(1, games // 50))))


if __name__ == "__main__":
    main()

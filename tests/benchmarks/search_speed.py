"""Measures the search on one core: `python tests/benchmarks/search_speed.py [--pentobi PATH] [--levels 3 8 9]`.

Times are processor time, which other work on the machine disturbs less than it does the clock.
"""

import argparse
import re
import resource
import subprocess
import time
from dataclasses import replace
from random import Random

from kittycorner_engine import VARIANTS, Position
from kittycorner_engine.search import greedy
from kittycorner_engine.search.flat_player import think
from kittycorner_engine.search.levels import level_in
from kittycorner_engine.search.player import LEVELS, warm_up
from kittycorner_engine.sgf.notation import colour_mark


def timed(position, level):
    started = time.process_time()
    thought = think(position, position.to_play, level, seed=0)
    return thought.simulations, time.process_time() - started


def after_pieces_each(variant, count):
    position, rng = Position.start(variant), Random(0)
    for _ in range(count * len(variant.colours)):
        position = position.play(position.to_play, greedy.choose_move(position, position.to_play, rng))
    return position


def pentobi_rate(program, position):
    """It logs its count of simulations, and `cputime` times them."""
    variant = position.variant
    commands = [f"play {colour_mark(variant, move.colour)} {','.join(move.cells)}" for move in position.moves]
    commands += ["cputime", f"genmove {colour_mark(variant, position.to_play)}", "cputime", "quit\n"]
    options = ["--game", variant.id, "--level", "6", "--seed", "1", "--threads", "1", "--nobook"]
    run = subprocess.run([program, *options], input="\n".join(commands), text=True, capture_output=True, check=True)
    before, after = map(float, re.findall(r"^= ([\d.]+)$", run.stdout, re.MULTILINE))
    return int(re.search(r"\bSim (\d+)", run.stderr)[1]) / (after - before)


def compare_rates(pentobi):
    print("| game | pieces each | our simulations a second | Pentobi's |\n| --- | --- | --- | --- |")
    for game in ("duo", "classic_2"):
        for count in (0, 4, 8):
            position = after_pieces_each(VARIANTS[game], count)
            timed(position, LEVELS[1])
            simulations, seconds = timed(position, replace(LEVELS[8], whim=0))
            theirs = f"{pentobi_rate(pentobi, position):,.0f}" if pentobi else "not run"
            print(f"| {game} | {count} | {simulations / seconds:,.0f} | {theirs} |", flush=True)


def time_levels(numbers):
    """After three pieces each there are the most moves, so simulations are at their slowest."""
    print("\n| game | first use |", *(f"level {number} |" for number in numbers))
    print("| --- | --- |" + " --- |" * len(numbers))
    for variant in filter(lambda each: each.flat, VARIANTS.values()):
        position = after_pieces_each(variant, 3)
        seconds = [timed(position, level_in(variant, number))[1] for number in (1, *numbers)]
        print(f"| {variant.id} |", *(f"{1000 * each:.0f} ms |" for each in seconds), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pentobi", help="the path of pentobi-gtp")
    parser.add_argument("--levels", type=int, nargs="+", choices=LEVELS, default=[3, 8, 9])
    options = parser.parse_args()
    warm_up()
    compare_rates(options.pentobi)
    time_levels(options.levels)
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()

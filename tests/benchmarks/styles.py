"""How the styles differ, and score against the same level with no style: `python -m tests.benchmarks.styles`."""

import argparse

from kittycorner_engine import VARIANTS
from kittycorner_engine.search.player import STYLES
from tests.search.habits import habits


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="duo", choices=VARIANTS)
    parser.add_argument("--level", type=int, default=5)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    for style in (None, *STYLES):
        measured = habits(VARIANTS[options.game], options.level, style, seeds)
        print(f"{style or 'none':10}", ", ".join(f"{name} {value:.2f}" for name, value in measured.items()), flush=True)


if __name__ == "__main__":
    main()

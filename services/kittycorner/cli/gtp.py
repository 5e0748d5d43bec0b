"""`kittycorner gtp`."""

import gc
import io
import math
import sys
from dataclasses import dataclass, replace
from random import Random

from kittycorner.runtime.failure import Failure
from kittycorner_engine import VARIANTS, Cells, Position, gtp
from kittycorner_engine.search import greedy, player


@dataclass(frozen=True)
class Searcher:
    level: int
    style: str | None
    seconds: float | None

    def __call__(self, position: Position, colour: int, rng: Random) -> Cells | None:
        seed = rng.getrandbits(64)
        return player.choose_move(position, colour, level=self.level, seed=seed, style=self.style, seconds=self.seconds)

    def within(self, seconds: float) -> "Searcher":
        return replace(self, seconds=seconds if self.seconds is None else min(seconds, self.seconds))


def speak_gtp(game: str, level: int | None, style: str | None, seed: int | None, seconds: float | None) -> None:
    if game not in VARIANTS:
        raise Failure(f"There is no game called {game}. Choose from: {', '.join(VARIANTS)}.")
    if style is not None and style not in player.STYLES:
        raise Failure(f"There is no style called {style}. Choose from: {', '.join(player.STYLES)}.")
    if seconds is not None and not 0 < seconds < math.inf:
        raise Failure("--seconds needs a number above zero, such as 1.5.")
    if seconds and level is None:
        level = max(player.LEVELS)
    if style and level is None:
        raise Failure("A style needs a level too, such as --level 5.")
    chooser: gtp.Player = greedy.choose_move
    if level is not None:
        chooser = Searcher(level, style, seconds)
        # Compiling the search and building the game's tables should not count against the first move.
        player.choose_move(Position.start(VARIANTS[game]), 1, level=1)
        # Or each full collection would walk all of numba, and hold up a move.
        gc.freeze()
    commands = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    gtp.serve(VARIANTS[game], commands, sys.stdout, seed=seed, player=chooser)

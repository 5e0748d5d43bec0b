"""`kittycorner gtp`."""

import gc
import io
import sys
from random import Random

from kittycorner.runtime.failure import Failure
from kittycorner_engine import VARIANTS, Cells, Position, Variant, gtp
from kittycorner_engine.search import greedy, player


def speak_gtp(game: str, level: int | None, style: str | None, seed: int | None) -> None:
    if game not in VARIANTS:
        raise Failure(f"There is no game called {game}. Choose from: {', '.join(VARIANTS)}.")
    if style is not None and style not in player.STYLES:
        raise Failure(f"There is no style called {style}. Choose from: {', '.join(player.STYLES)}.")
    if style and level is None:
        raise Failure("A style needs a level too, such as --level 5.")
    commands = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    chooser = greedy.choose_move if level is None else _searcher(VARIANTS[game], level, style)
    gtp.serve(VARIANTS[game], commands, sys.stdout, seed=seed, player=chooser)


def _searcher(variant: Variant, level: int, style: str | None) -> gtp.Player:
    def choose_move(position: Position, colour: int, rng: Random) -> Cells | None:
        return player.choose_move(position, colour, level=level, seed=rng.getrandbits(64), style=style)

    # Compiling the search and building the game's tables should not count against the first move.
    player.choose_move(Position.start(variant), 1, level=1)
    # Or each full collection would walk all of numba, and hold up a move.
    gc.freeze()
    return choose_move

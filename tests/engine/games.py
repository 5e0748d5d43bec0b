"""Positions for tests to start from."""

from random import Random

from kittycorner_engine import VARIANTS, Position

FLAT_VARIANTS = {id: variant for id, variant in VARIANTS.items() if variant.flat}
CUBE_VARIANTS = {id: variant for id, variant in VARIANTS.items() if not variant.flat}


def given(variant_id, *moves, reserve_starts=False):
    """Put pieces such as (1, "a20 b20") on the board, with no regard to contact."""
    position = Position.start(VARIANTS[variant_id], reserve_starts=reserve_starts)
    for colour, cells in moves:
        position = position.place(colour, cells.split())
    return position


def random_position(variant, seed, length=1000, reserve_starts=False, missed_turns=0.0):
    rng = Random(seed)
    position = Position.start(variant, reserve_starts=reserve_starts)
    while position.to_play and len(position.moves) < length:
        colour = position.to_play
        if rng.random() < missed_turns:
            position = position.with_turn(colour % len(variant.colours) + 1)
        else:
            position = position.play(colour, rng.choice(position.legal_moves(colour)))
    return position

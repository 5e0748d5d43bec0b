"""Recognises positions that differ in nothing that still matters, so that the search looks at them once."""

import numpy as np

from kittycorner_engine.search.kernel.compiling import compiled, inlined
from kittycorner_engine.search.kernel.features import Features
from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.kernel.tables import RuleTables

# What is hashed.
_TURN, _POINTS, _HAND, _REACHABLE, _CONTACT = range(5)
_PARTS_OF_A_POINT = 16


@compiled
def key_of(tables: RuleTables, state: State, features: Features, to_move: int) -> np.uint64:
    """A hash of the points won, and of what each colour that can still move holds and can reach."""
    key = _hash(_TURN, 0, to_move + 1)
    for colour in range(len(tables.seat)):
        key += _hash(_POINTS, colour, round(state.points[colour] * _PARTS_OF_A_POINT))
        if features.move_count[colour]:
            for piece in range(len(tables.value)):
                key += _hash(_HAND, colour, piece) * state.hand[colour, piece]
            for point in range(len(tables.covering)):
                kind = _CONTACT if state.contact[colour, point] else _REACHABLE
                key += _hash(kind, colour, point) * features.reachable[colour, point]
    return key


@compiled
def is_isolated(tables: RuleTables, features: Features, colour: int) -> bool:
    """Whether no other colour can reach any point that it can. It then makes no difference when it takes its turns."""
    own, shared = features.reachable[colour], 0
    for other in tables.others[colour]:
        theirs = features.reachable[other]
        for point in range(len(own)):
            shared |= own[point] & theirs[point]
    return not shared


@inlined
def _hash(kind: int, colour: int, number: int) -> np.uint64:
    """Two rounds of multiplying by a large odd number, and folding the high bits down."""
    mixed = np.uint64(number << 8 | colour << 4 | kind + 1) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(31)) * np.uint64(0xBF58476D1CE4E5B9)
    return mixed ^ mixed >> np.uint64(29)

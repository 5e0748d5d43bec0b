"""The value head forecasts a colour's points, from its sites' rows and the pieces in its hand."""

from typing import NamedTuple

from kittycorner_engine.search.kernel.compiling import compiled, inlined
from kittycorner_engine.search.kernel.encoding import MOBILITIES, Encoding, mobility, sites_of
from kittycorner_engine.search.kernel.features import Features
from kittycorner_engine.search.kernel.intrinsics import (
    Matrix,
    aligned,
    greater,
    load,
    repeat,
    store,
    total,
    where_positive,
)
from kittycorner_engine.search.kernel.network import layout
from kittycorner_engine.search.kernel.network.layout import multiply, phase_of
from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.kernel.tables import RuleTables

POOL_SCALE = 1 / 32
POINTS_SCALE = 10.0


class ValueHead(NamedTuple):
    """Activations, by colour."""

    pool: Matrix
    """The sum of its sites' rows."""
    peak: Matrix
    """The greatest of them, lane by lane."""
    head: Matrix


def new_value_head(tables: RuleTables) -> ValueHead:
    return ValueHead(*(aligned(0, len(tables.seat)) for _ in ValueHead._fields))


@compiled
def pool_sites(tables: RuleTables, encoding: Encoding, hidden: Matrix, value: ValueHead, colour: int) -> None:
    pool = peak = repeat(0.0)
    for site in sites_of(encoding, colour):
        pool, peak = pool + load(hidden, site), greater(peak, load(hidden, site))
    store(value.pool, colour, pool * repeat(tables.cell_weight * POOL_SCALE))
    store(value.peak, colour, peak)


@compiled
def points_to_come(
    tables: RuleTables, state: State, features: Features, weights: Matrix, value: ValueHead, colour: int, wait: int
) -> float:
    """The network says how far a colour will fall short of placing its whole hand, or beat that with a bonus."""
    head = load(weights, layout.HEAD_BY_PHASE + phase_of(state, colour)) + load(weights, layout.HEAD_BY_WAIT + wait)
    head = head + multiply(weights, layout.HEAD_FROM_POOL, value.pool, colour)
    head = head + multiply(weights, layout.HEAD_FROM_PEAK, value.peak, colour)
    in_hand = 0.0
    for piece in range(len(tables.value)):
        copies = state.hand[colour, piece]
        if copies:
            by_piece, by_mobility = hand_rows(tables, features, colour, piece)
            head = head + (load(weights, by_piece) + load(weights, by_mobility)) * repeat(copies)
            in_hand += copies * tables.value[piece]
    store(value.head, colour, where_positive(head, head))
    output = total(
        load(value.head, colour) * load(weights, layout.POINTS_FROM_HEAD)
        + load(value.pool, colour) * load(weights, layout.POINTS_FROM_POOL)
    )
    return in_hand + output * POINTS_SCALE * tables.point_unit


@inlined
def hand_rows(tables: RuleTables, features: Features, colour: int, piece: int) -> tuple[int, int]:
    grade = mobility(features, colour, piece)
    by_mobility = layout.HEAD_BY_MOBILITY + tables.size_class[piece] * MOBILITIES + grade
    return layout.HEAD_BY_PIECE + 2 * piece + (grade > 0), by_mobility

"""The policy head rates a move. Its hidden vector sums its piece's, and one for each cell that it has a part in.

These vectors are quarters of rows, because there are hundreds of moves to rate.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled, inlined
from kittycorner_engine.search.kernel.encoding import MOBILITIES, Encoding, mobility, sites_of
from kittycorner_engine.search.kernel.features import Features
from kittycorner_engine.search.kernel.intrinsics import (
    Matrix,
    Vector,
    aligned,
    load_quarter,
    repeat,
    repeat_quarter,
    store,
    store_quarter,
    total,
    where_positive,
)
from kittycorner_engine.search.kernel.network import layout
from kittycorner_engine.search.kernel.network.layout import multiply, phase_of
from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.kernel.tables import RuleTables

# A move covers a cell, bars it, or makes it a contact. Each role has a quarter of the cell's row.
COVERED, BARRED, CONTACT = range(3)
# The quarters that give a logit: one from a move's vector as it is, and one from it after a ReLU.
LINEAR, RECTIFIED = 4 * layout.LOGIT_FROM_MOVE, 4 * layout.LOGIT_FROM_MOVE + 1


class PolicyHead(NamedTuple):
    """Activations, for the colour to move."""

    by_point: Matrix
    by_piece: Matrix
    """A quarter for each."""


def new_policy_head(tables: RuleTables) -> PolicyHead:
    return PolicyHead(aligned(0, len(tables.covering)), aligned(0, len(tables.value) // 4 + 1))


@compiled
def prepare_cells(
    tables: RuleTables, encoding: Encoding, weights: Matrix, hidden: Matrix, policy: PolicyHead, colour: int
) -> None:
    policy.by_point.fill(0)
    for site in sites_of(encoding, colour):
        roles = multiply(weights, layout.ROLES_FROM_SITE, hidden, site)
        store(policy.by_point, encoding.cell[site], roles * repeat(tables.cell_weight))


@compiled
def prepare_pieces(
    tables: RuleTables, state: State, features: Features, weights: Matrix, policy: PolicyHead, colour: int
) -> None:
    for piece in range(len(tables.value)):
        vector = repeat_quarter(0.0)
        for quarter in piece_quarters(tables, state, features, colour, piece):
            vector = vector + load_quarter(weights, quarter)
        store_quarter(policy.by_piece, piece, vector)


@inlined
def piece_quarters(tables: RuleTables, state: State, features: Features, colour: int, piece: int) -> tuple[int, ...]:
    """The weights that a piece adds to a move's vector, wherever it goes."""
    size = tables.size_class[piece]
    return (
        4 * layout.MOVE_BY_PIECE + piece,
        4 * layout.MOVE_BY_PHASE + size * layout.PHASES + phase_of(state, colour),
        4 * layout.MOVE_BY_MOBILITY + size * MOBILITIES + mobility(features, colour, piece),
    )


@inlined
def move_vector(tables: RuleTables, policy: PolicyHead, move: int) -> Vector:
    return (
        load_quarter(policy.by_piece, tables.piece[move])
        + _sum_over(policy.by_point, COVERED, tables.footprint, move)
        + _sum_over(policy.by_point, BARRED, tables.barred, move)
        + _sum_over(policy.by_point, CONTACT, tables.contacts, move)
    )


@inlined
def logit_of(weights: Matrix, vector: Vector) -> float:
    """The logarithm of the move's odds of being the best."""
    rectified = where_positive(vector, vector)
    return total(vector * load_quarter(weights, LINEAR) + rectified * load_quarter(weights, RECTIFIED))


@inlined
def _sum_over(by_point: Matrix, role: int, points_by_move: NDArray[np.uint16], move: int) -> Vector:
    vector = repeat_quarter(0.0)
    for index in range(points_by_move.shape[1]):
        vector = vector + load_quarter(by_point, 4 * points_by_move[move, index] + role)
    return vector

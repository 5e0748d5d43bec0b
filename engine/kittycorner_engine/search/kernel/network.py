"""The value network forecasts a colour's points, and the policy network gives its moves' logits.

Both give each cell a hidden row: the sum of one row of weights for each of its inputs, through a ReLU. The value
network pools those rows and mixes in the hand. A move's logit sums the cells that it covers, bars and gains.
"""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled, inlined
from kittycorner_engine.search.kernel.encoding import INPUT_FIELDS, MOBILITIES, Encoding, mobility
from kittycorner_engine.search.kernel.features import GRADE_BITS, GRADES, Features, grade_at
from kittycorner_engine.search.kernel.intrinsics import WIDTH, Row, element, load, repeat, total, where_positive
from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.kernel.tables import RuleTables

Weights = NDArray[np.float32]

ROLES = 3  # A move covers a cell, bars it, or makes it a contact.
_PHASES = 12
_MOST_PIECES = 24
_MOST_COLOURS = 4
_SIZE_CLASSES = 6
_CELL_LAYER = INPUT_FIELDS * GRADES + _PHASES

# All weights are rows of one matrix. These are where its sections start.
(
    VALUE_CELLS,
    POLICY_CELLS,
    MIXING,
    HEAD_BY_PHASE,
    HEAD_BY_WAIT,
    HEAD_BY_PIECE,
    HEAD_BY_MOBILITY,
    FROM_HEAD,
    FROM_POOL,
    BY_ROLE,
    POLICY_BY_PIECE,
    POLICY_BY_SIZE,
    ROWS,
) = accumulate(
    [
        _CELL_LAYER,
        _CELL_LAYER,
        WIDTH,
        _PHASES,
        _MOST_COLOURS,
        _MOST_PIECES * 2,
        _SIZE_CLASSES * MOBILITIES,
        1,
        1,
        ROLES,
        _MOST_PIECES,
        _SIZE_CLASSES,
    ],
    initial=0,
)
POOL_SCALE = 1 / 32
POINTS_SCALE = 10.0


@inlined
def phase_of(state: State, colour: int) -> int:
    phase: int = min(state.placed[colour] // 2, _PHASES - 1)
    return phase


@inlined
def input_row(layer: int, inputs: int, field: int) -> int:
    return layer + _PHASES + field * GRADES + grade_at(inputs, field * GRADE_BITS)


@inlined
def cell_row(weights: Weights, layer: int, phase: int, inputs: int) -> Row:
    row = load(weights, layer + phase)
    for field in range(INPUT_FIELDS):
        row = row + load(weights, input_row(layer, inputs, field))
    return where_positive(row, row)


@compiled
def pool_cells(tables: RuleTables, encoding: Encoding, weights: Weights, colour: int, phase: int) -> Row:
    pool = repeat(0.0)
    for index in range(encoding.cell_count[colour]):
        pool = pool + cell_row(weights, VALUE_CELLS, phase, encoding.inputs[colour, index])
    return pool * repeat(tables.cell_weight * POOL_SCALE)


@inlined
def hand_rows(tables: RuleTables, features: Features, colour: int, piece: int) -> tuple[int, int]:
    grade = mobility(features, colour, piece)
    return HEAD_BY_PIECE + 2 * piece + (grade > 0), HEAD_BY_MOBILITY + tables.size_class[piece] * MOBILITIES + grade


@compiled
def head_row(
    tables: RuleTables, state: State, features: Features, weights: Weights, colour: int, wait: int, pool: Row
) -> Row:
    head = load(weights, HEAD_BY_PHASE + phase_of(state, colour)) + load(weights, HEAD_BY_WAIT + wait)
    for index in range(WIDTH):
        head = head + load(weights, MIXING + index) * repeat(element(pool, index))
    for piece in range(len(tables.value)):
        copies = state.hand[colour, piece]
        if copies:
            by_piece, by_mobility = hand_rows(tables, features, colour, piece)
            head = head + (load(weights, by_piece) + load(weights, by_mobility)) * repeat(copies)
    return where_positive(head, head)


@compiled
def points_to_come(tables: RuleTables, state: State, weights: Weights, colour: int, pool: Row, head: Row) -> float:
    """The network says how far a colour will fall short of placing its whole hand, or beat that with a bonus."""
    output = total(head * load(weights, FROM_HEAD) + pool * load(weights, FROM_POOL))
    points = output * POINTS_SCALE * tables.point_unit
    for piece in range(len(tables.value)):
        points += state.hand[colour, piece] * tables.value[piece]
    return points


@compiled
def cell_logits(
    tables: RuleTables, encoding: Encoding, weights: Weights, colour: int, phase: int, by_role: Weights
) -> None:
    """Fills `by_role` with what each point adds to the logit of a move that has it in each role."""
    by_role.fill(0)
    for index in range(encoding.cell_count[colour]):
        row = cell_row(weights, POLICY_CELLS, phase, encoding.inputs[colour, index]) * repeat(tables.cell_weight)
        for role in range(ROLES):
            by_role[role, encoding.cells[colour, index]] = total(row * load(weights, BY_ROLE + role))


@inlined
def piece_weights(
    tables: RuleTables, features: Features, colour: int, phase: int, piece: int
) -> tuple[tuple[int, int], ...]:
    """The indexes of the scalar weights that add to a piece's logit, wherever it goes."""
    by_piece, by_size = POLICY_BY_PIECE + piece, POLICY_BY_SIZE + tables.size_class[piece]
    return (by_piece, phase // 2), (by_size, phase), (by_size, _PHASES + mobility(features, colour, piece))


@compiled
def piece_logits(
    tables: RuleTables, features: Features, weights: Weights, colour: int, phase: int, by_piece: Weights
) -> None:
    for piece in range(len(tables.value)):
        by_piece[piece] = 0
        for place in piece_weights(tables, features, colour, phase, piece):
            by_piece[piece] += weights[place]


@inlined
def move_logit(tables: RuleTables, by_role: Weights, by_piece: Weights, move: int) -> float:
    """The logarithm of the move's odds of being the best."""
    logit: float = by_piece[tables.piece[move]]
    logit += _sum_over(by_role[0], tables.footprint, move) + _sum_over(by_role[1], tables.barred, move)
    return logit + _sum_over(by_role[2], tables.contacts, move)


@inlined
def _sum_over(by_point: Weights, points_by_move: NDArray[np.uint16], move: int) -> float:
    result: float = np.float32(0)  # type: ignore[assignment]
    for index in range(points_by_move.shape[1]):
        result += by_point[points_by_move[move, index]]
    return result

"""Evaluates a leaf with the network: its expected outcome, and its moves' logits."""

from math import exp, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled
from kittycorner_engine.search.kernel.encoding import Encoding, encode, new_encoding, wait
from kittycorner_engine.search.kernel.features import Features, new_features
from kittycorner_engine.search.kernel.intrinsics import Matrix
from kittycorner_engine.search.kernel.network.layout import depth_of
from kittycorner_engine.search.kernel.network.policy import (
    PolicyHead,
    logit_of,
    move_vector,
    new_policy_head,
    prepare_cells,
    prepare_pieces,
)
from kittycorner_engine.search.kernel.network.trunk import Trunk, new_trunk, run_trunk
from kittycorner_engine.search.kernel.network.value import ValueHead, new_value_head, points_to_come, pool_sites
from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.kernel.tables import NOBODY, RuleTables

# The rows of an outcome.
POINTS = 0  # By colour, at the end of the game.
RESULT = 1  # By seat: the share of the other seats that it beats, with a tie as half.
MARGIN = 2  # By seat: its mean lead over the other seats, in point units.
OUTCOME_SHAPE = (3, 4)

# A forecast's error grows with the root of the points that are still to be played for.
_UNCERTAINTY = 0.5


class Evaluation(NamedTuple):
    outcome: NDArray[np.float32]
    logits: NDArray[np.float32]
    """For each legal move of the colour to move, in the order of `Features.moves`."""
    seat_points: NDArray[np.float64]


class Workspace(NamedTuple):
    """All that is overwritten for each position."""

    state: State
    features: Features
    encoding: Encoding
    trunk: Trunk
    value: ValueHead
    policy: PolicyHead
    evaluation: Evaluation


def new_workspace(tables: RuleTables, start: State, weights: Matrix) -> Workspace:
    encoding = new_encoding(tables)
    return Workspace(
        start.copy(),
        new_features(tables),
        encoding,
        new_trunk(encoding, depth_of(weights)),
        new_value_head(tables),
        new_policy_head(tables),
        Evaluation(
            np.zeros(OUTCOME_SHAPE, np.float32), np.zeros(len(tables.piece), np.float32), np.zeros(tables.seat_count)
        ),
    )


@compiled
def first_with_a_move(features: Features, next_in_cycle: int) -> int:
    """NOBODY if the game is over."""
    for step in range(len(features.move_count)):
        colour = (next_in_cycle + step) % len(features.move_count)
        if features.move_count[colour]:
            return colour
    return NOBODY


@compiled
def evaluate(tables: RuleTables, weights: Matrix, workspace: Workspace, to_move: int) -> None:
    """Fills in the rest of the workspace from its state and features."""
    state, features, encoding, trunk, value, _, evaluation = workspace
    if to_move != NOBODY:
        encode(tables, features, encoding, to_move)
        run_trunk(tables, state, encoding, weights, trunk, to_move)
        _fill_logits(tables, weights, workspace, to_move)
    at_stake = 0.0
    for colour in range(len(tables.seat)):
        to_come = 0.0
        if features.move_count[colour]:
            pool_sites(tables, encoding, trunk.hidden[-1], value, colour)
            turns = wait(colour, to_move, len(tables.seat))
            to_come = max(points_to_come(tables, state, features, weights, value, colour, turns), 0.0)
            at_stake += to_come + tables.point_unit
        evaluation.outcome[POINTS, colour] = state.points[colour] + to_come
    _rank_seats(tables, evaluation, _UNCERTAINTY * sqrt(at_stake * tables.point_unit))


@compiled
def _rank_seats(tables: RuleTables, evaluation: Evaluation, uncertainty: float) -> None:
    outcome, seat_points = evaluation.outcome, evaluation.seat_points
    seat_points.fill(0)
    for colour in range(len(tables.seat)):
        if tables.seat[colour] != NOBODY:
            seat_points[tables.seat[colour]] += outcome[POINTS, colour]
    share = 1 / (tables.seat_count - 1)
    for seat in range(tables.seat_count):
        outcome[RESULT, seat] = outcome[MARGIN, seat] = 0
        for other in range(tables.seat_count):
            if other != seat:
                lead = seat_points[seat] - seat_points[other]
                tie_break = 0.5 * np.sign(seat - other) * tables.later_seat_wins_ties
                outcome[RESULT, seat] += share * _chance(lead + tie_break, uncertainty)
                outcome[MARGIN, seat] += share * lead / tables.point_unit


@compiled
def _chance(lead: float, uncertainty: float) -> float:
    return 1 / (1 + exp(-lead / uncertainty)) if uncertainty else 0.5 + 0.5 * np.sign(lead)


@compiled
def _fill_logits(tables: RuleTables, weights: Matrix, workspace: Workspace, colour: int) -> None:
    state, features, encoding, trunk, _, policy, evaluation = workspace
    prepare_cells(tables, encoding, weights, trunk.hidden[-1], policy, colour)
    prepare_pieces(tables, state, features, weights, policy, colour)
    for index in range(features.move_count[colour]):
        evaluation.logits[index] = logit_of(weights, move_vector(tables, policy, features.moves[colour, index]))

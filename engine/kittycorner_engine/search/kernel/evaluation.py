"""Evaluates a leaf: who moves, the expected outcome (the value network) and the moves' logits (the policy network)."""

from math import exp, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel import network
from kittycorner_engine.search.kernel.compiling import compiled
from kittycorner_engine.search.kernel.encoding import Encoding, encode, new_encoding, wait
from kittycorner_engine.search.kernel.features import Features, extract_features, new_features
from kittycorner_engine.search.kernel.network import Weights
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
    outcome: NDArray[np.float64]
    logits: NDArray[np.float32]
    """For each legal move of the colour to move, in the order of `Features.moves`."""
    by_role: NDArray[np.float32]
    by_piece: NDArray[np.float32]
    seat_points: NDArray[np.float64]


class Workspace(NamedTuple):
    """All that is overwritten for each position."""

    state: State
    features: Features
    encoding: Encoding
    evaluation: Evaluation


def new_workspace(tables: RuleTables, start: State) -> Workspace:
    evaluation = Evaluation(
        outcome=np.zeros(OUTCOME_SHAPE),
        logits=np.zeros(len(tables.piece), np.float32),
        by_role=np.zeros((network.ROLES, len(tables.covering)), np.float32),
        by_piece=np.zeros(len(tables.value), np.float32),
        seat_points=np.zeros(tables.seat_count),
    )
    return Workspace(start.copy(), new_features(tables), new_encoding(tables), evaluation)


@compiled
def evaluate(tables: RuleTables, weights: Weights, workspace: Workspace, next_in_cycle: int) -> int:
    """Fills in the workspace from its state. Returns the colour to move, or NOBODY if the game is over."""
    state, features, encoding, evaluation = workspace
    extract_features(tables, state, features)
    to_move = _first_with_a_move(features.move_count, next_in_cycle)
    at_stake = 0.0
    for colour in range(len(tables.seat)):
        to_come = 0.0
        if features.move_count[colour]:
            encode(tables, features, encoding, colour, to_move)
            to_come = max(_forecast(tables, weights, state, features, encoding, colour, to_move), 0.0)
            at_stake += to_come + tables.point_unit
        evaluation.outcome[POINTS, colour] = state.points[colour] + to_come
    _rank_seats(tables, evaluation, _UNCERTAINTY * sqrt(at_stake * tables.point_unit))
    if to_move != NOBODY:
        _fill_logits(tables, weights, features, encoding, evaluation, to_move, network.phase_of(state, to_move))
    return to_move


@compiled
def _first_with_a_move(move_count: NDArray[np.int64], next_in_cycle: int) -> int:
    for step in range(len(move_count)):
        colour = (next_in_cycle + step) % len(move_count)
        if move_count[colour]:
            return colour
    return NOBODY


@compiled
def _forecast(
    tables: RuleTables,
    weights: Weights,
    state: State,
    features: Features,
    encoding: Encoding,
    colour: int,
    to_move: int,
) -> float:
    pool = network.pool_cells(tables, encoding, weights, colour, network.phase_of(state, colour))
    head = network.head_row(tables, state, features, weights, colour, wait(colour, to_move, len(tables.seat)), pool)
    return network.points_to_come(tables, state, weights, colour, pool, head)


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
def _fill_logits(
    tables: RuleTables,
    weights: Weights,
    features: Features,
    encoding: Encoding,
    evaluation: Evaluation,
    colour: int,
    phase: int,
) -> None:
    network.cell_logits(tables, encoding, weights, colour, phase, evaluation.by_role)
    network.piece_logits(tables, features, weights, colour, phase, evaluation.by_piece)
    for index in range(features.move_count[colour]):
        move = features.moves[colour, index]
        evaluation.logits[index] = network.move_logit(tables, evaluation.by_role, evaluation.by_piece, move)

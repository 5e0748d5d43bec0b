"""Backpropagation through both networks, for training."""

from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel import network
from kittycorner_engine.search.kernel.compiling import compiled, entry_point, inlined
from kittycorner_engine.search.kernel.encoding import INPUT_FIELDS, Encoding, wait
from kittycorner_engine.search.kernel.evaluation import POINTS, Workspace, evaluate
from kittycorner_engine.search.kernel.intrinsics import (
    WIDTH,
    Row,
    element,
    load,
    repeat,
    store,
    total,
    where_positive,
)
from kittycorner_engine.search.kernel.network import Weights
from kittycorner_engine.search.kernel.state import State, play, restore
from kittycorner_engine.search.kernel.tables import RuleTables

# An error that all colours share changes nobody's lead, so this share of it is left out of the loss.
_FORGIVEN = 0.75


class Example(NamedTuple):
    """A position from self-play, and what the search found there."""

    colours: NDArray[np.int64]
    """Of each move so far, and then of the move to come."""
    moves: NDArray[np.int64]
    points: NDArray[np.float64]
    """What each colour should be forecast to end with."""
    candidates: NDArray[np.int64]
    shares: NDArray[np.float64]
    """The prior that each candidate should get, if there were no other moves."""


@entry_point
def add_gradient(
    tables: RuleTables, weights: Weights, gradient: Weights, workspace: Workspace, start: State, example: Example
) -> tuple[float, float]:
    """Returns the value loss (squared error) and the policy loss (cross-entropy)."""
    restore(workspace.state, start)
    for turn in range(len(example.moves)):
        play(tables, workspace.state, example.colours[turn], example.moves[turn])
    to_move = evaluate(tables, weights, workspace, example.colours[-1])
    return (
        _backprop_values(tables, weights, gradient, workspace, example.points, to_move),
        _backprop_policy(tables, weights, gradient, workspace, example, to_move),
    )


@compiled
def _backprop_values(
    tables: RuleTables,
    weights: Weights,
    gradient: Weights,
    workspace: Workspace,
    points: NDArray[np.float64],
    to_move: int,
) -> float:
    forecasts, colours = workspace.evaluation.outcome[POINTS], len(tables.seat)
    shared = loss = 0.0
    for colour in range(colours):
        shared += (forecasts[colour] - points[colour]) / colours
    for colour in range(colours):
        if workspace.features.move_count[colour]:
            error = (forecasts[colour] - points[colour] - _FORGIVEN * shared) / tables.point_unit
            _backprop_value(tables, weights, gradient, workspace, colour, wait(colour, to_move, colours), error)
            loss += error**2 / colours
    return loss


@compiled
def _backprop_value(
    tables: RuleTables, weights: Weights, gradient: Weights, workspace: Workspace, colour: int, turns: int, error: float
) -> None:
    state, features, encoding, _ = workspace
    phase = network.phase_of(state, colour)
    pool = network.pool_cells(tables, encoding, weights, colour, phase)
    head = network.head_row(tables, state, features, weights, colour, turns, pool)
    _add(gradient, network.FROM_HEAD, head * repeat(error))
    _add(gradient, network.FROM_POOL, pool * repeat(error))

    head_error = where_positive(head, load(weights, network.FROM_HEAD) * repeat(error))
    _add(gradient, network.HEAD_BY_PHASE + phase, head_error)
    _add(gradient, network.HEAD_BY_WAIT + turns, head_error)
    for piece in range(len(tables.value)):
        for row in network.hand_rows(tables, features, colour, piece):
            _add(gradient, row, head_error * repeat(state.hand[colour, piece]))

    # The spare row after the weights' own is where the pool's error is put together.
    for index in range(WIDTH):
        _add(gradient, network.MIXING + index, head_error * repeat(element(pool, index)))
        through_head = total(head_error * load(weights, network.MIXING + index))
        gradient[network.ROWS, index] = through_head + error * weights[network.FROM_POOL, index]
    cell_error = load(gradient, network.ROWS) * repeat(tables.cell_weight * network.POOL_SCALE)
    for index in range(encoding.cell_count[colour]):
        _backprop_cell(weights, gradient, network.VALUE_CELLS, phase, encoding.inputs[colour, index], cell_error)


@compiled
def _backprop_policy(
    tables: RuleTables, weights: Weights, gradient: Weights, workspace: Workspace, example: Example, colour: int
) -> float:
    state, features, encoding, evaluation = workspace
    phase, priors = network.phase_of(state, colour), evaluation.logits[: len(example.candidates)]
    for index, move in enumerate(example.candidates):
        priors[index] = network.move_logit(tables, evaluation.by_role, evaluation.by_piece, move)
    _softmax(priors)
    errors, loss = evaluation.by_role, 0.0
    errors.fill(0)
    for index, move in enumerate(example.candidates):
        error = priors[index] - example.shares[index]
        loss -= example.shares[index] * np.log(priors[index] + 1e-9)
        for place in network.piece_weights(tables, features, colour, phase, tables.piece[move]):
            gradient[place] += error
        for role, points in enumerate((tables.footprint[move], tables.barred[move], tables.contacts[move])):
            for point in points:
                errors[role, point] += error * tables.cell_weight
    _backprop_policy_cells(weights, gradient, encoding, colour, phase, errors)
    return loss


@compiled
def _backprop_policy_cells(
    weights: Weights, gradient: Weights, encoding: Encoding, colour: int, phase: int, errors: NDArray[np.float32]
) -> None:
    for index in range(encoding.cell_count[colour]):
        inputs = encoding.inputs[colour, index]
        row, cell_error = network.cell_row(weights, network.POLICY_CELLS, phase, inputs), repeat(0.0)
        for role in range(network.ROLES):
            error = repeat(errors[role, encoding.cells[colour, index]])
            _add(gradient, network.BY_ROLE + role, row * error)
            cell_error = cell_error + load(weights, network.BY_ROLE + role) * error
        _backprop_cell(weights, gradient, network.POLICY_CELLS, phase, inputs, cell_error)


@compiled
def _backprop_cell(weights: Weights, gradient: Weights, layer: int, phase: int, inputs: int, error: Row) -> None:
    error = where_positive(network.cell_row(weights, layer, phase, inputs), error)
    _add(gradient, layer + phase, error)
    for field in range(INPUT_FIELDS):
        _add(gradient, network.input_row(layer, inputs, field), error)


@compiled
def _softmax(logits: NDArray[np.float32]) -> None:
    best, odds = logits[0], 0.0
    for logit in logits:
        best = max(best, logit)
    for index in range(len(logits)):
        logits[index] = exp(logits[index] - best)
        odds += logits[index]
    for index in range(len(logits)):
        logits[index] /= odds


@inlined
def _add(gradient: Weights, index: int, row: Row) -> None:
    store(gradient, index, load(gradient, index) + row)

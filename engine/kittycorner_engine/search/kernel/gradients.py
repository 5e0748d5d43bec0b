"""Backpropagation through the network, for training."""

from math import exp, log
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled, entry_point, inlined
from kittycorner_engine.search.kernel.encoding import INPUTS, RELATIONS, Encoding, all_sites, sites_of, wait
from kittycorner_engine.search.kernel.evaluation import POINTS, Workspace, evaluate, first_with_a_move
from kittycorner_engine.search.kernel.features import extract_features
from kittycorner_engine.search.kernel.intrinsics import (
    WIDTH,
    Matrix,
    Vector,
    aligned,
    load,
    load_quarter,
    repeat,
    repeat_quarter,
    store,
    store_quarter,
    total,
    where_equal,
    where_positive,
    widened,
)
from kittycorner_engine.search.kernel.network import layout, policy, value
from kittycorner_engine.search.kernel.network.layout import depth_of, multiply, phase_of
from kittycorner_engine.search.kernel.network.trunk import (
    DOWNSTREAM_SCALE,
    UPSTREAM_SCALE,
    hand_inputs,
    sum_along_routes,
    sum_over_links,
)
from kittycorner_engine.search.kernel.state import MOST_MOVES, State, play, restore
from kittycorner_engine.search.kernel.tables import RuleTables

MOST_CANDIDATES = 16
# A position from self-play, and what the search found there.
EXAMPLE = np.dtype(
    [
        ("length", np.int64),  # Of the whole game, in moves.
        ("turn", np.int64),  # How many of them were played before the position.
        ("candidate_count", np.int64),
        ("points", np.float32, 4),  # What each colour should be forecast to end with.
        ("shares", np.float32, MOST_CANDIDATES),  # The prior that each should get, if there were no other moves.
        ("candidates", np.uint16, MOST_CANDIDATES),
        ("moves", np.uint16, MOST_MOVES),
        ("colours", np.uint8, MOST_MOVES),
    ]
)


class LossWeights(NamedTuple):
    """Beside the policy's cross-entropy, which counts once."""

    value: float = 0.12
    ownership: float = 0.05
    """For guessing whether each site's colour will cover it. Nothing uses the guess, but it teaches the trunk."""
    forgiven: float = 0.75
    """An error that all colours share changes nobody's lead, so this share of it is left out."""


class Backward(NamedTuple):
    """The weights, their gradient, and the loss's gradient for each activation."""

    weights: Matrix
    transposed: Matrix
    """The weights, with each square section transposed."""
    gradient: Matrix
    # By site.
    hidden: Matrix
    messages: Matrix
    # By colour, and by point.
    head: Matrix
    roles: Matrix
    covered: NDArray[np.uint8]


def new_backward(tables: RuleTables, encoding: Encoding, *matrices: Matrix) -> Backward:
    weights, transposed, gradient = matrices
    colours, points, sites = len(tables.seat), len(tables.covering), len(encoding.cell)
    errors = aligned(0, sites), aligned(0, sites), aligned(0, colours), aligned(0, points)
    return Backward(weights, transposed, gradient, *errors, np.zeros((colours, points), np.uint8))


@entry_point
def add_gradients(
    tables: RuleTables, workspace: Workspace, back: Backward, start: State, batch: NDArray[np.void], by: LossWeights
) -> tuple[float, float, float]:
    """Returns the summed losses of the value (squared error), the policy and ownership (both cross-entropy)."""
    value_loss = policy_loss = ownership_loss = 0.0
    for example in batch:
        restore(workspace.state, start)
        for turn in range(example["turn"]):
            play(tables, workspace.state, widened(example["colours"][turn]), widened(example["moves"][turn]))
        extract_features(tables, workspace.state, workspace.features)
        to_move = first_with_a_move(workspace.features, widened(example["colours"][example["turn"]]))
        evaluate(tables, back.weights, workspace, to_move)
        ownership_loss += _from_ownership(tables, workspace, back, example, by.ownership)
        value_loss += _from_values(tables, workspace, back, example, to_move, by)
        policy_loss += _from_policy(tables, workspace, back, example, to_move)
        for layer in range(depth_of(back.weights) - 1, -1, -1):
            _through_layer(workspace, back, layer)
        for colour in range(len(tables.seat)):
            _through_inputs(tables, workspace, back, colour, to_move)
    return value_loss, policy_loss, ownership_loss


@compiled
def _from_ownership(tables: RuleTables, workspace: Workspace, back: Backward, example: Any, weight: float) -> float:
    """The first to run: it sets the sites' errors, which the other heads add to."""
    back.covered.fill(0)
    for turn in range(example["turn"], example["length"]):
        for point in tables.footprint[example["moves"][turn]]:
            back.covered[example["colours"][turn], point] = True
    encoding, hidden, loss = workspace.encoding, workspace.trunk.hidden[-1], 0.0
    from_site = load(back.weights, layout.OWNERSHIP_FROM_SITE)
    for colour in range(len(tables.seat)):
        for site in sites_of(encoding, colour):
            chance = 1 / (1 + exp(-total(load(hidden, site) * from_site)))
            error = chance - back.covered[colour, encoding.cell[site]]
            loss -= log(1 - abs(error) + 1e-9) * tables.cell_weight
            scaled = repeat(error * weight * tables.cell_weight)
            _add(back.gradient, layout.OWNERSHIP_FROM_SITE, load(hidden, site) * scaled)
            store(back.hidden, site, from_site * scaled)
    return loss


@compiled
def _from_values(
    tables: RuleTables, workspace: Workspace, back: Backward, example: Any, to_move: int, by: LossWeights
) -> float:
    forecasts, targets, colours = workspace.evaluation.outcome[POINTS], example["points"], len(tables.seat)
    shared = loss = 0.0
    for colour in range(colours):
        shared += (forecasts[colour] - targets[colour]) / colours
    for colour in range(colours):
        miss = (forecasts[colour] - targets[colour]) / tables.point_unit
        error = miss - by.forgiven * shared / tables.point_unit
        loss += error * miss / 2
        if workspace.features.move_count[colour]:
            error *= by.value * value.POINTS_SCALE
            _from_value(tables, workspace, back, colour, wait(colour, to_move, colours), repeat(error))
    return loss


@compiled
def _from_value(
    tables: RuleTables, workspace: Workspace, back: Backward, colour: int, turns: int, error: Vector
) -> None:
    weights, gradient, (pool, peak, head) = back.weights, back.gradient, workspace.value
    _add(gradient, layout.POINTS_FROM_HEAD, load(head, colour) * error)
    _add(gradient, layout.POINTS_FROM_POOL, load(pool, colour) * error)

    head_error = where_positive(load(head, colour), load(weights, layout.POINTS_FROM_HEAD) * error)
    store(back.head, colour, head_error)
    _add(gradient, layout.HEAD_BY_PHASE + phase_of(workspace.state, colour), head_error)
    _add(gradient, layout.HEAD_BY_WAIT + turns, head_error)
    for piece in range(len(tables.value)):
        for row in value.hand_rows(tables, workspace.features, colour, piece):
            _add(gradient, row, head_error * repeat(workspace.state.hand[colour, piece]))
    _add_products(gradient, layout.HEAD_FROM_POOL, pool, back.head, range(colour, colour + 1))
    _add_products(gradient, layout.HEAD_FROM_PEAK, peak, back.head, range(colour, colour + 1))

    pool_error = multiply(back.transposed, layout.HEAD_FROM_POOL, back.head, colour)
    pool_error = pool_error + load(weights, layout.POINTS_FROM_POOL) * error
    pool_error = pool_error * repeat(tables.cell_weight * value.POOL_SCALE)
    peak_error = multiply(back.transposed, layout.HEAD_FROM_PEAK, back.head, colour)
    hidden = workspace.trunk.hidden[-1]
    for site in sites_of(workspace.encoding, colour):
        _add(back.hidden, site, pool_error + where_equal(load(hidden, site), load(peak, colour), peak_error))


@compiled
def _from_policy(tables: RuleTables, workspace: Workspace, back: Backward, example: Any, colour: int) -> float:
    candidates, shares = example["candidates"][: example["candidate_count"]], example["shares"]
    priors = workspace.evaluation.logits[: len(candidates)]
    for index, move in enumerate(candidates):
        priors[index] = policy.logit_of(back.weights, policy.move_vector(tables, workspace.policy, move))
    _softmax(priors)
    back.roles.fill(0)
    loss = 0.0
    for index, move in enumerate(candidates):
        loss -= shares[index] * log(priors[index] + 1e-9)
        _from_move(tables, workspace, back, colour, move, repeat_quarter(priors[index] - shares[index]))

    encoding, sites = workspace.encoding, sites_of(workspace.encoding, colour)
    for site in sites:
        store(back.messages, site, load(back.roles, encoding.cell[site]) * repeat(tables.cell_weight))
    _through_square(back, layout.ROLES_FROM_SITE, workspace.trunk.hidden[-1], sites)
    return loss


@compiled
def _from_move(tables: RuleTables, workspace: Workspace, back: Backward, colour: int, move: int, error: Vector) -> None:
    vector = policy.move_vector(tables, workspace.policy, move)
    _add_quarter(back.gradient, policy.LINEAR, vector * error)
    _add_quarter(back.gradient, policy.RECTIFIED, where_positive(vector, vector) * error)
    rectified = where_positive(vector, load_quarter(back.weights, policy.RECTIFIED))
    error = error * (load_quarter(back.weights, policy.LINEAR) + rectified)
    for quarter in policy.piece_quarters(tables, workspace.state, workspace.features, colour, tables.piece[move]):
        _add_quarter(back.gradient, quarter, error)
    for role, points in enumerate((tables.footprint[move], tables.barred[move], tables.contacts[move])):
        for point in points:
            _add_quarter(back.roles, 4 * point + role, error)


@compiled
def _through_layer(workspace: Workspace, back: Backward, layer: int) -> None:
    encoding, weights, section = workspace.encoding, back.weights, layout.LAYERS + layer * layout.LAYER_ROWS
    after, messages = workspace.trunk.hidden[layer + 1], workspace.trunk.messages[layer]
    bias = own = repeat(0.0)
    for site in all_sites(encoding):
        error = where_positive(load(after, site), load(back.hidden, site))
        store(back.hidden, site, error)
        store(back.messages, site, error * load(weights, section + layout.FROM_OWN_MESSAGE))
        bias, own = bias + error, own + error * load(messages, site)
    _add(back.gradient, section + layout.BIAS, bias)
    _add(back.gradient, section + layout.FROM_OWN_MESSAGE, own)
    # A site is upstream of those that are downstream of it, so the errors go back by the opposite sum.
    sum_along_routes(encoding, back.hidden, workspace.trunk)
    for row, scale, errors in (
        (section + layout.FROM_UPSTREAM, UPSTREAM_SCALE, workspace.trunk.downstream),
        (section + layout.FROM_DOWNSTREAM, DOWNSTREAM_SCALE, workspace.trunk.upstream),
    ):
        summed = repeat(0.0)
        for site in all_sites(encoding):
            error = load(errors, site) * repeat(scale)
            _add(back.messages, site, error * load(weights, row))
            summed = summed + error * load(messages, site)
        _add(back.gradient, row, summed)
    # Every link goes both ways, so the sites that heard a message are those that its sender is linked to.
    for relation in range(RELATIONS):
        row, summed = section + layout.FROM_RELATION + relation, repeat(0.0)
        for site in all_sites(encoding):
            error = sum_over_links(encoding, back.hidden, site, relation)
            _add(back.messages, site, error * load(weights, row))
            summed = summed + error * load(messages, site)
        _add(back.gradient, row, summed)
    _through_square(back, section + layout.MESSAGE_FROM_SITE, workspace.trunk.hidden[layer], all_sites(encoding))


@compiled
def _through_square(back: Backward, section: int, hidden: Matrix, sites: range) -> None:
    """From the errors in `back.messages`, of these sites' rows times a square section."""
    _add_products(back.gradient, section, hidden, back.messages, sites)
    for site in sites:
        _add(back.hidden, site, multiply(back.transposed, section, back.messages, site))


@compiled
def _through_inputs(tables: RuleTables, workspace: Workspace, back: Backward, colour: int, to_move: int) -> None:
    state, encoding, gradient, context = workspace.state, workspace.encoding, back.gradient, repeat(0.0)
    for site in sites_of(encoding, colour):
        error = where_positive(load(workspace.trunk.hidden[0], site), load(back.hidden, site))
        context = context + error
        for index in range(INPUTS):
            _add(gradient, layout.SITE_BY_INPUT + encoding.inputs[site, index], error)
    _add(gradient, layout.SITE_BY_PHASE + phase_of(state, colour), context)
    _add(gradient, layout.SITE_BY_WAIT + wait(colour, to_move, len(tables.seat)), context)
    for piece in range(len(tables.value)):
        own, rivals = hand_inputs(tables, state, colour, piece)
        _add(gradient, layout.SITE_BY_PIECE + piece, context * repeat(own))
        _add(gradient, layout.SITE_BY_RIVAL_PIECE + piece, context * repeat(rivals))


@compiled
def _add_products(gradient: Matrix, section: int, inputs: Matrix, errors: Matrix, rows: range) -> None:
    for lane in range(0, WIDTH, 2):
        even = odd = repeat(0.0)
        for row in rows:
            error = load(errors, row)
            even, odd = even + error * repeat(inputs[row, lane]), odd + error * repeat(inputs[row, lane + 1])
        _add(gradient, section + lane, even)
        _add(gradient, section + lane + 1, odd)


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
def _add(matrix: Matrix, index: int, row: Vector) -> None:
    store(matrix, index, load(matrix, index) + row)


@inlined
def _add_quarter(matrix: Matrix, index: int, quarter: Vector) -> None:
    store_quarter(matrix, index, load_quarter(matrix, index) + quarter)

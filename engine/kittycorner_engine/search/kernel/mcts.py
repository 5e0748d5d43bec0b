"""Monte Carlo tree search. A simulation goes down the tree, evaluates one new position, and updates those above it."""

from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled, entry_point, inlined
from kittycorner_engine.search.kernel.evaluation import MARGIN, RESULT, Workspace, evaluate, first_with_a_move
from kittycorner_engine.search.kernel.features import extract_features
from kittycorner_engine.search.kernel.intrinsics import Matrix, widened
from kittycorner_engine.search.kernel.state import State, copy, play, restore, seat_to_move
from kittycorner_engine.search.kernel.tables import NOBODY, RuleTables
from kittycorner_engine.search.kernel.transpositions import is_isolated, key_of
from kittycorner_engine.search.kernel.tree import (
    ROOT,
    Tree,
    add_edges,
    add_node,
    bring_likeliest_forward,
    next_edge,
    place_of,
)


class SearchParams(NamedTuple):
    """The utility that a search maximises, and how widely it explores."""

    result_weight: float = 1.0
    margin_weight: float = 0.01
    exploration: float = 0.6
    fpu_reduction: float = 0.05
    """First-play urgency: how much worse than its parent an untried move is taken to be."""
    focus: float = 1.0
    """The policy's inverse temperature. Above 1, the network's favourite moves get more of the prior."""
    min_root_moves: int = 1
    """This many of the root's moves are tried before any is tried again."""


@entry_point
def simulate(
    tables: RuleTables,
    weights: Matrix,
    params: SearchParams,
    tree: Tree,
    workspace: Workspace,
    root: State,
    colour: int,
    count: int,
) -> bool:
    """Runs up to `count` simulations. Returns False once the root is solved or the tree is full."""
    state, features = workspace.state, workspace.features
    for _ in range(count):
        if tree.node_count[0] == len(tree.nodes) or next_edge(tree) + len(tables.piece) > len(tree.edges):
            return False
        restore(state, root)
        depth, edge = _descend(tables, params, tree, state) if tree.node_count[0] else (0, NOBODY)
        if depth == 0 or edge != NOBODY:
            extract_features(tables, state, features)
            next_in_cycle = _next_in_cycle(tables, workspace, tree, tree.path[depth - 1]) if depth else colour
            leaf = _node_for(tables, weights, params, tree, workspace, first_with_a_move(features, next_in_cycle))
            if depth:
                tree.edges[edge]["child"] = leaf
        for step in range(depth - 1, -1, -1):
            _update(params, tree, tree.path[step])
        if tree.nodes[ROOT]["solved"]:
            return False
    return True


@compiled
def _descend(tables: RuleTables, params: SearchParams, tree: Tree, state: State) -> tuple[int, int]:
    """Plays down through an untried move, and returns the path's length and that edge.

    There is no edge if it comes to a node whose moves have all been solved by way of other paths.
    """
    index, depth = ROOT, 0
    while True:
        tree.path[depth] = index
        depth += 1
        node = tree.nodes[index]
        node["visits"] += 1
        choice = _select(params, tree, index)
        if choice == node["edge_count"]:
            return depth, NOBODY
        edge = tree.edges[node["first_edge"] + choice]
        edge["visits"] += 1
        play(tables, state, node["colour"], widened(edge["move"]))
        if choice == node["tried"]:
            node["tried"] += 1
            bring_likeliest_forward(tree, index)
            return depth, node["first_edge"] + choice
        index = edge["child"]


@compiled
def _select(params: SearchParams, tree: Tree, index: int) -> int:
    """The PUCT rule: a move's utility so far, plus a share of its prior that shrinks as it is visited."""
    node = tree.nodes[index]
    edges, seat = tree.edges[node["first_edge"] :], node["seat"]
    exploration = params.exploration * sqrt(node["visits"] - 1)
    best: int = node["tried"]
    best_score = -np.inf
    if best < node["edge_count"]:
        if index == ROOT and best < params.min_root_moves:
            return best
        best_score = (
            _utility(params, tree.outcomes[index], seat) - params.fpu_reduction + exploration * edges[best]["prior"]
        )
    for choice in range(node["tried"]):
        edge = edges[choice]
        if not tree.nodes[edge["child"]]["solved"]:
            novelty = edge["prior"] / (1 + edge["visits"])
            score = _utility(params, tree.outcomes[edge["child"]], seat) + exploration * novelty
            if score > best_score:
                best, best_score = choice, score
    return best


@inlined
def _utility(params: SearchParams, outcome: NDArray[np.float32], seat: int) -> float:
    utility: float = params.result_weight * outcome[RESULT, seat] + params.margin_weight * outcome[MARGIN, seat]
    return utility


@compiled
def _next_in_cycle(tables: RuleTables, workspace: Workspace, tree: Tree, parent: int) -> int:
    """A colour that has a region to itself plays on until it is out, so that each region is solved by itself."""
    mover: int = tree.nodes[parent]["colour"]
    return mover if is_isolated(tables, workspace.features, mover) else mover + 1


@compiled
def _node_for(
    tables: RuleTables, weights: Matrix, params: SearchParams, tree: Tree, workspace: Workspace, colour: int
) -> int:
    """The node of the workspace's position, which is evaluated if it is new."""
    key = key_of(tables, workspace.state, workspace.features, colour)
    known: int = tree.by_key[place_of(tree, key)]
    if known:
        return known
    evaluate(tables, weights, workspace, colour)
    index = add_node(tree, key, colour, colour if colour == NOBODY else seat_to_move(tables, workspace.state, colour))
    copy(tree.evaluations[index], workspace.evaluation.outcome)
    copy(tree.outcomes[index], workspace.evaluation.outcome)
    if colour != NOBODY:
        moves = workspace.features.moves[colour, : workspace.features.move_count[colour]]
        add_edges(tree, index, moves, workspace.evaluation.logits, params.focus)
    return index


@compiled
def _update(params: SearchParams, tree: Tree, index: int) -> None:
    """A node's outcome is the mean of its moves' by their visits, unless a solved move is better than that."""
    node, mean = tree.nodes[index], tree.outcomes[index]
    seat, edges = node["seat"], tree.edges[node["first_edge"] : node["first_edge"] + node["tried"]]
    copy(mean, tree.evaluations[index])
    visits_so_far = 1
    best_solved, best_utility, solved_count = ROOT, -np.inf, 0
    for edge in edges:
        outcome = tree.outcomes[edge["child"]]
        if tree.nodes[edge["child"]]["solved"]:
            solved_count += 1
            utility = _utility(params, outcome, seat)
            if utility > best_utility:
                best_solved, best_utility = edge["child"], utility
        visits_so_far += edge["visits"]
        share = np.float32(edge["visits"] / visits_so_far)
        for entry in range(mean.size):
            mean.flat[entry] += share * (outcome.flat[entry] - mean.flat[entry])
    node["solved"] = solved_count == node["edge_count"]
    if node["solved"] or best_utility > _utility(params, mean, seat):
        copy(mean, tree.outcomes[best_solved])

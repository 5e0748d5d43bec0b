"""Monte Carlo tree search. A simulation goes down the tree, evaluates one new position, and backs its outcome up."""

from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled, entry_point, inlined
from kittycorner_engine.search.kernel.evaluation import MARGIN, RESULT, Workspace, evaluate
from kittycorner_engine.search.kernel.network import Weights
from kittycorner_engine.search.kernel.state import State, copy, play, restore, seat_to_move
from kittycorner_engine.search.kernel.tables import NOBODY, RuleTables
from kittycorner_engine.search.kernel.tree import ROOT, Tree, add_edges, add_node, bring_likeliest_forward, next_edge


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
    weights: Weights,
    params: SearchParams,
    tree: Tree,
    workspace: Workspace,
    root: State,
    colour: int,
    count: int,
) -> bool:
    """Runs up to `count` simulations. Returns False once the root is solved or the tree is full."""
    for _ in range(count):
        if tree.node_count[0] == len(tree.nodes) or next_edge(tree) + len(tables.piece) > len(tree.edges):
            return False
        restore(workspace.state, root)
        leaf, is_new = _descend(tables, params, tree, workspace.state) if tree.node_count[0] else (NOBODY, True)
        if is_new:
            next_in_cycle = colour if leaf == NOBODY else tree.nodes[leaf]["colour"] + 1
            leaf = _expand(tables, params, tree, workspace, leaf, evaluate(tables, weights, workspace, next_in_cycle))
        else:
            copy(workspace.evaluation.outcome, tree.outcomes[leaf])
        _back_up(tree, leaf, workspace.evaluation.outcome)
        if is_new:
            _propagate_solved(params, tree, leaf)
        if tree.nodes[ROOT]["unsolved"] == 0:
            return False
    return True


@compiled
def _descend(tables: RuleTables, params: SearchParams, tree: Tree, state: State) -> tuple[int, bool]:
    """Plays down to a solved node (False), or through an untried move of a node (True)."""
    index = ROOT
    while tree.nodes[index]["unsolved"]:
        node = tree.nodes[index]
        choice = _select(params, tree, index)
        edge = tree.edges[node["first_edge"] + choice]
        play(tables, state, node["colour"], edge["move"])
        if choice == node["tried"]:
            edge["child"] = tree.node_count[0]
            node["tried"] += 1
            bring_likeliest_forward(tree, index)
            return index, True
        index = edge["child"]
    return index, False


@compiled
def _select(params: SearchParams, tree: Tree, index: int) -> int:
    """The PUCT rule: a move's utility so far, plus a share of its prior that shrinks as it is visited."""
    node = tree.nodes[index]
    edges, seat = tree.edges[node["first_edge"] :], node["seat"]
    exploration = params.exploration * sqrt(node["visits"])
    best: int = node["tried"]
    best_score = -np.inf
    if best < node["edge_count"]:
        if index == ROOT and best < params.min_root_moves:
            return best
        best_score = (
            _utility(params, tree.outcomes[index], seat) - params.fpu_reduction + exploration * edges[best]["prior"]
        )
    for choice in range(node["tried"]):
        child = edges[choice]["child"]
        novelty = edges[choice]["prior"] / (1 + tree.nodes[child]["visits"])
        score = _utility(params, tree.outcomes[child], seat) + exploration * novelty
        if score > best_score:
            best, best_score = choice, score
    return best


@inlined
def _utility(params: SearchParams, outcome: NDArray[np.float64], seat: int) -> float:
    utility: float = params.result_weight * outcome[RESULT, seat] + params.margin_weight * outcome[MARGIN, seat]
    return utility


@compiled
def _expand(
    tables: RuleTables, params: SearchParams, tree: Tree, workspace: Workspace, parent: int, colour: int
) -> int:
    if colour == NOBODY:
        return add_node(tree, parent, colour, colour)
    index = add_node(tree, parent, colour, seat_to_move(tables, workspace.state, colour))
    moves = workspace.features.moves[colour, : workspace.features.move_count[colour]]
    add_edges(tree, index, moves, workspace.evaluation.logits, params.focus)
    return index


@compiled
def _back_up(tree: Tree, index: int, outcome: NDArray[np.float64]) -> None:
    while index != NOBODY:
        node, mean = tree.nodes[index], tree.outcomes[index]
        node["visits"] += 1
        share = 1 / node["visits"]
        for entry in range(mean.size):
            mean.flat[entry] += share * (outcome.flat[entry] - mean.flat[entry])
        index = node["parent"]


@compiled
def _propagate_solved(params: SearchParams, tree: Tree, index: int) -> None:
    """MCTS-Solver: once all of a node's moves are solved, its outcome is that of the best."""
    while tree.nodes[index]["unsolved"] == 0 and index != ROOT:
        index = tree.nodes[index]["parent"]
        node = tree.nodes[index]
        node["unsolved"] -= 1
        if node["unsolved"] == 0:
            best_utility = -np.inf
            for edge in range(node["first_edge"], node["first_edge"] + node["tried"]):
                outcome = tree.outcomes[tree.edges[edge]["child"]]
                utility = _utility(params, outcome, node["seat"])
                if utility > best_utility:
                    best_utility = utility
                    copy(tree.outcomes[index], outcome)

"""The search tree. A node is a position that has been evaluated, and an edge is one of its moves."""

from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled
from kittycorner_engine.search.kernel.evaluation import OUTCOME_SHAPE

ROOT = 0
NODE = np.dtype(
    [
        ("visits", np.int32),
        ("parent", np.int32),
        ("first_edge", np.int32),
        ("edge_count", np.int32),
        ("tried", np.int32),  # How many edges have a child. They come first, and then the likeliest of the rest.
        ("unsolved", np.int32),  # Legal moves whose exact outcome is not known. At 0, the node's own is exact.
        ("colour", np.int64),
        ("seat", np.int32),
    ]
)
EDGE = np.dtype([("move", np.int64), ("child", np.int32), ("prior", np.float32)])

# Moves rated this far below the best are left out of a long list. A short list is kept whole, so it can be solved.
_HOPELESS = 6.0
_SHORT_LIST = 32
_EDGES_PER_NODE = 96
_MOST_NODES = 300_000
_MOST_EDGES = 5_000_000


class Tree(NamedTuple):
    nodes: NDArray[np.void]
    outcomes: NDArray[np.float64]
    """By node: the mean over its visits."""
    edges: NDArray[np.void]
    node_count: NDArray[np.int64]
    """One number, in an array so that compiled code can change it."""


def new_tree(simulations: int, move_count: int) -> Tree:
    """Memory is only taken up as the tree grows into it."""
    nodes = min(simulations + 1, _MOST_NODES)
    edges = min(nodes * _EDGES_PER_NODE, _MOST_EDGES) + 4 * move_count
    return Tree(np.empty(nodes, NODE), np.empty((nodes, *OUTCOME_SHAPE)), np.empty(edges, EDGE), np.zeros(1, np.int64))


@compiled
def next_edge(tree: Tree) -> int:
    if tree.node_count[0] == 0:
        return 0
    newest = tree.nodes[tree.node_count[0] - 1]
    edge: int = newest["first_edge"] + newest["edge_count"]
    return edge


@compiled
def add_node(tree: Tree, parent: int, colour: int, seat: int) -> int:
    index: int = tree.node_count[0]
    node = tree.nodes[index]
    node["first_edge"] = next_edge(tree)
    node["visits"] = node["edge_count"] = node["tried"] = node["unsolved"] = 0
    node["parent"], node["colour"], node["seat"] = parent, colour, seat
    tree.outcomes[index].fill(0)
    tree.node_count[0] += 1
    return index


@compiled
def add_edges(tree: Tree, index: int, moves: NDArray[np.uint16], logits: NDArray[np.float32], focus: float) -> None:
    """Priors are the softmax of the logits, times `focus`."""
    node, best = tree.nodes[index], logits[0]
    for choice in range(len(moves)):
        best = max(best, logits[choice])
    keeps_all = index == ROOT or len(moves) <= _SHORT_LIST
    edges, count, odds = tree.edges[node["first_edge"] :], 0, 0.0
    for choice in range(len(moves)):
        shortfall = focus * (best - logits[choice])
        if keeps_all or shortfall < _HOPELESS:
            edges[count]["move"], edges[count]["prior"] = moves[choice], exp(np.float32(-shortfall))
            odds += edges[count]["prior"]
            count += 1
    for choice in range(count):
        edges[choice]["prior"] /= odds
    node["edge_count"], node["unsolved"] = count, len(moves)
    bring_likeliest_forward(tree, index)


@compiled
def bring_likeliest_forward(tree: Tree, index: int) -> None:
    """One step of a selection sort, since most nodes never need a second."""
    node = tree.nodes[index]
    untried = tree.edges[node["first_edge"] + node["tried"] : node["first_edge"] + node["edge_count"]]
    if len(untried):
        first = likeliest = untried[0]
        for choice in range(1, len(untried)):
            if untried[choice]["prior"] > likeliest["prior"]:
                likeliest = untried[choice]
        first["move"], likeliest["move"] = likeliest["move"], first["move"]
        first["prior"], likeliest["prior"] = likeliest["prior"], first["prior"]

"""The search tree. A node is a position that has been evaluated, and an edge is one of its moves.

Moves that lead to equivalent positions share a node, so it is really a graph, though one with no cycle.
"""

from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled
from kittycorner_engine.search.kernel.evaluation import OUTCOME_SHAPE
from kittycorner_engine.search.kernel.state import MOST_MOVES

ROOT = 0
NODE = np.dtype(
    [
        ("key", np.uint64),
        ("colour", np.int64),
        ("seat", np.int32),
        ("visits", np.int32),
        ("first_edge", np.int32),
        ("edge_count", np.int32),
        ("tried", np.int32),  # How many edges have a child. They come first, and then the likeliest of the rest.
        ("solved", np.int32),  # Whether every edge has been followed to the end of the game.
    ]
)
EDGE = np.dtype([("move", np.int32), ("child", np.int32), ("visits", np.int32), ("prior", np.float32)])

# Moves rated this far below the best are left out of a long list. A short list is kept whole, for exact endings.
_HOPELESS = 6.0
_SHORT_LIST = 48
_EDGES_PER_NODE = 96
_MOST_NODES = 300_000
_MOST_EDGES = 8_000_000


class Tree(NamedTuple):
    # By node.
    nodes: NDArray[np.void]
    evaluations: NDArray[np.float32]
    """The outcome that the network expects."""
    outcomes: NDArray[np.float32]
    """The outcome that the search expects."""

    edges: NDArray[np.void]
    node_count: NDArray[np.int64]
    """One number, in an array so that compiled code can change it."""
    by_key: NDArray[np.int32]
    """A hash table of every node but the root, so that 0 marks a free place."""
    path: NDArray[np.int64]
    """The nodes that the present simulation has gone through."""


def new_tree(simulations: int, move_count: int) -> Tree:
    """Memory is only taken up as the tree grows into it."""
    nodes = min(simulations + 1, _MOST_NODES)
    return Tree(
        nodes=np.empty(nodes, NODE),
        evaluations=np.empty((nodes, *OUTCOME_SHAPE), np.float32),
        outcomes=np.empty((nodes, *OUTCOME_SHAPE), np.float32),
        edges=np.empty(min(nodes * _EDGES_PER_NODE, _MOST_EDGES) + 4 * move_count, EDGE),
        node_count=np.zeros(1, np.int64),
        by_key=np.zeros(2 * nodes, np.int32),
        path=np.empty(MOST_MOVES + 1, np.int64),
    )


@compiled
def next_edge(tree: Tree) -> int:
    if tree.node_count[0] == 0:
        return 0
    newest = tree.nodes[tree.node_count[0] - 1]
    edge: int = newest["first_edge"] + newest["edge_count"]
    return edge


@compiled
def place_of(tree: Tree, key: np.uint64) -> int:
    """Where in `by_key` the node with this key is, or would go."""
    place = np.int64(key % np.uint64(len(tree.by_key)))
    while tree.by_key[place] and tree.nodes[tree.by_key[place]]["key"] != key:
        place = (place + 1) % len(tree.by_key)
    return int(place)


@compiled
def add_node(tree: Tree, key: np.uint64, colour: int, seat: int) -> int:
    index: int = tree.node_count[0]
    node = tree.nodes[index]
    node["first_edge"] = next_edge(tree)
    node["edge_count"] = node["tried"] = 0
    node["key"], node["colour"], node["seat"], node["visits"], node["solved"] = key, colour, seat, 1, True
    tree.by_key[place_of(tree, key)] = index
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
            edge = edges[count]
            edge["move"], edge["prior"], edge["visits"] = moves[choice], exp(np.float32(-shortfall)), 0
            odds += edge["prior"]
            count += 1
    for choice in range(count):
        edges[choice]["prior"] /= odds
    node["edge_count"], node["solved"] = count, False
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

"""The network's trunk gives each site a hidden row: first from its own inputs, then layer by layer from its links.

Sites along any side count alike, as do those at any corner, so a turned or mirrored position gets the same rows.
"""

from typing import NamedTuple

import numpy as np

from kittycorner_engine.search.kernel.compiling import compiled, inlined
from kittycorner_engine.search.kernel.encoding import INPUTS, RELATIONS, Encoding, all_sites, sites_of, wait
from kittycorner_engine.search.kernel.intrinsics import Matrix, Vector, aligned, load, repeat, store, where_positive
from kittycorner_engine.search.kernel.network import layout
from kittycorner_engine.search.kernel.network.layout import depth_of, multiply, phase_of
from kittycorner_engine.search.kernel.state import State
from kittycorner_engine.search.kernel.tables import RuleTables

HAND_SCALE = 0.25
UPSTREAM_SCALE = 0.5
DOWNSTREAM_SCALE = 0.125


class Trunk(NamedTuple):
    """Activations, by layer and site."""

    hidden: Matrix
    messages: Matrix
    # Working space, by site.
    upstream: Matrix
    downstream: Matrix


def new_trunk(encoding: Encoding, depth: int) -> Trunk:
    sites = len(encoding.cell)
    return Trunk(aligned(0, depth + 1, sites), aligned(0, depth, sites), aligned(0, sites), aligned(0, sites))


@compiled
def run_trunk(
    tables: RuleTables, state: State, encoding: Encoding, weights: Matrix, trunk: Trunk, to_move: int
) -> None:
    for colour in range(len(tables.seat)):
        _embed(encoding, weights, trunk.hidden[0], colour, _context(tables, state, weights, colour, to_move))
    for layer in range(depth_of(weights)):
        _pass_messages(encoding, weights, trunk, layer)


@compiled
def _context(tables: RuleTables, state: State, weights: Matrix, colour: int, to_move: int) -> Vector:
    """What all of a colour's sites have in common."""
    row = load(weights, layout.SITE_BY_PHASE + phase_of(state, colour))
    row = row + load(weights, layout.SITE_BY_WAIT + wait(colour, to_move, len(tables.seat)))
    for piece in range(len(tables.value)):
        own, rivals = hand_inputs(tables, state, colour, piece)
        row = row + load(weights, layout.SITE_BY_PIECE + piece) * repeat(own)
        row = row + load(weights, layout.SITE_BY_RIVAL_PIECE + piece) * repeat(rivals)
    return row


@inlined
def hand_inputs(tables: RuleTables, state: State, colour: int, piece: int) -> tuple[float, float]:
    """The colour's copies of a piece, and the mean of its rivals'."""
    theirs = 0
    for rival in tables.others[colour, : tables.rival_count]:
        theirs += state.hand[rival, piece]
    return HAND_SCALE * state.hand[colour, piece], HAND_SCALE * theirs / tables.rival_count


@compiled
def _embed(encoding: Encoding, weights: Matrix, hidden: Matrix, colour: int, context: Vector) -> None:
    for site in sites_of(encoding, colour):
        row = context
        for index in range(INPUTS):
            row = row + load(weights, layout.SITE_BY_INPUT + encoding.inputs[site, index])
        store(hidden, site, where_positive(row, row))


@compiled
def _pass_messages(encoding: Encoding, weights: Matrix, trunk: Trunk, layer: int) -> None:
    section = layout.LAYERS + layer * layout.LAYER_ROWS
    before, messages, after = trunk.hidden[layer], trunk.messages[layer], trunk.hidden[layer + 1]
    for site in all_sites(encoding):
        store(messages, site, multiply(weights, section + layout.MESSAGE_FROM_SITE, before, site))
    sum_along_routes(encoding, messages, trunk)
    from_upstream = load(weights, section + layout.FROM_UPSTREAM) * repeat(UPSTREAM_SCALE)
    from_downstream = load(weights, section + layout.FROM_DOWNSTREAM) * repeat(DOWNSTREAM_SCALE)
    for site in all_sites(encoding):
        row = load(before, site) + load(weights, section + layout.BIAS)
        row = row + load(messages, site) * load(weights, section + layout.FROM_OWN_MESSAGE)
        row = row + load(trunk.upstream, site) * from_upstream + load(trunk.downstream, site) * from_downstream
        for relation in range(RELATIONS):
            heard = sum_over_links(encoding, messages, site, relation)
            row = row + heard * load(weights, section + layout.FROM_RELATION + relation)
        store(after, site, where_positive(row, row))


@compiled
def sum_along_routes(encoding: Encoding, rows: Matrix, trunk: Trunk) -> None:
    """For each site, sums the rows on its route from a contact cell, and those of all whose routes go through it."""
    for site in all_sites(encoding):
        store(trunk.upstream, site, load(rows, site) + load(trunk.upstream, encoding.upstream[site]))
        store(trunk.downstream, site, load(rows, site))
    for site in range(np.int64(encoding.first_site[-1]) - 1, 0, -1):
        before = encoding.upstream[site]
        if before:
            store(trunk.downstream, before, load(trunk.downstream, before) + load(trunk.downstream, site))


@inlined
def sum_over_links(encoding: Encoding, rows: Matrix, site: int, relation: int) -> Vector:
    row = repeat(0.0)
    for link in range(encoding.first_link[relation], encoding.first_link[relation + 1]):
        row = row + load(rows, encoding.links[site, link])
    return row

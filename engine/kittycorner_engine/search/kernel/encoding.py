"""Encodes the features as a graph for the network. A site is a cell as one colour sees it, if it can reach it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.compiling import compiled, inlined
from kittycorner_engine.search.kernel.features import COVER, FIELDS, GRADES, NEARNESS, Features
from kittycorner_engine.search.kernel.intrinsics import widened
from kittycorner_engine.search.kernel.tables import RuleTables

# A site's inputs are the colour's own grades, those of the rival with the best access, and then these.
_RIVAL_MOVES_FIRST = 2 * FIELDS  # That rival's nearness, if its turn comes sooner.
_SECOND_RIVAL = _RIVAL_MOVES_FIRST + 1  # The nearness of the next rival.
_RING = _SECOND_RIVAL + 1
INPUTS = _RING + 1

RELATIONS = 4
"""A site is linked to its colour's sites along a side and at a corner, and to its rivals' and partner's on its cell."""

MOBILITIES = 9
_MOBILITY_BY_MOVES = np.array([0, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4], np.uint8)


class Encoding(NamedTuple):
    """Sites are numbered from 1, colour by colour. Site 0 stands for none, and its activations are always zero."""

    first_site: NDArray[np.uint64]
    """By colour, and then one past the last."""
    site: NDArray[np.uint16]
    """By colour and point."""
    first_link: NDArray[np.uint64]
    """By relation, and then one past the last."""
    # By site.
    cell: NDArray[np.uint16]
    inputs: NDArray[np.uint8]
    """Each is a number for one grade of one input."""
    links: NDArray[np.uint16]
    upstream: NDArray[np.uint16]
    """The site before it on its route from a contact cell, which has a lower number."""


def new_encoding(tables: RuleTables) -> Encoding:
    colours, around = len(tables.seat), tables.neighbours.shape[1]
    sites = 1 + colours * tables.cell_count + 1
    first_link = [0, tables.side_count, around, around + tables.rival_count, around + colours - 1]
    return Encoding(
        first_site=np.zeros(colours + 1, np.uint64),
        site=np.zeros((colours, len(tables.covering)), np.uint16),
        first_link=np.array(first_link, np.uint64),
        cell=np.zeros(sites, np.uint16),
        inputs=np.zeros((sites, INPUTS), np.uint8),
        links=np.zeros((sites, first_link[-1]), np.uint16),
        upstream=np.zeros(sites, np.uint16),
    )


@compiled
def encode(tables: RuleTables, features: Features, encoding: Encoding, to_move: int) -> None:
    encoding.site.fill(0)
    encoding.first_site[0] = 1
    for colour in range(len(tables.seat)):
        _number_sites(tables, features, encoding, colour)
    for colour in range(len(tables.seat)):
        _link(tables, encoding, colour)
        _fill_inputs(tables, features, encoding, colour, to_move)


@compiled
def _number_sites(tables: RuleTables, features: Features, encoding: Encoding, colour: int) -> None:
    sites, count = encoding.site[colour], np.int64(encoding.first_site[colour])
    for cell in features.nearest_first[colour, : features.route_count[colour]]:
        sites[cell], encoding.cell[count] = count, cell
        encoding.upstream[count] = sites[features.came_from[colour, cell]]
        count += 1
    for cell in range(tables.cell_count):
        if features.reachable[colour, cell] and not sites[cell]:
            sites[cell], encoding.cell[count], encoding.upstream[count] = count, cell, 0
            count += 1
    encoding.first_site[colour + 1] = count


@compiled
def _link(tables: RuleTables, encoding: Encoding, colour: int) -> None:
    own, others, around = encoding.site[colour], tables.others[colour], tables.neighbours.shape[1]
    for site in sites_of(encoding, colour):
        cell, links = encoding.cell[site], encoding.links[site]
        for index in range(around):
            links[index] = own[tables.neighbours[cell, index]]
        for index in range(len(others)):
            links[np.uint64(around + index)] = encoding.site[others[index], cell]


@compiled
def _fill_inputs(tables: RuleTables, features: Features, encoding: Encoding, colour: int, to_move: int) -> None:
    grades, rivals, colours = features.grades, tables.others[colour, : tables.rival_count], len(tables.seat)
    own = grades[colour]
    for site in sites_of(encoding, colour):
        cell, inputs = encoding.cell[site], encoding.inputs[site]
        # One integer orders the rivals: by nearness, then cover, then moving sooner. Its last bits say which it is.
        best = second = 0
        for rival in rivals:
            moves_first = wait(widened(rival), to_move, colours) < wait(colour, to_move, colours)
            access = np.int64(grades[rival, cell, NEARNESS]) << 8 | grades[rival, cell, COVER] << 4
            access |= moves_first << 3 | np.int64(rival)
            best, second = max(best, access), max(second, min(best, access))
        theirs = grades[best & 7, cell]
        for field in range(FIELDS):
            inputs[field] = field * GRADES + own[cell, field]
            inputs[FIELDS + field] = (FIELDS + field) * GRADES + theirs[field]
        inputs[_RIVAL_MOVES_FIRST] = _RIVAL_MOVES_FIRST * GRADES + (best >> 3 & 1) * (best >> 8)
        inputs[_SECOND_RIVAL] = _SECOND_RIVAL * GRADES + (second >> 8)
        inputs[_RING] = _RING * GRADES + tables.ring[cell]


@inlined
def sites_of(encoding: Encoding, colour: int) -> range:
    return range(encoding.first_site[colour], encoding.first_site[colour + 1])


@inlined
def all_sites(encoding: Encoding) -> range:
    return range(encoding.first_site[0], encoding.first_site[-1])


@inlined
def wait(colour: int, to_move: int, colour_count: int) -> int:
    """The turns before this colour's."""
    return colour - to_move + colour_count * (colour < to_move)


@inlined
def mobility(features: Features, colour: int, piece: int) -> int:
    """Grades a piece in hand: 0 if it has no move, to 4 if it has many, and 4 more if one of them is safe."""
    moves = min(features.moves_by_piece[colour, piece], len(_MOBILITY_BY_MOVES) - 1)
    grade: int = _MOBILITY_BY_MOVES[moves] + 4 * features.has_safe_move[colour, piece]
    return grade

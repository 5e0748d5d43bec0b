"""Pairing a Swiss round, as the perfect matching of least cost."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple, Self

import rustworkx

from kittycorner.domain.room.formats.championship import Record
from kittycorner.domain.room.seating import Apart

MOST_FIRST_MOVES_AHEAD = 2
TOP_BOARDS = 4
"""The leaders play at the first tables. The others' numbers are drawn by lot, so that no table is the bottom one."""

# What a pair can cost, the least serious first. Each step up outweighs a whole round's worth of all those below.
SAME_SIDE_DUE = 1
POINTS_APART = 2**8
BYE_ABOVE_THE_LOWEST = 2**32
REMATCH = 2**48
UNBALANCED = 2**64
SECOND_BYE = 2**72
MORE_THAN_ANY_COST = 2**80


class Pairing(NamedTuple):
    tables: list[tuple[str, str]]
    """Table 1 first, each in playing order."""
    bye: str | None


class _Entrant(NamedTuple):
    id: str
    half_points: int
    first_moves: int
    met: Counter[str]
    byes: int
    rounds: int

    @classmethod
    def of(cls, player: str, record: Record) -> Self:
        half_points, met = round(2 * record.points), Counter(record.opponents)
        return cls(player, half_points, record.first_moves, met, record.byes, len(record.games))


def pair(players: Sequence[str], records: Mapping[str, Record], apart: Apart, seed: str) -> Pairing | None:
    """None if the pairs who are kept apart leave somebody without an opponent."""
    lots = Random(seed)
    entrants = [_Entrant.of(player, records[player]) for player in lots.sample(players, len(players))]
    kept_apart = {*apart, *((other, one) for one, other in apart)}
    costs = [
        (first, second, _cost(one, other))
        for (first, one), (second, other) in combinations(enumerate(entrants), 2)
        if (one.id, other.id) not in kept_apart
    ]
    nobody = len(entrants)  # Whoever is paired with this node has the bye.
    if len(entrants) % 2:
        costs += [(node, nobody, _cost_of_bye(one)) for node, one in enumerate(entrants)]
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(costs)
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=MORE_THAN_ANY_COST.__sub__)
    if 2 * len(matching) < len(entrants):
        return None
    matched = sorted(map(sorted, matching))
    bye = next((entrants[one].id for one, other in matched if other == nobody), None)
    pairs = [(entrants[one], entrants[other]) for one, other in matched if other != nobody]
    return Pairing([_in_playing_order(*each) for each in _in_table_order(pairs, lots)], bye)


def _cost(one: _Entrant, other: _Entrant) -> int:
    # One of the two has to move first, and the other second.
    lower, higher = sorted((one.first_moves, other.first_moves))
    return (
        UNBALANCED * (lower >= MOST_FIRST_MOVES_AHEAD or higher <= -MOST_FIRST_MOVES_AHEAD)
        + REMATCH * one.met.get(other.id, 0)
        + POINTS_APART * (one.half_points - other.half_points) ** 2
        + SAME_SIDE_DUE * (lower > 0 or higher < 0)
    )


def _cost_of_bye(one: _Entrant) -> int:
    """Of those on the fewest points, it goes to one who has played most, and not to a child who has just arrived."""
    return SECOND_BYE * one.byes + BYE_ABOVE_THE_LOWEST * one.half_points + SAME_SIDE_DUE * (100 - one.rounds)


def _in_playing_order(one: _Entrant, other: _Entrant) -> tuple[str, str]:
    return (one.id, other.id) if one.first_moves <= other.first_moves else (other.id, one.id)


def _in_table_order(pairs: list[tuple[_Entrant, _Entrant]], lots: Random) -> list[tuple[_Entrant, _Entrant]]:
    ranked = sorted(pairs, key=lambda each: sorted((one.half_points for one in each), reverse=True), reverse=True)
    top = min(TOP_BOARDS, len(pairs) // 2)
    return ranked[:top] + lots.sample(ranked[top:], len(ranked[top:]))

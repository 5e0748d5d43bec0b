"""Pairing a Swiss round, as the perfect matching of least cost."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple, Self

import rustworkx

from kittycorner.domain.room.formats.championship import Record
from kittycorner.domain.room.seating import Apart

MOST_FIRST_MOVES_AHEAD = 2
TOP_BOARDS = 4
"""The leaders play at the first tables. The others' numbers are drawn by lot, so that no table is the bottom one."""
LOOKS_AHEAD_UP_TO = 16
"""Among so few, the best pairing of one round can leave a later round with no new opponents."""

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

    def having_met(self, opponent: str, *, moved_first: bool) -> Self:
        first_moves = self.first_moves + (1 if moved_first else -1)
        return self._replace(first_moves=first_moves, met=self.met + Counter([opponent]))


class _Matching(NamedTuple):
    pairs: list[tuple[_Entrant, _Entrant]]
    """Each in playing order."""
    bye: _Entrant | None
    cost: int

    @property
    def faults(self) -> int:
        """The part of its cost that is for rematches and worse."""
        return self.cost // REMATCH

    @property
    def entrants_after(self) -> list[_Entrant]:
        """As far as can be known before the games are played, and so without any points."""
        after = [self.bye._replace(byes=self.bye.byes + 1)] if self.bye else []
        for first, second in self.pairs:
            after += first.having_met(second.id, moved_first=True), second.having_met(first.id, moved_first=False)
        return _without_points(after)


def pair(
    players: Sequence[str], records: Mapping[str, Record], apart: Apart, seed: str, rounds_after: int
) -> Pairing | None:
    """None if the pairs who are kept apart leave somebody without an opponent."""
    lots = Random(seed)
    entrants = [_Entrant.of(player, records[player]) for player in lots.sample(players, len(players))]
    if (matching := _cheapest(entrants, apart)) is None:
        return None
    if len(entrants) <= LOOKS_AHEAD_UP_TO:
        matching = _looking_ahead(matching, entrants, apart, min(rounds_after, len(entrants)))
    tables = [(first.id, second.id) for first, second in matching.pairs]
    return Pairing(_in_table_order(tables, records, lots), matching.bye.id if matching.bye else None)


def _cheapest(entrants: Sequence[_Entrant], apart: Collection[tuple[str, str]]) -> _Matching | None:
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
    return _Matching(
        pairs=[_in_playing_order(entrants[one], entrants[other]) for one, other in matched if other != nobody],
        bye=next((entrants[one] for one, other in matched if other == nobody), None),
        cost=sum(graph.get_edge_data(*edge) for edge in matching),
    )


def _looking_ahead(best: _Matching, entrants: Sequence[_Entrant], apart: Apart, rounds: int) -> _Matching:
    """The cheapest of those that leave the fewest faults for later. None of them is worse in this round."""
    if not _faults_after(best, apart, rounds):
        return best
    others = [_cheapest(entrants, [*apart, (one.id, other.id)]) for one, other in best.pairs]
    # This one comes last. It is what the last round's look ahead expected, so a way that was found is never lost.
    expected = _cheapest(_without_points(entrants), apart)
    choices = [best, *sorted(filter(None, others), key=lambda other: other.cost), *filter(None, [expected])]
    return min(choices, key=lambda choice: (choice.faults, _faults_after(choice, apart, rounds)))


def _faults_after(matching: _Matching, apart: Apart, rounds: int) -> int:
    following = _cheapest(matching.entrants_after, apart) if rounds else None
    return following.faults + _faults_after(following, apart, rounds - 1) if following else 0


def _without_points(entrants: Sequence[_Entrant]) -> list[_Entrant]:
    """In an order that no lot decides, so that the same entrants always get the same matching."""
    return sorted(one._replace(half_points=0, rounds=0) for one in entrants)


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


def _in_playing_order(one: _Entrant, other: _Entrant) -> tuple[_Entrant, _Entrant]:
    return (one, other) if one.first_moves <= other.first_moves else (other, one)


def _in_table_order(pairs: list[tuple[str, str]], records: Mapping[str, Record], lots: Random) -> list[tuple[str, str]]:
    ranked = sorted(pairs, key=lambda each: sorted((records[one].points for one in each), reverse=True), reverse=True)
    top = min(TOP_BOARDS, len(pairs) // 2)
    return ranked[:top] + lots.sample(ranked[top:], len(ranked[top:]))

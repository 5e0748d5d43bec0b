"""An exhaustive search, with the engine's own rules: can the goal be forced, whatever all the others do?"""

from collections.abc import Hashable, Iterator

from kittycorner.domain.challenges.challenge import Puzzle
from kittycorner.domain.challenges.goals import outcome_in
from kittycorner_engine import Cells, Position

MOST_POSITIONS = 4_000
"""A puzzle that needs more is too long for a person, and too slow to prove again in every run of the tests."""


class TooBig(Exception):
    pass


class Solver:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._known: dict[Hashable, bool] = {}
        self.positions_seen = 0

    def sound_moves(self, position: Position) -> Iterator[Cells]:
        """The player's moves after which the goal can still be forced, largest first."""
        colour = self._puzzle.colour
        return (move for move in moves_in_order(position, colour) if self.forces(position.play(colour, move)))

    def forces(self, position: Position) -> bool:
        self.positions_seen += 1
        if self.positions_seen > MOST_POSITIONS:
            raise TooBig
        outcome = outcome_in(position, self._puzzle)
        if outcome != "open" or not (colour := position.to_play):
            return outcome == "solved"
        # The order of the moves matters only to the bonus for finishing with the single.
        bonuses = tuple(map(position.bonus, range(1, len(position.variant.colours) + 1)))
        key = frozenset(position.moves[len(self._puzzle.setup) :]), colour, bonuses
        if key not in self._known:
            results = (self.forces(position.play(colour, move)) for move in moves_in_order(position, colour))
            self._known[key] = any(results) if colour == self._puzzle.colour else all(results)
        return self._known[key]


def moves_in_order(position: Position, colour: int) -> list[Cells]:
    """Large pieces settle most questions soonest."""
    return sorted(position.legal_moves(colour), key=lambda cells: (-len(cells), cells))

"""An exhaustive search, with the engine's own rules: can the goal be forced, whatever all the others do?"""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from math import inf

from kittycorner.domain.challenges.challenge import Puzzle
from kittycorner.domain.challenges.goals import outcome_in, own_moves, ways_at_stake
from kittycorner.domain.challenges.ways import Ways, move_masks
from kittycorner_engine import VARIANTS, Cells, Position
from kittycorner_engine.reasons.distances import beside


class TooBig(Exception):
    pass


class Solver:
    def __init__(self, puzzle: Puzzle, most_positions: float = inf) -> None:
        self._puzzle = puzzle
        self._known: dict[Hashable, bool] = {}
        self._positions_left = most_positions

    def sound_moves(self, position: Position) -> Iterator[Cells]:
        """The player's moves after which the goal can still be forced, likeliest first."""
        colour = self._puzzle.colour
        return (move for move in self.moves_in_order(position, colour) if self.forces(position.play(colour, move)))

    def forces(self, position: Position) -> bool:
        self._positions_left -= 1
        if self._positions_left < 0:
            raise TooBig
        outcome = outcome_in(position, self._puzzle)
        if outcome != "open" or not (colour := position.to_play):
            return outcome == "solved"
        # The order of the moves matters only to the bonus for finishing with the single.
        bonuses = tuple(map(position.bonus, range(1, len(position.variant.colours) + 1)))
        key = frozenset(position.moves[len(self._puzzle.setup) :]), colour, bonuses
        if key not in self._known:
            self._known[key] = self._search(position, colour)
        return self._known[key]

    def moves_in_order(self, position: Position, colour: int) -> list[Cells]:
        """Moves near the stars, and large pieces, settle most questions soonest."""
        moves = sorted(position.legal_moves(colour), key=lambda cells: (-len(cells), cells))
        if self._puzzle.stars:
            steps = _steps_to(self._puzzle.variant, self._puzzle.stars)
            moves.sort(key=lambda cells: min(map(steps.__getitem__, cells)))
        return moves

    def _search(self, position: Position, colour: int) -> bool:
        """The last round of a marked goal is searched with masks, since three rivals have millions of replies."""
        puzzle = self._puzzle
        if ways := ways_at_stake(position, puzzle):
            count = len(position.variant.colours)
            before_the_player = range((puzzle.colour - colour) % count)
            return ways.survive(position, [(colour - 1 + step) % count + 1 for step in before_the_player])
        is_last_move = colour == puzzle.colour and len(own_moves(position, puzzle)) + 1 == puzzle.within
        if is_last_move and puzzle.goal == "block" and puzzle.rival:
            threats = Ways.to_cover(position, puzzle.rival, puzzle.stars).moves
            return any(all(map(move.__and__, threats)) for move in move_masks(position, colour))
        results = (self.forces(position.play(colour, move)) for move in self.moves_in_order(position, colour))
        return any(results) if colour == puzzle.colour else all(results)


@lru_cache(maxsize=64)
def _steps_to(variant: str, stars: Cells) -> Mapping[str, int]:
    """From each cell of the empty board."""
    steps: dict[str, int] = {}
    front, distance = set(stars), 0
    while front:
        steps |= dict.fromkeys(front, distance)
        front, distance = beside(VARIANTS[variant].board, front) - steps.keys(), distance + 1
    return steps

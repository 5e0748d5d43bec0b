"""The rivals' moves in a challenge. They come from the solver that proved it, and never from the tree search."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from kittycorner.computer.position_spec import PositionSpec
from kittycorner.domain.challenges.challenge import Puzzle
from kittycorner.domain.challenges.goals import outcome_in, ways_at_stake
from kittycorner.domain.challenges.solver import Solver, TooBig
from kittycorner_engine import Cells
from kittycorner_engine.search import greedy

_MOST_POSITIONS = 20_000
"""Several times what any challenge's whole proof takes. It keeps a worker from being held up by one odd position."""


@dataclass(frozen=True)
class DefenceQuery:
    spec: PositionSpec
    puzzle: Puzzle

    def answer(self) -> Cells:
        """A move that defeats the goal if there is one, and otherwise the most stubborn. It is always the same."""
        position, colour, puzzle = self.spec.position(), self.spec.colour, self.puzzle
        solver, natural = Solver(puzzle, _MOST_POSITIONS), greedy.choose_move(position, colour, Random(0))
        after = {move: position.play(colour, move) for move in solver.moves_in_order(position, colour)}

        def leaves(move: Cells) -> tuple[bool, int, bool]:
            ways = ways_at_stake(after[move], puzzle)
            is_alive = outcome_in(after[move], puzzle) in ("open", "solved")
            return is_alive, len(ways.moves) if ways else 0, move != natural

        moves = sorted(after, key=leaves)
        with suppress(TooBig):
            if not solver.forces(position):
                return next((move for move in moves if not solver.forces(after[move])), moves[0])
        return moves[0]

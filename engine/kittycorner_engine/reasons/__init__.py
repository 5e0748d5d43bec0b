"""Why a move is good, in any flat game: facts about the position that a child can check on the board.

Nothing here searches, so it never says which move is better. It finds what one move does that another doesn't.
"""

from collections.abc import Iterable

from kittycorner_engine.position import Position
from kittycorner_engine.reasons.effect import Effect, Prospects
from kittycorner_engine.reasons.kinds import COMPARISONS, MERITS, Kind, Reason, ReasonCode

__all__ = ["Reason", "ReasonCode", "merits", "why_better"]


def why_better(position: Position, colour: int, better: Iterable[str], worse: Iterable[str]) -> list[Reason]:
    """What the first move has over the second, weightiest first. Raises IllegalMove, or ValueError in Blokus 3D."""
    before = Prospects(position)
    return _those_that_hold(COMPARISONS, Effect.of(before, colour, better), Effect.of(before, colour, worse))


def merits(position: Position, colour: int, move: Iterable[str]) -> list[Reason]:
    """What a move achieves by itself, weightiest first. Raises as `why_better` does."""
    before = Prospects(position)
    return _those_that_hold(MERITS, Effect.of(before, colour, move), Effect.of_passing(before, colour))


def _those_that_hold(kinds: Iterable[Kind], good: Effect, other: Effect) -> list[Reason]:
    found = (reason for kind in kinds if (reason := kind(good, other)))
    return sorted(found, key=lambda reason: -reason.weight)

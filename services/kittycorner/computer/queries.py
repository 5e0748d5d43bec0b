"""The queries that a worker process answers, and how. A worker needs nothing else but the engine."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Protocol

from kittycorner.computer.position_spec import PositionSpec, judgement
from kittycorner.computer.teaching.queries import TeachingAnswer, TeachingQuery
from kittycorner_engine import Cells
from kittycorner_engine.reasons import Reason, why_better
from kittycorner_engine.search import greedy, player
from kittycorner_engine.search.player import Verdict

ADVICE_LEVEL = 8


@dataclass(frozen=True)
class MoveQuery:
    spec: PositionSpec
    level: int
    seed: int
    style: str | None = None


@dataclass(frozen=True)
class VerdictQuery:
    """Asks for a verdict on a position, and on the move that leads to the next, if there is one."""

    spec: PositionSpec
    after: PositionSpec | None


@dataclass(frozen=True)
class ExplainedVerdict:
    verdict: Verdict
    reason: Reason | None = None


class OwnMoveQuery(Protocol):
    """It finds its move by itself, as a challenge's defence does. A worker loads its code only when one arrives."""

    def __hash__(self) -> int: ...

    def answer(self) -> Cells: ...


Query = MoveQuery | OwnMoveQuery | VerdictQuery | TeachingQuery
Answer = Cells | ExplainedVerdict | TeachingAnswer | None


def answer_query(query: Query, effort: float = 1.0, stop: Callable[[], bool] | None = None) -> Answer:
    if isinstance(query, VerdictQuery):
        return _verdict(query.spec, query.after)
    if not isinstance(query, MoveQuery):
        return query.answer()
    spec = query.spec
    return player.choose_move(
        spec.position(),
        spec.colour,
        level=query.level,
        seed=query.seed,
        effort=effort,
        style=query.style,
        stop=stop,
    )


def answer_greedily(query: MoveQuery) -> Cells | None:
    """For a worker whose search isn't ready yet."""
    return greedy.choose_move(query.spec.position(), query.spec.colour, Random(query.seed))


def _verdict(spec: PositionSpec, after: PositionSpec | None) -> ExplainedVerdict:
    before = judgement(spec, ADVICE_LEVEL)
    if after is None:
        return ExplainedVerdict(Verdict(before.values))
    played = after.moves[-1]
    position = spec.position()
    verdict = Verdict.on(position, played, before, judgement(after, ADVICE_LEVEL))
    # A first piece on another colour's start is legal only once the two have traded, so it can't be compared here.
    if not (verdict.better and position.variant.flat) or position.fault(played.colour, played.cells):
        return ExplainedVerdict(verdict)
    return ExplainedVerdict(
        verdict, next(iter(why_better(position, played.colour, verdict.better, played.cells)), None)
    )

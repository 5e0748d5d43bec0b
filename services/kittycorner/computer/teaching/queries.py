"""What a worker works out for teaching. Each query but the question's takes a few hundredths of a second.

Moves are compared by the lead that they should end in, not by the chance of winning. A child who is far behind or ahead
can't change that chance, and still has much to learn.
"""

from dataclasses import dataclass
from typing import Literal

from kittycorner.computer.position_spec import PositionSpec, judgement
from kittycorner_engine import Cells
from kittycorner_engine.reasons import Reason, merits, why_better

REVIEW_LEVEL = 7
QUESTION_LEVEL = 8
CLEAR_LOSS = 2.0
"""In squares of Classic, or their like."""
_NOISE = 1.0
"""Two moves that differ by less are about as good as each other."""


@dataclass(frozen=True)
class Appraisal:
    loss: float
    best: Cells
    reasons: tuple[Reason, ...] = ()
    """What the best move had over it, if the loss is clear."""
    merits: tuple[Reason, ...] = ()
    """What it achieved, if there was a choice and the loss is not large."""


@dataclass(frozen=True)
class AppraisalQuery:
    spec: PositionSpec
    played: Cells

    def answer(self) -> Appraisal:
        spec, position = self.spec, self.spec.position()
        judged = judgement(spec, REVIEW_LEVEL)
        best, lead = judged.best or self.played, _lead_after(spec, self.played)
        loss = 0.0 if best == self.played else max(0.0, judged.leads[position.seat_of(spec.colour)] - lead)
        if loss >= CLEAR_LOSS:
            # A search flatters the move that it picks, so that move has to stand up to the same test as the other.
            loss = min(loss, max(0.0, _lead_after(spec, best) - lead))
        reasons = why_better(position, spec.colour, best, self.played) if loss >= CLEAR_LOSS else []
        may_be_praised = loss < 2 * CLEAR_LOSS and len(position.legal_moves(spec.colour)) > 1
        achieved = merits(position, spec.colour, self.played) if may_be_praised else []
        return Appraisal(loss, best, tuple(reasons), tuple(achieved))


@dataclass(frozen=True)
class Comparison:
    verdict: Literal["same", "worse", "similar", "better", "best"]
    reason: Reason | None = None


@dataclass(frozen=True)
class ComparisonQuery:
    """A second try at a moment of a review."""

    spec: PositionSpec
    played: Cells
    better: Cells
    tried: Cells

    def answer(self) -> Comparison:
        spec = self.spec
        if self.tried == self.played:
            return Comparison("same")
        played, better, tried = (_lead_after(spec, move) for move in (self.played, self.better, self.tried))
        if self.tried != self.better and tried - played <= _NOISE:
            return Comparison("worse" if played - tried > _NOISE else "similar")
        reasons = why_better(spec.position(), spec.colour, self.tried, self.played)
        return Comparison("best" if better - tried <= _NOISE else "better", next(iter(reasons), None))


@dataclass(frozen=True)
class ExplainedMove:
    cells: Cells
    reason: Reason | None


@dataclass(frozen=True)
class BestMoveQuery:
    spec: PositionSpec
    answers: tuple[Cells, ...]
    """The class's, from the most chosen."""

    def answer(self) -> ExplainedMove:
        position, colour = self.spec.position(), self.spec.colour
        best = judgement(self.spec, QUESTION_LEVEL).best
        if best is None:
            raise ValueError(f"colour {colour} was asked about, but has no move")
        reasons = merits(position, colour, best)
        if other := next((answer for answer in self.answers if answer != best), None):
            reasons += why_better(position, colour, best, other)
        return ExplainedMove(best, max(reasons, key=lambda reason: reason.weight, default=None))


TeachingQuery = AppraisalQuery | ComparisonQuery | BestMoveQuery
TeachingAnswer = Appraisal | Comparison | ExplainedMove


def _lead_after(spec: PositionSpec, move: Cells) -> float:
    return judgement(spec.after(move), REVIEW_LEVEL).leads[spec.position().seat_of(spec.colour)]

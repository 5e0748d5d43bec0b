"""Which of a person's moves their review is about. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass

from kittycorner.computer.teaching.queries import Appraisal
from kittycorner.domain.review.events import GameReviewed, Praise, ReviewMoment
from kittycorner.domain.review.view import MOST_MOMENTS
from kittycorner.domain.shared.reason import Reason
from kittycorner_engine import Cells, reasons

_WEIGHTY = 25
"""A reason of this weight explains a loss fully. One that is lighter may be only a part of the story."""
_SAID_BEFORE = 0.5
_MERIT_LOST_BY_A_POINT = 10


@dataclass(frozen=True)
class AppraisedMove:
    index: int
    player: str
    played: Cells
    appraisal: Appraisal


def review_of(moves: Sequence[AppraisedMove]) -> GameReviewed:
    by_player = [[one for one in moves if one.player == player] for player in sorted({one.player for one in moves})]
    moments = tuple(moment for own in by_player for moment in _moments(own))
    faulted = {moment.move for moment in moments}
    praise = (_praise([move for move in own if move.index not in faulted]) for own in by_player)
    return GameReviewed(moments=moments, praise=tuple(filter(None, praise)))


def _moments(moves: Sequence[AppraisedMove]) -> list[ReviewMoment]:
    """A costly move with no reason is passed over. Three different points teach more than one point three times."""
    left = [(move, reason) for move in moves for reason in move.appraisal.reasons]
    chosen: list[ReviewMoment] = []

    def worth(candidate: tuple[AppraisedMove, reasons.Reason]) -> tuple[float, float]:
        move, reason = candidate
        heaviest = move.appraisal.reasons[0].weight
        explains = min(1, reason.weight / _WEIGHTY) * reason.weight / heaviest
        repeats = sum(moment.reason.code == reason.code for moment in chosen)
        return move.appraisal.loss * explains * _SAID_BEFORE**repeats, reason.weight

    while left and len(chosen) < MOST_MOMENTS:
        move, reason = max(left, key=worth)
        chosen.append(_moment(move, reason))
        left = [(other, why) for other, why in left if not _is_the_same_chance(chosen[-1], other, why)]
    return chosen


def _is_the_same_chance(moment: ReviewMoment, move: AppraisedMove, reason: reasons.Reason) -> bool:
    """One that was missed on several turns is one moment, even if a different piece would have taken it each time."""
    same_point = reason.code == moment.reason.code and not set(reason.cells).isdisjoint(moment.reason.cells)
    return same_point or not set(move.appraisal.best).isdisjoint(moment.better)


def _moment(move: AppraisedMove, reason: reasons.Reason) -> ReviewMoment:
    return ReviewMoment(
        move=move.index,
        player_id=move.player,
        played=move.played,
        better=move.appraisal.best,
        reason=Reason.of(reason),
        loss=round(move.appraisal.loss, 1),
    )


def _praise(moves: Sequence[AppraisedMove]) -> Praise | None:
    good = (
        Praise(
            move=move.index,
            player_id=move.player,
            played=move.played,
            reason=Reason.of(merit),
            merit=round(merit.weight - _MERIT_LOST_BY_A_POINT * move.appraisal.loss, 1),
        )
        for move in moves
        for merit in move.appraisal.merits[:1]
    )
    return max(good, key=lambda praise: praise.merit, default=None)

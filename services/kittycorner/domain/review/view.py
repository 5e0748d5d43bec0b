"""Who may read a review, and which part of it they get."""

from collections.abc import Collection, Sequence
from typing import Literal

from pydantic import Field

from kittycorner.domain.review.events import GameReviewed, Praise, ReviewMoment
from kittycorner.domain.shared.actor import TEACHER, Actor
from kittycorner.domain.shared.reason import Reason
from kittycorner.domain.table.state import Table
from kittycorner.domain.table.view import MoveView
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused

MOST_MOMENTS = 3

Status = Literal["working", "ready"]


class ReviewView(Message):
    status: Status
    moments: list[ReviewMoment] = Field(
        description="Up to three where another move was clearly better, in order of play."
    )
    praise: Praise | None


class TryView(Message):
    verdict: Literal["same", "worse", "similar", "better", "best"] = Field(
        description="Beside the move that was played. `best` is about as good as the computer's."
    )
    reason: Reason | None = Field(description="What it does that the played move didn't, if it is better.")


class Suggestion(Message):
    table: str
    move: int
    variant: str
    colour: int
    pieces: list[MoveView] = Field(description="The board before the move.")
    reason: Reason


class Suggestions(Message):
    status: Status
    moments: list[Suggestion]


def subjects(table: Table, reader: Actor, player: str | None = None) -> list[str]:
    """Whose moves the reader is told about: everybody's for the teacher, and otherwise those made at their device."""
    allowed = table.players if reader == TEACHER else table.held_by(reader.player)
    if not allowed or player not in (None, *allowed):
        raise Refused("not_your_table")
    if not table.finished:
        raise Refused("game_not_over")
    return [player] if player else allowed


def view_review(review: GameReviewed | None, players: Collection[str]) -> ReviewView:
    if review is None:
        return ReviewView(status="working", moments=[], praise=None)
    costliest = sorted((one for one in review.moments if one.player_id in players), key=lambda one: -one.loss)
    return ReviewView(
        status="ready",
        moments=sorted(costliest[:MOST_MOMENTS], key=lambda one: one.move),
        praise=max((one for one in review.praise if one.player_id in players), key=lambda one: one.merit, default=None),
    )


def view_suggestions(games: Sequence[tuple[Table, GameReviewed | None]]) -> Suggestions:
    """The costliest moments, making different points and from different tables as far as there are any."""
    if any(review is None for _, review in games):
        return Suggestions(status="working", moments=[])
    left = [(table, moment) for table, review in games if review for moment in review.moments]
    chosen: list[Suggestion] = []

    def appeal(candidate: tuple[Table, ReviewMoment]) -> tuple[bool, bool, float]:
        table, moment = candidate
        is_new_point = all(one.reason.code != moment.reason.code for one in chosen)
        return is_new_point, all(one.table != table.id for one in chosen), moment.loss

    while left and len(chosen) < MOST_MOMENTS:
        chosen.append(_suggestion(*left.pop(max(range(len(left)), key=lambda index: appeal(left[index])))))
    return Suggestions(status="ready", moments=chosen)


def _suggestion(table: Table, moment: ReviewMoment) -> Suggestion:
    moves = table.position.moves
    return Suggestion(
        table=table.id,
        move=moment.move,
        variant=table.position.variant.id,
        colour=moves[moment.move].colour,
        pieces=[MoveView(colour=move.colour, cells=move.cells) for move in moves[: moment.move]],
        reason=moment.reason,
    )

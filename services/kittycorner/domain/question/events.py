"""The events of a question's log. The prompt is a teacher's own text and may name a child, so it is not here."""

from typing import Annotated, Literal

from pydantic import Field

from kittycorner.domain.room.teaching import LessonPlan
from kittycorner.domain.shared.reason import Reason
from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner.eventsourcing.core.message import Message

Theme = Literal["reach", "corners", "block", "slip", "big", "save"]


class BestMove(Message):
    cells: tuple[str, ...]
    reason: Reason | None


class QuestionAsked(Message):
    type: Literal["question_asked"] = "question_asked"
    variant: str
    pieces: tuple[SetUpPiece, ...]
    colour: int
    has_prompt: bool = False
    theme: Theme | None = None
    """A ready-made position's."""
    challenge: str | None = None
    warm_up: LessonPlan | None = None
    """The lesson that it opens."""
    best: BestMove | None = None
    """Known beforehand for a ready-made position or a challenge, and kept secret until the teacher calls for it."""


class AnswerGiven(Message):
    """It takes the place of the player's earlier answer."""

    type: Literal["answer_given"] = "answer_given"
    player: str
    cells: tuple[str, ...]


class AnswersRevealed(Message):
    type: Literal["answers_revealed"] = "answers_revealed"


class AnswerShown(Message):
    type: Literal["answer_shown"] = "answer_shown"
    cells: tuple[str, ...] | None
    """None goes back to all the answers together."""


class BestMoveCalled(Message):
    """The teacher wants the computer's move shown, as soon as it is known."""

    type: Literal["best_move_called"] = "best_move_called"


class BestMoveFound(Message):
    type: Literal["best_move_found"] = "best_move_found"
    best: BestMove


QuestionEvent = Annotated[
    QuestionAsked | AnswerGiven | AnswersRevealed | AnswerShown | BestMoveCalled | BestMoveFound,
    Field(discriminator="type"),
]

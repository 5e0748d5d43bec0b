"""Checks a question's log by the rules of the game, without its `decide`."""

from kittycorner.domain.question.events import AnswerGiven, AnswersRevealed, BestMoveFound, QuestionEvent
from kittycorner.domain.question.log import QUESTION_LOG
from kittycorner.domain.question.state import Question
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.operations.replay import Objection


def check_question(_id: str, question: Question | None, commit: Commit[QuestionEvent]) -> Question | None:
    for event, after in QUESTION_LOG.replay(question, commit):
        if question:
            _check(question, event)
        question = after
    return question


def _check(question: Question, event: QuestionEvent) -> None:
    if question.revealed == isinstance(event, AnswerGiven | AnswersRevealed):
        raise Objection(f"{event.type} comes {'after' if question.revealed else 'before'} the reveal")
    if isinstance(event, AnswerGiven | BestMoveFound):
        cells = event.cells if isinstance(event, AnswerGiven) else event.best.cells
        if fault := question.position.fault(question.asked.colour, cells):
            raise Objection(f"{', '.join(cells)} is not a legal move: {fault.code}")

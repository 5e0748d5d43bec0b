"""How each event changes a question."""

from dataclasses import replace
from datetime import datetime

from kittycorner.domain.question import events
from kittycorner.domain.question.state import Question
from kittycorner.domain.shared.terms import Terms


def evolve(question: Question | None, event: events.QuestionEvent, _at: datetime) -> Question:
    if isinstance(event, events.QuestionAsked):
        terms = Terms(setup=event.pieces, first_colour=event.colour, trade_starts=True)
        return Question(event, terms.opening(event.variant, reserve_starts=False), event.best)
    if question is None:
        raise ValueError(f"a question's log starts with question_asked, not {event.type}")
    if isinstance(event, events.AnswerGiven):
        times = {**question.times_answered, event.player: question.times_answered.get(event.player, 0) + 1}
        return replace(question, answers={**question.answers, event.player: event.cells}, times_answered=times)
    question = replace(question, steps=question.steps + 1)
    match event:
        case events.AnswersRevealed():
            return replace(question, revealed=True)
        case events.AnswerShown(cells=cells):
            return replace(question, showing=cells or "all")
        case events.BestMoveCalled():
            return replace(question, best_called=True, showing="best")
        case events.BestMoveFound(best=best):
            return replace(question, best=best)

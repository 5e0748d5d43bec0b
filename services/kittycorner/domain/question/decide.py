"""A question's rules. `is_up` is the room's word that this is the question on its screens."""

from kittycorner.domain.question import commands, events
from kittycorner.domain.question.state import Question
from kittycorner.eventsourcing.core.decider import Decision
from kittycorner.eventsourcing.core.refusal import Refusal

MOST_ANSWERS_EACH = 100
MOST_STEPS = 1_000

QuestionDecision = Decision[events.QuestionEvent]


def decide(question: Question | None, command: commands.QuestionCommand, is_up: bool) -> QuestionDecision:
    if question is None:
        return Refusal(code="unknown_question")
    if refusal := _forbids(command):
        return refusal
    match command:
        case commands.GiveBestMove(best=best):
            return [events.BestMoveFound(best=best)] if question.awaits_computer else []
        case _ if not is_up:
            return Refusal(code="question_closed")
        case commands.GiveAnswer(actor=actor, cells=cells):
            return _answer(question, actor.id, cells)
        case commands.Reveal():
            return [] if question.revealed else [events.AnswersRevealed()]
        case _ if not question.revealed:
            return Refusal(code="not_revealed")
        case _ if question.steps >= MOST_STEPS:
            return Refusal(code="bad_request", because=f"A question can change what it shows {MOST_STEPS:,} times.")
        case commands.ShowAnswer(cells=cells):
            return _show(question, cells)
        case commands.CallForBestMove():
            return [] if question.showing == "best" else [events.BestMoveCalled()]
    raise TypeError(f"a question has no rule for {type(command).__name__}")


def _forbids(command: commands.QuestionCommand) -> Refusal | None:
    role = command.actor.role
    if isinstance(command, commands.GiveAnswer):
        return None if role == "player" else Refusal(code="players_only")
    allowed = "computer" if isinstance(command, commands.GiveBestMove) else "teacher"
    return None if role == allowed else Refusal(code="teacher_only")


def _answer(question: Question, player: str, cells: tuple[str, ...]) -> QuestionDecision:
    if fault := question.position.fault(question.asked.colour, cells):
        return Refusal(code="answers_are_in") if question.revealed else Refusal(code=fault.code, about=fault.cells)
    cells = question.position.variant.board.normalise(cells)
    if question.answers.get(player) == cells:
        return []  # A repeat, which may arrive after the reveal.
    if question.revealed:
        return Refusal(code="answers_are_in")
    if question.times_answered.get(player, 0) >= MOST_ANSWERS_EACH:
        return Refusal(code="too_many_answers")
    return [events.AnswerGiven(player=player, cells=cells)]


def _show(question: Question, cells: tuple[str, ...] | None) -> QuestionDecision:
    if cells is None:
        return [] if question.showing == "all" else [events.AnswerShown(cells=None)]
    answer = next((answer for answer in question.answers.values() if set(answer) == set(cells)), None)
    if answer is None:
        return Refusal(code="bad_request", because="cells: Nobody gave that answer.")
    return [] if question.showing == answer else [events.AnswerShown(cells=answer)]

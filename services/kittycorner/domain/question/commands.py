"""What the lobby answers about questions. Each answer is the question as its actor may see it."""

from kittycorner.domain.question.events import BestMove
from kittycorner.domain.question.view import QuestionView
from kittycorner.domain.room.teaching import LessonPlan
from kittycorner.domain.shared.actor import Command
from kittycorner.domain.shared.terms import SetUpPiece
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.message import Message


class GivenPosition(Message):
    variant: str
    setup: tuple[SetUpPiece, ...] = ()
    first_colour: int = 1
    moves: tuple[SetUpPiece, ...] = ()
    colour: int | None = None
    """Who is to play, if it isn't the next colour that can."""


class ReadyMadeChoice(Message):
    ready_made: str


class ChallengeChoice(Message):
    challenge: str


Source = GivenPosition | ReadyMadeChoice | ChallengeChoice


class AskQuestion(Command[QuestionView]):
    service = "lobby"
    answer = QuestionView
    command: CommandId
    code: str
    source: Source
    prompt: str = ""
    warm_up: LessonPlan | None = None


class AboutQuestion(Command[QuestionView]):
    service = "lobby"
    answer = QuestionView
    code: str
    question: str


class ReadQuestion(AboutQuestion):
    pass


class CloseQuestion(AboutQuestion):
    """The room decides this one, since it also closes a question when play goes on."""


class QuestionCommand(AboutQuestion):
    """The lobby answers every subclass, by `decide`."""


class GiveAnswer(QuestionCommand):
    cells: tuple[str, ...]


class Reveal(QuestionCommand):
    pass


class ShowAnswer(QuestionCommand):
    cells: tuple[str, ...] | None


class CallForBestMove(QuestionCommand):
    pass


class GiveBestMove(QuestionCommand):
    best: BestMove

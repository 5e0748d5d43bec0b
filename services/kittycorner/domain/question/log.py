"""How a question's log is named and read."""

from kittycorner.domain.question.events import QuestionEvent
from kittycorner.domain.question.evolve import evolve
from kittycorner.domain.question.state import Question
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.eventsourcing.core.commit import CommandId, Commit
from kittycorner.eventsourcing.core.kind import LogKind


def question_id(code: str, command: CommandId) -> str:
    """The same when the command is repeated, so a retry finds the question that it began."""
    return f"{code}-q{command.key[:12]}"


QUESTION_LOG: LogKind[Question, QuestionEvent] = LogKind(
    name="question",
    parent=ROOM_LOG,
    id_pattern="q[0-9a-f]{12}",
    example_id="BCDFGH-q5f0c41d29a1e",
    commit=Commit[QuestionEvent],
    evolve=evolve,
)

"""How a teacher's log is named and read."""

from kittycorner.domain.teacher.events import TeacherEvent
from kittycorner.domain.teacher.state import Teacher, evolve
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogKind


def teacher_id(owner: str) -> str:
    """From the hash that their rooms carry. The letter tells it from a profile's id."""
    return f"T{owner.upper()}"


TEACHER_LOG: LogKind[Teacher, TeacherEvent] = LogKind(
    name="teacher",
    id_pattern="T[0-9A-F]{32}",
    example_id=teacher_id("0123456789abcdef" * 2),
    commit=Commit[TeacherEvent],
    evolve=evolve,
    snapshot_as=Teacher,
)

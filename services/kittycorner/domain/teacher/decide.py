"""What goes in a teacher's log. A repeat, or news of an older sign-in, adds nothing."""

from datetime import datetime

from kittycorner.domain.teacher.commands import Identify, SignOut, TeacherCommand
from kittycorner.domain.teacher.events import SignedOut, TeacherEvent
from kittycorner.domain.teacher.state import Teacher


def decide(command: TeacherCommand, teacher: Teacher | None, now: datetime) -> list[TeacherEvent]:
    teacher = teacher or Teacher(now)
    match command:
        case Identify(identity=identity):
            return [] if teacher.knows_of(identity) else [identity]
        case SignOut(holders=holders):
            new = tuple(sorted(holders - teacher.signed_out))
            return [SignedOut(holders=new)] if new else []
    raise TypeError(f"the lobby has no rule for {type(command).__name__}")

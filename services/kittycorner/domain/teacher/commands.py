"""What the gateway tells the lobby about a teacher."""

from kittycorner.domain.shared.actor import Command
from kittycorner.domain.teacher.events import Identified
from kittycorner.eventsourcing.core.request import Done


class TeacherCommand(Command[Done]):
    service = "lobby"
    answer = Done
    teacher: str
    """Their log's id."""


class Identify(TeacherCommand):
    identity: Identified


class SignOut(TeacherCommand):
    holders: frozenset[str]

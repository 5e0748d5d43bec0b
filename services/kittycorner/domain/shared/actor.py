"""Who a command comes from. The gateway proves it by a token, and `decide` says what they may do."""

from typing import Generic, Literal, Self

from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import AnswerT, Request


class Actor(Message):
    role: Literal["teacher", "player", "computer", "owner", "visitor", "operator", "system"]
    """An owner has a profile's token, a visitor has no token yet, and the system is one of our own services."""
    id: str = ""
    """A player's, that of the seat which the computer plays, a teacher's in their class, that of the profile which a
    command is about, or what an operator goes by.
    """

    @classmethod
    def playing_as(cls, player: str) -> Self:
        return cls(role="player", id=player)

    @classmethod
    def operating_as(cls, operator: str) -> Self:
        return cls(role="operator", id=operator)

    @property
    def player(self) -> str | None:
        return self.id if self.role == "player" else None


TEACHER = Actor(role="teacher")
VISITOR = Actor(role="visitor")
SYSTEM = Actor(role="system")


class Command(Request[AnswerT], Generic[AnswerT]):
    actor: Actor
    command: CommandId | None = None


def new_device(command: CommandId) -> str:
    """The id for the device that a command lets in: random to anyone else, but the same when it is repeated."""
    return command.key[:16]

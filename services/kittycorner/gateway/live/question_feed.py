"""Tells a room's sockets when its question has changed for them. Each browser then fetches its own view."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from kittycorner.domain.question.events import QuestionEvent
from kittycorner.domain.question.state import Question
from kittycorner.eventsourcing.repository import Aggregate
from kittycorner.gateway.auth.members import Member
from kittycorner.gateway.live.connection import Connection
from kittycorner.gateway.live.messages import QuestionUpdate


def question_update(aggregate: Aggregate[Question, QuestionEvent], member: Member) -> QuestionUpdate | None:
    question = aggregate.state
    return QuestionUpdate(id=aggregate.log.id, revision=question.revision_for(member.player)) if question else None


class QuestionFeed:
    def __init__(self) -> None:
        self._sent: WeakKeyDictionary[Connection, QuestionUpdate] = WeakKeyDictionary()

    def send(self, aggregate: Aggregate[Question, QuestionEvent], connections: Iterable[Connection]) -> None:
        for connection in connections:
            # A socket that has yet to be sent its room may still be turned away.
            update = question_update(aggregate, connection.member) if connection.room_version else None
            if update and update != self._sent.get(connection):
                self._sent[connection] = update
                connection.send(update.model_dump_json())

"""The base of every request from one service to another."""

from typing import Any, ClassVar, Generic, TypeVar

from kittycorner.eventsourcing.core.message import Message

AnswerT = TypeVar("AnswerT", bound=Message)


class Request(Message, Generic[AnswerT]):
    """Every request is safe to repeat, so a caller that hears nothing just asks again."""

    service: ClassVar[str]
    answer: ClassVar[type[Any]]

    @classmethod
    def subject(cls) -> str:
        return f"{cls.service}.{cls.__name__}"


class Done(Message):
    """The answer to a request that needs none."""

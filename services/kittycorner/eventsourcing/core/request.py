"""The base of every request from one service to another."""

from typing import Any, ClassVar, Generic, TypeVar

from kittycorner.eventsourcing.core.message import Message

AnswerT = TypeVar("AnswerT", bound=Message)


class Request(Message, Generic[AnswerT]):
    """Every request is safe to repeat, so a caller that hears nothing just asks again."""

    service: ClassVar[str]
    answer: ClassVar[type[Any]]

    @classmethod
    def subject(cls, topic: str = "") -> str:
        return f"{cls.service}-{topic}.{cls.__name__}" if topic else f"{cls.service}.{cls.__name__}"

    @property
    def topic(self) -> str:
        """For a type of request that several services answer, which of them this one is for."""
        return ""


class Done(Message):
    """The answer to a request that needs none."""

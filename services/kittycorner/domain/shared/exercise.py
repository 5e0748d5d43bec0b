"""Something that a child can try and solve alone, and so that can be set as homework."""

from typing import Literal, Self

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message


class Exercise(Message):
    id: str = Field(examples=["challenge.only-move-1", "activity.fill-cat", "level.duo.3"])
    kind: Literal["challenge", "activity", "level"]
    name: str = Field(description="The id of the challenge or the activity, or the variant of a level.")
    level: int | None = Field(default=None, description="The computer's, which is to be beaten.")

    @classmethod
    def challenge(cls, name: str) -> Self:
        return cls(id=f"challenge.{name}", kind="challenge", name=name)

    @classmethod
    def activity(cls, name: str) -> Self:
        return cls(id=f"activity.{name}", kind="activity", name=name)

    @classmethod
    def beating(cls, variant: str, level: int) -> Self:
        return cls(id=f"level.{variant}.{level}", kind="level", name=variant, level=level)

    @classmethod
    def with_id(cls, exercise: str) -> Self:
        kind, name, *level = exercise.split(".")
        return cls.model_validate({"id": exercise, "kind": kind, "name": name, "level": level[0] if level else None})

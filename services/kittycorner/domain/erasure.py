"""The record that something was erased, so that restoring an older backup doesn't bring it back.

Each erasure is a log of one commit, which holds only random ids. It outlasts the logs of what was erased.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal, Self

from pydantic import Field

from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import erasures_of
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.core.message import Message


class RoomNamesErased(Message):
    type: Literal["room_names_erased"] = "room_names_erased"
    room: str
    teacher: str
    """The teacher's random id in this room. It tells the room from a later one with the same code."""
    count: int
    """How many times its names have been erased. A copy of the room with this count has only names typed since."""

    @property
    def subject(self) -> str:
        return f"{self.room}-{self.teacher}-{self.count}"


class ProfileErased(Message):
    type: Literal["profile_erased"] = "profile_erased"
    profile: str

    @property
    def subject(self) -> str:
        return self.profile


ErasureEvent = Annotated[RoomNamesErased | ProfileErased, Field(discriminator="type")]
ErasureCommit = Commit[ErasureEvent]


@dataclass(frozen=True)
class Erasure:
    event: ErasureEvent
    at: datetime

    @classmethod
    def of_names(cls, room: Room) -> Self | None:
        """The latest erasure of a room's names, if there was one."""
        if room.teacher is None or room.last_erased_at is None:
            return None
        return cls(RoomNamesErased(room=room.code, teacher=room.teacher, count=room.erasures), room.last_erased_at)

    @classmethod
    def parse(cls, data: bytes) -> Self:
        commit = ErasureCommit.model_validate_json(data)
        return cls(commit.events[0], commit.at)

    @property
    def log(self) -> LogId:
        return LogId("erasure", f"{erasures_of(self.at.date())}-{self.event.subject}")

    @property
    def data(self) -> bytes:
        return ErasureCommit(at=self.at, events=(self.event,)).model_dump_json().encode()

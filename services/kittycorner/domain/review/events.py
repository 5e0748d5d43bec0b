"""A review's log has one event, which is also its state.

It is stored, although it could be worked out again, because another processor or release would judge a little
differently, and a child should read tomorrow what they read today.
"""

from typing import Literal

from pydantic import Field

from kittycorner.domain.shared.reason import Reason
from kittycorner.eventsourcing.core.message import Message


class Remark(Message):
    move: int = Field(description="An index into the table's `moves`.")
    player_id: str
    played: tuple[str, ...]
    reason: Reason


class ReviewMoment(Remark):
    better: tuple[str, ...]
    loss: float = Field(description="What the computer thinks that it cost, in squares of Classic or their like.")


class Praise(Remark):
    merit: float = Field(description="Higher is better. It is only for comparing one with another.")


class GameReviewed(Message):
    type: Literal["game_reviewed"] = "game_reviewed"
    moments: tuple[ReviewMoment, ...]
    praise: tuple[Praise, ...]

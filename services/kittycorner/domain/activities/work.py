"""What a child hands in for an activity, and what is said of it."""

from typing import Literal

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import Cells

Mistake = Literal["wrong_size", "not_joined", "same", "same_turned", "same_flipped", "missorted", "stuck", "too_long"]


class Work(Message):
    """All that has been done so far, so that it can be judged by itself."""

    shapes: tuple[Cells, ...] = ()
    """Those that were drawn, or the pieces that were placed, in order."""
    groups: dict[str, int] = Field(default_factory=dict)
    """The group that each piece was sorted into."""

    @property
    def is_blank(self) -> bool:
        return not (self.shapes or self.groups)


class Likeness(Message):
    """A shape looks like an earlier one, once it is flipped from left to right or not, and then turned clockwise."""

    index: int
    flipped: bool
    degrees: int


class Verdict(Message):
    code: Literal["solved", "unfinished"] | Mistake
    done: int = Field(description="Shapes found, pieces placed or pieces rightly sorted.")
    of: int
    like: Likeness | None = Field(default=None, description="For a shape that was found already.")
    missorted: tuple[str, ...] = ()
    perimeter: int | None = Field(default=None, description="Of all the placed pieces, where that is what counts.")

    @property
    def solved(self) -> bool:
        return self.code == "solved"

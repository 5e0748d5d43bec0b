"""Why a move is good, as it is stored and sent. The browser words it."""

from typing import Self

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import reasons


class Reason(Message):
    code: reasons.ReasonCode
    cells: tuple[str, ...] = Field(description="The cells to mark.")
    colour: int = Field(description="Whose corners, space or piece it is about.")

    @classmethod
    def of(cls, found: reasons.Reason) -> Self:
        return cls(code=found.code, cells=found.cells, colour=found.colour)

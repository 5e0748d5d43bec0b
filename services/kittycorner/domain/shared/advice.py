"""What the computer service answers, beside playing its seats."""

from typing import Literal

from pydantic import Field

from kittycorner.domain.shared.reason import Reason
from kittycorner.domain.table.view import MoveView
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.request import Request

Waiting = Literal["starting", "queued"]


class Hint(Message):
    turn: int
    colour: int
    cells: tuple[str, ...]


class VerdictView(Message):
    index: int = Field(description="This is the position before `moves[index]`, or after them all.")
    values: tuple[float, ...] = Field(
        description="By seat, from 0 to 1: the share of the other seats that it should beat, with a tie as half."
    )
    loss: float = Field(description="How much of its value the mover's seat gave up with its move.")
    better: MoveView | None = Field(description="What to play instead, if the loss is more than noise.")
    reason: Reason | None = Field(description="What the better move does that the played one doesn't, if it is plain.")
    turning_point: bool


class Analysis(Message):
    verdicts: list[VerdictView] = Field(description="Those that are ready, in order. Ask again for the rest.")
    waiting: Waiting | None = Field(description="Why some are missing, if any are.")


class ComputerView(Message):
    waiting: Waiting | None = Field(
        description="Why the computer hasn't begun to think about its turn: it is warming up, or other games go first."
    )


class AskForHint(Request[Hint]):
    service = "computer"
    answer = Hint
    table: str
    turn: int
    player: str


class AskForOpeningHint(Request[Hint]):
    """For a practice game that isn't stored yet."""

    service = "computer"
    answer = Hint
    variant: str


class Analyse(Request[Analysis]):
    """The caller has checked the pieces and the moves."""

    service = "computer"
    answer = Analysis
    variant: str
    setup: tuple[MoveView, ...]
    first_colour: int
    moves: tuple[MoveView, ...]
    first: int
    count: int


class ReadComputer(Request[ComputerView]):
    service = "computer"
    answer = ComputerView
    table: str

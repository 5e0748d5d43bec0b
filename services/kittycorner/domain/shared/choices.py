"""What a colour can play in a position that is no table's, such as a question's."""

from functools import lru_cache

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import Position


class Choices(Message):
    colour: int
    pieces_left: tuple[str, ...]
    touch_points: tuple[str, ...]
    handles: dict[str, list[list[int]]] = Field(description="As in a table's placements.")


# A whole class asks for the same position at once.
@lru_cache(maxsize=64)
def choices_in(position: Position, colour: int) -> Choices:
    return Choices(
        colour=colour,
        pieces_left=position.pieces_left(colour),
        touch_points=position.touch_points(colour),
        handles=position.legal_handles(colour),
    )

"""A game as the editor holds it: a flat list of nodes, so that no depth of tree makes anything recurse."""

from typing import Annotated

from pydantic import BeforeValidator, FailFast, Field, model_validator

from kittycorner.domain.shared.points import Points
from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.api.bodies import Body, Colour, VariantId

MOST_NODES = 10_000
LONGEST_LINE = 1_000
MOST_PIECES = 400
"""In one list. A file may add pieces and remove them again in one node, so it is more than any board holds."""
MOST_PROPERTIES = 1_000
"""In one node."""

CellName = Annotated[str, Field(pattern="^[0-9A-Za-z:._-]{1,16}$")]
Cells = Annotated[list[CellName], Field(min_length=1, max_length=64), FailFast()]
PropertyName = Annotated[str, Field(pattern="^[A-Za-z0-9_]+$")]
PropertyValues = Annotated[list[str], Field(min_length=1), FailFast()]


def _with_few_keys(given: object) -> object:
    if isinstance(given, dict) and len(given) > MOST_PROPERTIES:
        raise ValueError(f"it has more than {MOST_PROPERTIES:,} names")
    return given


class LargeBody(Body):
    # Listing every fault in megabytes would take many seconds. So lists stop at their first, and objects are small.
    _is_small = model_validator(mode="before")(_with_few_keys)


class StudyPiece(LargeBody):
    colour: Colour
    cells: Cells


class StudyStep(LargeBody):
    """What one node does to the board, in this order."""

    added: list[StudyPiece] = Field(default=[], max_length=MOST_PIECES, fail_fast=True, description="Set-up pieces.")
    removed: list[Cells] = Field(
        default=[], max_length=MOST_PIECES, fail_fast=True, description="Whole pieces that set-up takes off."
    )
    to_play: Colour | None = None
    move: StudyPiece | None = None


class StudyNode(StudyStep):
    parent: int | None = Field(ge=0, description="The index of an earlier node. Only the first node has none.")
    properties: Annotated[dict[PropertyName, PropertyValues], BeforeValidator(_with_few_keys)] = Field(
        default={}, description="Comments, annotations and whatever else the file has, unescaped."
    )


class StudyGame(LargeBody):
    variant: VariantId
    names: list[str] = Field(default=[], max_length=4, description="By seat.")
    nodes: list[StudyNode] = Field(
        min_length=1,
        max_length=MOST_NODES,
        fail_fast=True,
        description="A node's first child in the list continues its main line.",
    )


class StudyLine(LargeBody):
    variant: VariantId
    steps: list[StudyStep] = Field(
        min_length=1, max_length=LONGEST_LINE, fail_fast=True, description="From the root down."
    )


class StudyHeading(Message):
    variant: str
    title: str
    names: list[str]
    moves: int = Field(description="In the main line.")


class StudyFile(Message):
    games: list[StudyHeading]
    game: StudyGame | None = Field(description="Null if the file has several games and none was asked for.")


class StudyPosition(Message):
    to_play: int | None = Field(description="Null when no colour can move.")
    seat_to_play: int | None
    points: list[Points] = Field(description="By seat.")
    pieces_left: list[tuple[str, ...]] = Field(description="By colour.")


class StudyPositions(Message):
    seats: list[tuple[int, ...]] = Field(description="The colours of each seat.")
    positions: list[StudyPosition] = Field(description="The position after each step.")


class StudyPlacements(Message):
    """The legal moves of the colour to play, in the same compact form as a table's."""

    touch_points: tuple[str, ...]
    handles: dict[str, list[list[int]]]

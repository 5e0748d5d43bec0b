"""All that a browser needs to draw a variant, so that it holds no rules of its own."""

from functools import cache
from typing import Literal

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message
from kittycorner_engine import Piece, Variant, drawing
from kittycorner_engine.pictures.drawing import Tile, tile_of
from kittycorner_engine.rules.conditions import ContactRule
from kittycorner_engine.rules.contact import CornersOnly, LinesMeet, SidesTouch
from kittycorner_engine.teaching.puzzle import Anywhere

Contact = Literal["corner", "line", "side", "none"]

CONTACTS: dict[type[ContactRule], Contact] = {
    CornersOnly: "corner",
    LinesMeet: "line",
    SidesTouch: "side",
    Anywhere: "none",
}


class OrientationView(Message):
    cells: list[tuple[int, int, int]] = Field(
        description="Each is [dx, dy, kind]. The first is the handle, [0, 0, kind], and goes on any cell of its kind."
    )
    turn: int = Field(description="The orientation after one clockwise turn.")
    flip: int = Field(description="The orientation after a left-right mirror.")


class PieceView(Message):
    name: str
    size: int = Field(description="In cells.")
    count: int
    free: bool = Field(description="It needs no contact, and goes anywhere outside the centre.")
    orientations: list[OrientationView]


class VariantView(Message):
    """Cell (x, y) is the polygon `shapes[kind]`, moved to (x * step_x, y * step_y). y goes up."""

    id: str
    tile: Tile = Field(description="What players see and count.")
    cells_per_tile: int
    contact: Contact = Field(description="How a piece touches its own colour. For choosing words, not for judging.")
    free_pieces_first: int = Field(description="How many free pieces each colour has to begin with.")
    width: float
    height: float
    step_x: float
    step_y: float
    shapes: list[list[tuple[float, float]]]
    cells: list[tuple[str, int, int, int]] = Field(description="Each is [name, x, y, kind].")
    centre: list[str] = Field(description="The cells that are closed to free pieces.")
    colours: list[str] = Field(description="The names of colours 1, 2 and so on.")
    starts: list[list[str]] = Field(description="The start cells of each colour.")
    pieces: list[PieceView]


@cache
def view_variant(variant: Variant) -> VariantView:
    drawn, contact = drawing(variant), variant.contact
    tile, cells_per_tile = tile_of(variant)
    return VariantView(
        id=variant.id,
        tile=tile,
        cells_per_tile=cells_per_tile,
        contact=CONTACTS[type(contact)],
        free_pieces_first=contact.opening_singles if isinstance(contact, SidesTouch) else 0,
        width=drawn.width,
        height=drawn.height,
        step_x=drawn.step_x,
        step_y=drawn.step_y,
        shapes=[list(shape) for shape in drawn.shapes],
        cells=[(cell.name, cell.x, cell.y, cell.kind) for cell in drawn.cells],
        centre=list(drawn.centre),
        colours=list(variant.colours),
        starts=[list(variant.starts(colour)) for colour in range(1, len(variant.colours) + 1)],
        pieces=[_view_piece(piece, contact) for piece in variant.pieces],
    )


def _view_piece(piece: Piece, contact: ContactRule) -> PieceView:
    orientations = [OrientationView.model_validate(each, from_attributes=True) for each in piece.orientations]
    return PieceView(
        name=piece.name, size=piece.size, count=piece.count, free=contact.is_free(piece), orientations=orientations
    )

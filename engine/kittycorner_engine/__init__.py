"""The rules of the Blokus family of games, in pure Python.

Colours are ints from 1, seats are ints from 0, and cells are names such as "a20".
Game files are in `sgf`, the text protocol in `gtp`, and computer players in `search`.
"""

from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.handles import Handles
from kittycorner_engine.pictures.drawing import Drawing, DrawnCell, DrawnPiece, drawing
from kittycorner_engine.pictures.svg import position_svg
from kittycorner_engine.pictures.text import board_text
from kittycorner_engine.pieces import Orientation, Piece
from kittycorner_engine.position import Move, Position
from kittycorner_engine.rules.faults import Fault, IllegalMove
from kittycorner_engine.variant import Variant
from kittycorner_engine.variants import VARIANTS, variant_for

__all__ = [
    "VARIANTS",
    "Cells",
    "Drawing",
    "DrawnCell",
    "DrawnPiece",
    "Fault",
    "Handles",
    "IllegalMove",
    "Move",
    "Orientation",
    "Piece",
    "Position",
    "Variant",
    "board_text",
    "drawing",
    "position_svg",
    "variant_for",
]

"""A position as plain text."""

from kittycorner_engine.geometry.cube_board import CubeBoard
from kittycorner_engine.geometry.names import column_name
from kittycorner_engine.pictures.cube_text import cube_text
from kittycorner_engine.pictures.drawing import drawing
from kittycorner_engine.position import Position

_WIDEST_SPACED_BOARD = 36


def board_text(position: Position) -> str:
    """A piece shows its colour's initial, a start that is still needed `+`, and an empty centre cell `:`."""
    variant, board = position.variant, position.variant.board
    if isinstance(board, CubeBoard):
        return cube_text(position, board)
    marks = dict.fromkeys(board.centre, ":")
    for colour in set(range(1, len(variant.colours) + 1)) - {move.colour for move in position.moves}:
        marks.update(dict.fromkeys(position.starts(colour), "+"))
    for move in position.moves:
        marks.update(dict.fromkeys(move.cells, variant.colours[move.colour - 1][0].upper()))

    rows = [[" "] * board.width for _ in range(board.height)]
    for cell in drawing(variant).cells:
        rows[cell.y][cell.x] = marks.get(cell.name, board.grid.glyphs[cell.kind])
    gap = " " if board.width <= _WIDEST_SPACED_BOARD else ""
    lines = [f"{y + 1:2} {gap.join(rows[y])}" for y in reversed(range(board.height))]
    # Two-letter columns are read downwards.
    columns = [column_name(x).ljust(2) for x in range(board.width)]
    lines += [f"   {gap.join(letters)}" for letters in zip(*columns, strict=True)]
    return "\n".join(line.rstrip() for line in lines).rstrip()

"""A position of Blokus 3D as plain text."""

from collections.abc import Callable

from kittycorner_engine.geometry.cube_board import CubeBoard
from kittycorner_engine.geometry.names import column_name
from kittycorner_engine.position import Position

_PLANS_IN_A_ROW = 4


def cube_text(position: Position, board: CubeBoard) -> str:
    """A floor plan of each level, and then the view from above. A cube shows its colour's initial."""
    initials = [name[0].upper() for name in position.variant.colours]
    marks = {board.cubes[cell]: initials[move.colour - 1] for move in position.moves for cell in move.cells}
    tops = {(x, y): mark for (x, y, _), mark in sorted(marks.items())}

    def level(z: int) -> list[str]:
        return _plan(board, f"level {z + 1}", lambda x, y: marks.get((x, y, z), ".") if z < board.limits[y][x] else " ")

    above = _plan(board, "from above", lambda x, y: tops.get((x, y), ".") if board.limits[y][x] else " ")
    plans = [*map(level, range(board.levels)), above]
    return "\n\n".join(_side_by_side(plans[at : at + _PLANS_IN_A_ROW]) for at in range(0, len(plans), _PLANS_IN_A_ROW))


def _plan(board: CubeBoard, title: str, mark: Callable[[int, int], str]) -> list[str]:
    columns = range(len(board.limits[0]))
    rows = [f"{y + 1} " + " ".join(mark(x, y) for x in columns) for y in reversed(range(len(board.limits)))]
    return [f"  {title}", *rows, "  " + " ".join(map(column_name, columns))]


def _side_by_side(plans: list[list[str]]) -> str:
    width = max(len(line) for plan in plans for line in plan)
    return "\n".join("   ".join(line.ljust(width) for line in lines).rstrip() for lines in zip(*plans, strict=True))

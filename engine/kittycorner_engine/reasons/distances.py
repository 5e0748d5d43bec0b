"""How far apart things are on a board of any shape."""

from collections.abc import Iterable, Mapping
from functools import cache
from math import dist
from statistics import fmean

from kittycorner_engine.geometry.board import Board
from kittycorner_engine.geometry.names import Cells


@cache
def from_middle(board: Board) -> Mapping[str, float]:
    """Each cell's distance from the middle of the board, as a share of the board's width."""
    outlines = {name: board.grid.outline(board.point_at(bit)) for bit, name in board.names.items()}
    centres = {name: tuple(map(fmean, zip(*outline, strict=True))) for name, outline in outlines.items()}
    xs, ys = zip(*centres.values(), strict=True)
    middle, width = (fmean(xs), fmean(ys)), max(xs) - min(xs)
    return {name: round(dist(centre, middle) / width, 6) for name, centre in centres.items()}


def middle_of(board: Board) -> Cells:
    distances = from_middle(board)
    least = min(distances.values())
    return tuple(name for name, distance in distances.items() if distance == least)


def beside(board: Board, cells: Iterable[str]) -> set[str]:
    """The cells that one piece could cover together with one of these, with nothing in between."""
    neighbours = _neighbours(board)
    return {near for cell in cells for near in neighbours[cell]}


def within_a_walk(board: Board, starts: Iterable[str], taken: set[str], steps: int) -> set[str]:
    """The cells that this many steps lead to, over empty cells only."""
    seen = front = set(starts)
    for _ in range(steps):
        front = beside(board, front) - seen - taken
        seen = seen | front
    return seen


@cache
def _neighbours(board: Board) -> Mapping[str, tuple[str, ...]]:
    names = {board.point_at(bit): name for bit, name in board.names.items()}
    # Lines have no edges, and join at their ends.
    around = {point: board.grid.edge_neighbours(point) or board.grid.corner_neighbours(point) for point in names}
    return {name: tuple(names[near] for near in around[point] if near in names) for point, name in names.items()}

"""A board of Blokus 3D: a footprint, with a height limit for each column."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from kittycorner_engine.geometry.board import Board
from kittycorner_engine.geometry.cubes import ROWS_PER_LEVEL, Cube, Cubes, folded, underside, unfolded
from kittycorner_engine.geometry.names import Point


@dataclass(frozen=True)
class CubeBoard(Board):
    limits: tuple[tuple[int, ...], ...] = ()
    """By row and then column: how many cubes high it may be built. 0 is outside the footprint."""

    @cached_property
    def levels(self) -> int:
        return max(map(max, self.limits))

    @cached_property
    def columns(self) -> dict[Point, int]:
        """The footprint, row by row, with each column's limit."""
        return {(x, y): limit for y, row in enumerate(self.limits) for x, limit in enumerate(row) if limit}

    @cached_property
    def points(self) -> tuple[Point, ...]:
        cubes = ((x, y, z) for z in range(self.levels) for (x, y), limit in self.columns.items() if z < limit)
        return tuple(point for cell in map(unfolded, cubes) for point in (cell, underside(cell)))

    @cached_property
    def cubes(self) -> dict[str, Cube]:
        """Where each cell is in space, in canonical order."""
        return {name: folded(self.point_at(bit)) for bit, name in self.names.items()}

    @cached_property
    def level_bits(self) -> int:
        """A mask that is shifted by this much moves up one level."""
        return ROWS_PER_LEVEL * self.stride

    @cached_property
    def base(self) -> int:
        return self.mask & (1 << self.level_bits) - 1

    def supported(self, cubes: int) -> int:
        """The cells that have the base or one of these cubes right under them."""
        return (self.base | cubes << self.level_bits) & self.mask

    def beside(self, cubes: int) -> int:
        """The cells that share a face with one of these cubes."""
        near = 0
        for shift in (2, self.stride, self.level_bits):
            near |= cubes << shift | cubes >> shift
        return near & self.mask

    def seen_from_above(self, cubes: int) -> int:
        hidden = 0
        for level in range(1, self.levels):
            hidden |= cubes >> level * self.level_bits
        return cubes & ~hidden


def tower(height: int) -> CubeBoard:
    return _built(5, 4, lambda x, y: height)


def wall(height: int) -> CubeBoard:
    return _built(8, 8, lambda x, y: height if x < 3 or y >= 5 else 0)


def steps(height: int) -> CubeBoard:
    return _built(8, 8, lambda x, y: min(y + 1, height) if min(x, 7 - x) >= y // 2 else 0)


def pyramid() -> CubeBoard:
    return _built(8, 8, lambda x, y: 1 + min(x, y, 7 - x, 7 - y))


def _built(width: int, depth: int, limit: Callable[[int, int], int]) -> CubeBoard:
    limits = tuple(tuple(limit(x, y) for x in range(width)) for y in range(depth))
    return CubeBoard(Cubes(), 2 * width, ROWS_PER_LEVEL * max(map(max, limits)), limits=limits)

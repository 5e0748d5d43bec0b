"""A board: the part of a grid that is played on, with one bit of an int for each point."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from kittycorner_engine.geometry.grid import REACH, Grid
from kittycorner_engine.geometry.names import Cells, Point


def bits_in(mask: int) -> Iterator[int]:
    """The positions of the set bits, lowest first."""
    positions = []
    while mask:
        positions.append(highest := mask.bit_length() - 1)
        mask ^= 1 << highest
    return reversed(positions)


@dataclass(frozen=True)
class Board:
    """A rectangle with its corners cut off: the outer rows by `indent` cells, each further row by `taper` fewer."""

    grid: Grid
    width: int
    height: int
    indent: int = 0
    taper: int = 0
    starts: tuple[Cells, ...] = ()
    """Start cells by colour. A single entry is shared by all colours."""
    centre: Cells = ()

    @cached_property
    def stride(self) -> int:
        """Bits in a row: whole bytes, with enough to spare that a shifted piece cannot wrap into the next row."""
        return (self.width + REACH + 7) // 8 * 8

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """Every point inside the rim, including those between cells."""
        margins = (max(0, self.indent - self.taper * min(y, self.height - 1 - y)) for y in range(self.height))
        return tuple((x, y) for y, margin in enumerate(margins) for x in range(margin, self.width - margin))

    @cached_property
    def names(self) -> dict[int, str]:
        """The cells' names by bit, in canonical order."""
        grid = self.grid
        return {self.bit_at(point): grid.name_of(point) for point in self.points if grid.kind(point) is not None}

    @cached_property
    def cells(self) -> Cells:
        return tuple(self.names.values())

    @cached_property
    def indexes(self) -> dict[int, int]:
        """By bit, each cell's place in `cells`."""
        return {bit: index for index, bit in enumerate(self.names)}

    @cached_property
    def masks(self) -> dict[str, int]:
        """Each cell's own mask, by its canonical name."""
        return {name: 1 << bit for bit, name in self.names.items()}

    @cached_property
    def mask(self) -> int:
        return sum(1 << bit for bit in self.names)

    @cached_property
    def centre_mask(self) -> int:
        return self.mask_of(self.centre)

    @cached_property
    def _bits(self) -> dict[str, int]:
        return {name: bit for bit, name in self.names.items()}

    def bit_at(self, point: Point) -> int:
        return point[1] * self.stride + point[0]

    def point_at(self, bit: int) -> Point:
        y, x = divmod(bit, self.stride)
        return x, y

    def bit_of(self, name: str) -> int | None:
        """The bit of a cell, however its name is spelled. None if it is not on this board."""
        bit = self._bits.get(name)
        if bit is None and (point := self.grid.point_of(name)):
            return self._bits.get(self.grid.name_of(point))
        return bit

    def mask_of(self, cells: Iterable[str]) -> int:
        mask = 0
        for name in cells:
            bit = self.bit_of(name)
            if bit is None:
                raise ValueError(f"{name[:20]!r} is not on the board")
            mask |= 1 << bit
        return mask

    def cells_in(self, mask: int) -> Cells:
        return tuple(map(self.names.__getitem__, bits_in(mask & self.mask)))

    def normalise(self, cells: Iterable[str]) -> Cells:
        """Canonical names in canonical order. Raises ValueError for a name that is not on the board."""
        return self.cells_in(self.mask_of(cells))

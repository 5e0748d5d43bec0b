"""Some cubes as a solid: its surface, corners and symmetries."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations, product

from kittycorner_engine.geometry.cubes import Cube

_AXES = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
_BLOCK = tuple(product((0, 1), repeat=3))

Matrix = tuple[tuple[int, ...], ...]

_MOTIONS: list[Matrix] = [
    tuple(tuple(sign * each for each in axis) for axis, sign in zip(axes, signs, strict=True))
    for axes in permutations(_AXES)
    for signs in product((1, -1), repeat=3)
]
"""The 48 symmetries of a cube."""


@dataclass(frozen=True)
class Solid:
    cubes: frozenset[Cube]

    @property
    def surface(self) -> int:
        """The cubes' faces that have nothing beyond them."""
        joins = sum(_plus(cube, axis) in self.cubes for cube in self.cubes for axis in _AXES)
        return 6 * len(self.cubes) - 2 * joins

    @property
    def corners(self) -> int:
        """The points at which the solid changes along all three axes. Anywhere else, an edge or a face runs on."""
        blocks = {_plus(cube, offset, -1) for cube in self.cubes for offset in _BLOCK}
        return sum(all(self._changes_along(axis, block) for axis in range(3)) for block in blocks)

    @property
    def mirror_planes(self) -> int:
        # Of the motions that mirror, only the reflections in a plane have a trace of 1.
        return sum(_determinant(motion) < 0 and _trace(motion) == 1 for motion in self._symmetries)

    @property
    def turning_order(self) -> int:
        """How many turns in space leave it looking the same, counting no turn at all."""
        return sum(_determinant(motion) > 0 for motion in self._symmetries)

    @property
    def _symmetries(self) -> list[Matrix]:
        look = _at_origin(self.cubes)
        return [motion for motion in _MOTIONS if _at_origin(_moved(cube, motion) for cube in self.cubes) == look]

    def _changes_along(self, axis: int, block: Cube) -> bool:
        near = [_plus(block, offset) for offset in _BLOCK if not offset[axis]]
        return any((cube in self.cubes) != (_plus(cube, _AXES[axis]) in self.cubes) for cube in near)


def _plus(cube: Cube, step: tuple[int, ...], times: int = 1) -> Cube:
    return cube[0] + times * step[0], cube[1] + times * step[1], cube[2] + times * step[2]


def _moved(cube: Cube, motion: Matrix) -> Cube:
    x, y, z = (sum(weight * value for weight, value in zip(row, cube, strict=True)) for row in motion)
    return x, y, z


def _at_origin(cubes: Iterable[Cube]) -> list[Cube]:
    ordered = sorted(cubes)
    return [_plus(cube, ordered[0], -1) for cube in ordered]


def _trace(motion: Matrix) -> int:
    return sum(row[index] for index, row in enumerate(motion))


def _determinant(motion: Matrix) -> int:
    (a, b, c), (d, e, f), (g, h, i) = motion
    return a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)

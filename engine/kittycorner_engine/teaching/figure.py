"""Some cells of a flat grid as a figure of plane geometry: its area, outline, corners and symmetries."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import atan2, cos, degrees, dist, radians, sin
from statistics import fmean

from kittycorner_engine.geometry.grid import Grid, Polygon
from kittycorner_engine.geometry.names import Point

Place = tuple[float, float]
"""In true proportions, with y going up."""
Edge = tuple[Place, Place]
Look = frozenset[frozenset[Place]]
"""Each cell's corners, rounded so that equal figures compare equal."""

HALF_TURN, FULL_TURN = 180, 360


@dataclass(frozen=True)
class Motion:
    """A flip from left to right, if any, and then a clockwise turn."""

    flipped: bool = False
    degrees: int = 0

    def of(self, place: Place) -> Place:
        x, y = (-place[0] if self.flipped else place[0]), place[1]
        angle = radians(self.degrees)
        return x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle)


@dataclass(frozen=True)
class Figure:
    """Every place is measured from the figure's centre, about which all its symmetries turn or flip it."""

    grid: Grid
    cells: frozenset[Point]

    @classmethod
    def of(cls, grid: Grid, cells: Iterable[Point]) -> "Figure":
        return cls(grid, frozenset(cells))

    @property
    def polygons(self) -> list[Polygon]:
        """For drawing, row by row from the top."""
        return [tuple(map(self._centred, self.grid.outline(cell))) for cell in self._in_reading_order]

    @cached_property
    def is_joined(self) -> bool:
        """Whether every cell can be reached from every other across whole sides."""
        reached = sorted(self.cells)[:1]
        for cell in reached:
            reached += [near for near in self.grid.edge_neighbours(cell) if near in self.cells and near not in reached]
        return len(reached) == len(self.cells)

    @cached_property
    def outline(self) -> list[Edge]:
        """The cells' sides that have nothing beyond them, each following on from the last where that is possible."""
        sides = [side for corners in self._corners_by_cell for side in pairwise((*corners, corners[0]))]
        uses = Counter(map(frozenset, sides))
        left = [side for side in sides if uses[frozenset(side)] == 1]
        walk: list[Edge] = []
        while left:
            end = walk[-1][1] if walk else None
            side = next((side for side in left if end in side), left[0])
            left.remove(side)
            walk.append((side[1], side[0]) if side[1] == end else side)
        return walk

    @property
    def perimeter(self) -> float:
        return round(sum(dist(*edge) for edge in self.outline), 6)

    @property
    def outer_corners(self) -> list[Place]:
        return [place for place, angle in self._angles.items() if angle < HALF_TURN]

    @property
    def inner_corners(self) -> list[Place]:
        return [place for place, angle in self._angles.items() if HALF_TURN < angle < FULL_TURN]

    @property
    def mirror_lines(self) -> list[float]:
        """Each passes through the centre, and leans this many degrees clockwise from upright."""
        return [motion.degrees / 2 for motion in self._symmetries if motion.flipped]

    @property
    def turning_order(self) -> int:
        """How many times it fits its own outline in one full turn."""
        return sum(not motion.flipped for motion in self._symmetries)

    @property
    def orientations(self) -> list[Motion]:
        """The simplest motion to each way that it can lie on its grid."""
        return list(self._looks.values())

    def motion_onto(self, other: "Figure") -> Motion | None:
        """The simplest motion that makes it look like the other. None unless the two are congruent."""
        return self._looks.get(next(iter(other._looks)))

    @cached_property
    def _looks(self) -> dict[Look, Motion]:
        """Each way that it can look, starting with how it looks now."""
        simplest: dict[Look, Motion] = {}
        for motion in self._motions:
            simplest.setdefault(self._look(motion), motion)
        return simplest

    @cached_property
    def _motions(self) -> list[Motion]:
        """Those that map the grid onto itself, turns first."""
        vertex = self.grid.vertices(min(self.cells))
        turned, turns = tuple(map(self.grid.turn_vertex, vertex)), 1
        while turned != vertex:
            turned, turns = tuple(map(self.grid.turn_vertex, turned)), turns + 1
        return [
            Motion(flipped, angle) for flipped in (False, True) for angle in range(0, FULL_TURN, FULL_TURN // turns)
        ]

    @cached_property
    def _symmetries(self) -> list[Motion]:
        return [motion for motion in self._motions if self._look(motion) == self._look(Motion())]

    def _look(self, motion: Motion) -> Look:
        moved = (frozenset(_rounded(motion.of(place), 4) for place in cell) for cell in self._corners_by_cell)
        return frozenset(moved)

    @cached_property
    def _angles(self) -> dict[Place, int]:
        """The angle that the figure fills at each vertex, in the order of the outline."""
        filled = {start: 0.0 for start, _ in self.outline}
        for corners in self._corners_by_cell:
            for index, corner in enumerate(corners):
                if corner in filled:
                    one, other = (_bearing(corner, corners[(index + step) % len(corners)]) for step in (-1, 1))
                    filled[corner] += HALF_TURN - abs(HALF_TURN - abs(one - other))
        return {place: round(angle) for place, angle in filled.items()}

    @cached_property
    def _in_reading_order(self) -> list[Point]:
        return sorted(self.cells, key=lambda cell: (-cell[1], cell[0]))

    @cached_property
    def _corners_by_cell(self) -> list[tuple[Place, ...]]:
        across, up = self.grid.vertex_unit
        by_cell = map(self.grid.vertices, self._in_reading_order)
        return [tuple(self._centred((u * across, v * up), drawn=False) for u, v in cell) for cell in by_cell]

    def _centred(self, place: Place, drawn: bool = True) -> Place:
        x, y = self._drawn_centre if drawn else self._centre
        return _rounded((place[0] - x, place[1] - y), 9)

    @cached_property
    def _centre(self) -> Place:
        (u, v), (across, up) = _mean(map(self.grid.vertices, self.cells)), self.grid.vertex_unit
        return u * across, v * up

    @cached_property
    def _drawn_centre(self) -> Place:
        """A grid may draw its cells a little away from their vertices."""
        return _mean(map(self.grid.outline, self.cells))


def _mean(polygons: Iterable[Iterable[Place]]) -> Place:
    xs, ys = zip(*(place for polygon in polygons for place in polygon), strict=True)
    return fmean(xs), fmean(ys)


def _rounded(place: Place, digits: int) -> Place:
    return round(place[0], digits) + 0.0, round(place[1], digits) + 0.0


def _bearing(start: Place, end: Place) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))

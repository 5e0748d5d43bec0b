"""Blokus 3D as plainly as it can be written, with sets of (x, y, z). It shares no code or data with the engine."""

from functools import cache
from itertools import permutations, product
from math import prod

SKETCHES = (
    "I2 000 100 | I3 000 100 200 | V3 000 100 010 | I4 000 100 200 300 | O 000 100 010 110 | T 000 100 200 110 | "
    "L 000 100 200 010 | S 000 100 110 210 | tripod 000 100 010 001 | screwA 000 100 110 111 | screwB 000 010 110 111"
)
FACES = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))


def normalised(cubes):
    least = [min(cube[axis] for cube in cubes) for axis in range(3)]
    return frozenset(tuple(cube[axis] - least[axis] for axis in range(3)) for cube in cubes)


def rotations(cubes):
    """Every signed permutation of the axes that is not a mirror."""
    for axes, signs in product(permutations(range(3)), product((1, -1), repeat=3)):
        swaps = sum(axes[first] > axes[second] for first, second in ((0, 1), (0, 2), (1, 2)))
        if prod(signs) == (-1) ** swaps:
            yield normalised([[sign * cube[axis] for axis, sign in zip(axes, signs, strict=True)] for cube in cubes])


PIECE_WITH_SHAPE = {
    shape: name
    for name, *cubes in map(str.split, SKETCHES.split("|"))
    for shape in rotations([tuple(map(int, cube)) for cube in cubes])
}


@cache
def piece_on(cubes):
    return PIECE_WITH_SHAPE.get(normalised(cubes))


def limits(board, players):
    square = list(product(range(8), repeat=2))
    if board == "tower":
        return dict.fromkeys(product(range(5), range(4)), 2 * players)
    if board == "wall":
        return {(x, y): players for x, y in square if x in (0, 1, 2) or y in (5, 6, 7)}
    if board == "steps":
        cap, widths = {2: 4, 3: 5, 4: 8}[players], (8, 8, 6, 6, 4, 4, 2, 2)
        return {(x, y): min(y + 1, cap) for x, y in square if abs(x - 3.5) < widths[y] / 2}
    return {(x, y): 4 - int(max(abs(x - 3.5), abs(y - 3.5))) for x, y in square}


def name_of(cube):
    return f"{'abcdefgh'[cube[0]]}{cube[1] + 1}.{cube[2] + 1}"


def touch(these, those):
    return any((x + dx, y + dy, z + dz) in those for x, y, z in these for dx, dy, dz in FACES)


class Game:
    def __init__(self, variant_id):
        _, board, players = variant_id.split("_")
        self.limits = limits(board, int(players))
        self.space = {(x, y, z) for (x, y), limit in self.limits.items() for z in range(limit)}
        self.over_the_base = [
            (shape, left, front)
            for shape, left, front in product(PIECE_WITH_SHAPE, range(8), range(8))
            if all((left + x, front + y) in self.limits for x, y, _ in shape)
        ]
        self.owners = {}
        self.used = {colour: set() for colour in range(1, int(players) + 1)}
        self.cubes = {colour: set() for colour in self.used}
        self.out = set()

    def play(self, colour, cubes):
        self.owners.update(dict.fromkeys(cubes, colour))
        self.cubes[colour] |= cubes
        self.used[colour].add(piece_on(cubes))

    def fault(self, colour, cubes):
        piece = piece_on(cubes)
        if colour in self.out:
            return "colour_out"
        if not cubes <= self.space:
            return "off_board"
        if piece is None:
            return "not_a_piece"
        if piece in self.used[colour]:
            return "piece_used"
        if cubes & self.owners.keys():
            return "occupied"
        if any(z > 0 and (x, y, z - 1) not in cubes and (x, y, z - 1) not in self.owners for x, y, z in cubes):
            return "leaves_a_hollow"
        if self.used[colour]:
            return None if touch(cubes, self.cubes[colour]) else "no_own_face"
        if all(z > 0 for _, _, z in cubes):
            return "misses_base"
        return "touches_nothing" if self.owners and not touch(cubes, self.owners) else None

    def dropped(self):
        """Every shape, lowered over every column until it meets the base or a cube."""
        heights = dict.fromkeys(self.limits, 0) | {(x, y): z + 1 for x, y, z in sorted(self.owners)}
        for shape, left, front in self.over_the_base:
            bottom = max(heights[left + x, front + y] - z for x, y, z in shape)
            yield frozenset((left + x, front + y, bottom + z) for x, y, z in shape)

    def points(self, colour):
        tops = {(x, y): owner for (x, y, _), owner in sorted(self.owners.items())}
        return list(tops.values()).count(colour) - (11 - len(self.used[colour]))

"""A solver for the activities. It shares no geometry with the engine: a shape here is a set of (x, y)."""

from collections.abc import Iterator
from itertools import product

Shape = frozenset[tuple[int, int]]

STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def at_origin(cells) -> Shape:
    left, low = (min(axis) for axis in zip(*cells, strict=True))
    return frozenset((x - left, y - low) for x, y in cells)


def turns(shape) -> list[Shape]:
    found = [at_origin(shape)]
    for _ in range(3):
        found.append(at_origin([(y, -x) for x, y in found[-1]]))
    return found


def mirrored(shape) -> list[Shape]:
    return turns([(-x, y) for x, y in shape])


def every_shape(squares: int) -> list[Shape]:
    """One of each polyomino, grown a square at a time."""
    shapes = {frozenset({(0, 0)})}
    for _ in range(squares - 1):
        grown = (shape | {(x + dx, y + dy)} for shape in shapes for x, y in shape for dx, dy in STEPS)
        size = len(next(iter(shapes))) + 1
        shapes = {min(turns(shape) + mirrored(shape), key=sorted) for shape in grown if len(shape) == size}
    return sorted(shapes, key=sorted)


def perimeter(cells) -> int:
    return sum((x + dx, y + dy) not in cells for x, y in cells for dx, dy in STEPS)


def placements(piece, space: Shape) -> list[Shape]:
    ways = sorted(set(turns(piece) + mirrored(piece)), key=sorted)
    width, height = (max(axis) + 1 for axis in zip(*space, strict=True))
    moved = (
        frozenset((x + dx, y + dy) for x, y in way) for way in ways for dx, dy in product(range(width), range(height))
    )
    return [cells for cells in moved if cells <= space]


def packings(pieces, space: Shape) -> Iterator[list[Shape]]:
    """Every way to lay all the pieces in the space without overlap."""

    def lay(choices: list[list[Shape]]) -> Iterator[list[Shape]]:
        if not choices:
            yield []
            return
        first, *rest = sorted(choices, key=len)
        for cells in first:
            for others in lay([[other for other in each if cells.isdisjoint(other)] for each in rest]):
                yield [cells, *others]

    return lay([placements(piece, space) for piece in pieces])


def tightest(pieces) -> tuple[int, list[Shape]]:
    """The smallest perimeter, and a packing that has it.

    A joined shape's perimeter is at least that of the box round it. So boxes are tried from the smallest perimeter up,
    until theirs is no less than the best that was found.
    """
    area, best, half = sum(map(len, pieces)), None, 2
    while best is None or 2 * half < best[0]:
        for width in range(1, half // 2 + 1):
            if width * (half - width) >= area:
                for packing in packings(pieces, frozenset(product(range(width), range(half - width)))):
                    length = perimeter(frozenset().union(*packing))
                    best = (length, packing) if best is None or length < best[0] else best
        half += 1
    return best


def named(cells) -> tuple[str, ...]:
    return tuple(f"{'abcdefgh'[x]}{y + 1}" for x, y in sorted(cells))

"""All the legal moves of one colour, in the form in which they were found."""

from dataclasses import dataclass
from itertools import compress

from kittycorner_engine.anchors import Fan
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.stamps import Stamp

Found = tuple[int, Fan, int]
"""An anchor's open points, its fan, and a mask of the fan's legal ways."""

_DIGITS_AS_FLAGS = bytes.maketrans(b"0b", bytes(2))


def flags_of(mask: int) -> bytes:
    """A byte for each bit, lowest first, that is zero unless the bit is set. `compress` picks by it with no loop."""
    return bin(mask).encode().translate(_DIGITS_AS_FLAGS)[::-1]


@dataclass(slots=True, eq=False)
class Group:
    """The moves of the pieces that have the same conditions to meet. Only Callisto has more than one group."""

    space: int
    """The points that a piece may use."""
    covers: list[int]
    """The masks that it has to cover a point of. The last one's points are the anchors."""
    contacts: int
    """The points of those masks that count as places to grow from."""
    found: dict[int, Found]
    """By anchor."""


@dataclass(slots=True, eq=False)
class MoveSet:
    """Treated as immutable. No move is in it twice."""

    taken: int
    hand: int
    groups: list[Group]

    def __bool__(self) -> bool:
        for group in self.groups:
            for _, _, ways in group.found.values():
                if ways:
                    return True
        return False

    def cells(self) -> list[Cells]:
        moves: list[Cells] = []
        for group in self.groups:
            for anchor, (_, fan, ways) in group.found.items():
                if ways:
                    moves += compress(fan.cells.get(anchor) or fan.cells_at(anchor), flags_of(ways))
        return moves

    def stamps(self) -> list[tuple[Stamp, int]]:
        """Each move's stamp and handle. What a seed makes the computer play depends on their order."""
        return [
            (stamp, anchor - offset)
            for group in self.groups
            for anchor, (_, fan, ways) in group.found.items()
            for stamp, offset in compress(fan.ways, flags_of(ways))
        ]


NO_MOVES = MoveSet(0, 0, [])

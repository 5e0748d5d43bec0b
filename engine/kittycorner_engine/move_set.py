"""All the legal moves of one colour, in the form in which they were found."""

from dataclasses import dataclass
from itertools import compress

from kittycorner_engine.anchors import Fan
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.rules.conditions import Territory
from kittycorner_engine.stamps import Stamp

Found = tuple[int, Fan, int, int]
"""An anchor, its fan, the open points that it was sifted by, and a mask of its legal ways. There is at least one."""

_DIGITS_AS_FLAGS = bytes.maketrans(b"0b", bytes(2))


def flags_of(mask: int) -> bytes:
    """A byte for each bit, lowest first, that is zero unless the bit is set. `compress` picks by it with no loop."""
    return bin(mask).encode().translate(_DIGITS_AS_FLAGS)[::-1]


@dataclass(slots=True, eq=False)
class Demands:
    """A colour's conditions, boiled down."""

    allowed: int
    """The points that a piece may use, unless they are taken."""
    covers: list[int]
    """The masks that it has to cover a point of. The last one's points are the anchors."""
    contacts: int
    """The points of those masks that count as places to grow from."""

    def are_met_by(self, footprint: int, taken: int) -> bool:
        return (
            footprint & self.allowed == footprint and not footprint & taken and all(map(footprint.__and__, self.covers))
        )


@dataclass(slots=True, eq=False)
class MoveSet:
    """Treated as immutable. No move is in it twice."""

    taken: int
    reserved: int
    own: Territory
    """These three are those of the layout that it was found in."""
    hand: int
    demands: dict[bool, Demands]
    """By whether a piece is free, as Callisto's single squares are."""
    found: list[Found]

    def cells(self) -> list[Cells]:
        moves: list[Cells] = []
        for anchor, fan, _, ways in self.found:
            moves += compress(fan.cells.get(anchor) or fan.cells_at(anchor), flags_of(ways))
        return moves

    def stamps(self) -> list[tuple[Stamp, int]]:
        """Each move's stamp and handle. What a seed makes the computer play depends on their order."""
        return [
            (stamp, anchor - offset)
            for anchor, fan, _, ways in self.found
            for stamp, offset in compress(fan.ways, flags_of(ways))
        ]


NO_MOVES = MoveSet(0, 0, Territory(), 0, {}, [])

"""All the legal moves of one colour, in the form in which they were found."""

from dataclasses import dataclass

from kittycorner_engine.anchors import Fan, Ways
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.rules.conditions import Territory
from kittycorner_engine.stamps import Stamp

Found = tuple[int, Fan, int, Ways]
"""An anchor, its fan, the open points that it was sifted by, and its legal ways. There is at least one."""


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
        for cover in self.covers:
            if not footprint & cover:
                return False
        return footprint & self.allowed == footprint and not footprint & taken


@dataclass(slots=True, eq=False)
class MoveSet:
    """Treated as immutable. No move is in it twice."""

    taken: int
    reserved: int
    own: Territory
    """These three are those of the layout that it was found in."""
    demands: dict[bool, Demands]
    """By whether a piece is free, as Callisto's single squares are."""
    found: list[Found]

    def cells(self) -> list[Cells]:
        return [
            cells[way]
            for anchor, fan, _, ways in self.found
            for cells in [fan.cells.get(anchor) or fan.cells_at(anchor)]
            for way in ways
        ]

    def stamps(self) -> list[tuple[Stamp, int]]:
        """Each move's stamp and handle. What a seed makes the computer play depends on their order."""
        return [
            (stamp, anchor - offset)
            for anchor, fan, _, ways in self.found
            for way in ways
            for stamp, offset in [fan.ways[way]]
        ]


NO_MOVES = MoveSet(0, 0, Territory(), {}, [])

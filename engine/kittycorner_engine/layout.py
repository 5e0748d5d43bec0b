"""What is on the board, as masks, and what that demands of each colour's next piece."""

from dataclasses import dataclass, replace
from typing import Self

from kittycorner_engine.placements import Placements, placements_of
from kittycorner_engine.rules.conditions import Avoid, Condition, Territory
from kittycorner_engine.stamps import Stamp
from kittycorner_engine.variant import Variant


@dataclass(slots=True, unsafe_hash=True)
class Layout:
    """Never changed, like a `Territory`."""

    variant: Variant
    table: Placements
    territories: tuple[Territory, ...]
    taken: int = 0
    reserved: int = 0
    """Start cells that are kept for colours that have yet to play."""

    @classmethod
    def empty(cls, variant: Variant, reserve_starts: bool) -> Self:
        table = placements_of(variant.board, variant.contact, variant.pieces)
        starts = table.starts
        # Start cells that all colours share are nobody's own.
        reserved = sum(starts[: len(variant.colours)]) if reserve_starts and len(starts) > 1 else 0
        return cls(variant, table, (Territory(),) * len(variant.colours), reserved=reserved)

    def territory(self, colour: int) -> Territory:
        territories = self.territories
        return territories[colour - 1 if 0 < colour <= len(territories) else self.variant.index_of(colour)]

    def conditions(self, colour: int, free: bool) -> list[Condition]:
        variant = self.variant
        start = self.table.start_of(colour)
        conditions = variant.contact.conditions(variant.board, self.taken, self.territory(colour), start, free)
        if self.reserved:
            conditions.append(Avoid("start_reserved", self.reserved & ~start))
        return conditions

    def with_piece(self, colour: int, stamp: Stamp, handle: int) -> "Layout":
        own = self.territory(colour)
        placed = (*own.placed, stamp.piece)
        was_last_copy = placed.count(stamp.piece) == self.variant.pieces[stamp.piece].count
        grown = Territory(
            own.cells | stamp.cells << handle,
            own.sides | stamp.sides_at(handle),
            own.corners | stamp.corners_at(handle),
            placed,
            own.used_up | was_last_copy << stamp.piece,
        )
        territories = (*self.territories[: colour - 1], grown, *self.territories[colour:])
        layout = Layout(self.variant, self.table, territories, self.taken | stamp.footprint << handle, self.reserved)
        return layout.with_start_released(colour) if self.reserved else layout

    def with_start_released(self, colour: int) -> "Layout":
        return replace(self, reserved=self.reserved & ~self.table.start_of(colour))

"""What is on the board, as masks, and what that demands of each colour's next piece."""

from dataclasses import dataclass, field, replace
from typing import Self

from kittycorner_engine.move_set import MoveSet
from kittycorner_engine.placements import Placements, placements_of
from kittycorner_engine.rules.conditions import Avoid, Condition, Territory
from kittycorner_engine.stamps import Stamp
from kittycorner_engine.variant import Variant


@dataclass(slots=True, unsafe_hash=True)
class Layout:
    """Treated as immutable. It isn't frozen, because one is made at every move and that would be slower."""

    variant: Variant
    placements: Placements
    territories: tuple[Territory, ...]
    starts: tuple[int, ...]
    """Each colour's start cells, as in `Board.starts` unless colours have traded them."""
    taken: int = 0
    reserved: int = 0
    """Start cells that are kept for colours that have yet to play."""
    move_sets: dict[int, MoveSet] = field(default_factory=dict, compare=False, repr=False)
    """A cache: by colour, the latest moves that were found, in this layout or one that led to it."""

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.variant, self.placements, self.territories, self.starts, self.taken, self.reserved)

    @classmethod
    def empty(cls, variant: Variant, reserve_starts: bool) -> Self:
        placements = placements_of(variant.board, variant.contact, variant.pieces)
        starts = tuple(map(variant.board.mask_of, variant.board.starts)) or (0,)
        # Start cells that all colours share are nobody's own.
        reserved = sum(starts[: len(variant.colours)]) if reserve_starts and len(starts) > 1 else 0
        return cls(variant, placements, (Territory(),) * len(variant.colours), starts, reserved=reserved)

    def territory(self, colour: int) -> Territory:
        territories = self.territories
        return territories[colour - 1 if 0 < colour <= len(territories) else self.variant.index_of(colour)]

    def start_of(self, colour: int) -> int:
        return self.starts[(colour - 1) % len(self.starts)]

    def conditions(self, colour: int, free: bool) -> list[Condition]:
        variant = self.variant
        start = self.start_of(colour)
        conditions = variant.contact.conditions(variant.board, self.taken, self.territory(colour), start, free)
        if self.reserved:
            conditions.append(Avoid("start_reserved", self.reserved & ~start))
        return conditions

    def with_piece(self, colour: int, stamp: Stamp, handle: int) -> "Layout":
        territories = list(self.territories)
        own = territories[colour - 1]
        placed = (*own.placed, stamp.piece)
        was_last_copy = placed.count(stamp.piece) == self.variant.pieces[stamp.piece].count
        territories[colour - 1] = Territory(
            own.cells | stamp.cells << handle,
            own.sides | stamp.sides_at(handle),
            own.corners | stamp.corners_at(handle),
            placed,
            own.used_up | was_last_copy << stamp.piece,
        )
        return Layout(
            self.variant,
            self.placements,
            tuple(territories),
            self.starts,
            self.taken | stamp.footprint << handle,
            self.reserved and self.reserved & ~self.start_of(colour),
            self.move_sets.copy(),
        )

    def with_start_released(self, colour: int) -> "Layout":
        return replace(self, reserved=self.reserved & ~self.start_of(colour), move_sets={})

    def with_start_traded(self, colour: int, first_piece: int) -> "Layout":
        """Unchanged unless the piece misses the colour's start, and touches that of a colour which has yet to play."""
        own = self.start_of(colour)
        other = next((index for index, start in enumerate(self.starts) if start & first_piece), None)
        # A colour that the variant leaves out has a start, but no territory.
        if other is None or own & first_piece or any(owner.placed for owner in self.territories[other : other + 1]):
            return self
        starts = list(self.starts)
        starts[colour - 1], starts[other] = starts[other], own
        return replace(self, starts=tuple(starts), move_sets={})

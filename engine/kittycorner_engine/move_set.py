"""All the legal moves of one colour, in the form in which they were found."""

from dataclasses import dataclass
from itertools import compress

from kittycorner_engine.anchors import Fan
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.placements import Placements
from kittycorner_engine.stamps import Stamp

Found = tuple[int, Fan, int]
"""An anchor's open points, its fan, and a mask of the fan's legal ways."""

_DIGITS_AS_FLAGS = bytes.maketrans(b"0b", bytes(2))


def flags_of(mask: int) -> bytes:
    """A byte for each bit, lowest first, that is zero unless the bit is set. `compress` picks by it with no loop."""
    return bin(mask).encode().translate(_DIGITS_AS_FLAGS)[::-1]


@dataclass(slots=True, eq=False)
class MoveSet:
    """Treated as immutable. No move is in it twice."""

    placements: Placements
    taken: int
    hand: int
    found: list[dict[int, Found]]
    """For each group of the variant's anchor tables, by anchor."""

    def __bool__(self) -> bool:
        for group in self.found:
            for _, _, ways in group.values():
                if ways:
                    return True
        return False

    def is_unchanged_from(self, earlier: "MoveSet") -> bool:
        """True only if the moves and their contacts are the same. It is quick, and may miss that they are."""
        return self is earlier or (
            self._ways() == earlier._ways()
            and all(now.keys() <= then.keys() for now, then in zip(self.found, earlier.found, strict=False))
        )

    def cells(self) -> list[Cells]:
        moves: list[Cells] = []
        for group in self.found:
            for anchor, (_, fan, ways) in group.items():
                if ways:
                    moves += compress(fan.cells_at(anchor), flags_of(ways))
        return moves

    def stamps(self) -> list[tuple[Stamp, int]]:
        """Each move's stamp and handle. What a seed makes the computer play depends on their order."""
        return [
            (stamp, anchor - offset)
            for anchor, fan, ways in self._ways()
            for stamp, offset in compress(fan.ways, flags_of(ways))
        ]

    def handles(self) -> dict[str, list[list[int]]]:
        placements = self.placements
        numbers, indexes = placements.numbers, placements.board.indexes
        by_stamp: list[list[int]] = [[] for _ in numbers]
        for anchor, fan, ways in self._ways():
            for stamp, offset in compress(fan.ways, flags_of(ways)):
                by_stamp[numbers[stamp]].append(indexes[anchor - offset])
        for handles in by_stamp:
            handles.sort()
        return {name: own for name, part in placements.stamps_by_piece.items() if any(own := by_stamp[part])}

    def _ways(self) -> list[tuple[int, Fan, int]]:
        return [(anchor, fan, ways) for group in self.found for anchor, (_, fan, ways) in group.items() if ways]

"""Legal moves in compact form: for each piece and orientation, where its handle may go."""

from bisect import insort
from collections.abc import Iterator
from itertools import compress, zip_longest

from kittycorner_engine.anchors import Fan
from kittycorner_engine.move_set import NO_MOVES, Found, MoveSet, flags_of
from kittycorner_engine.variant import Variant


class Handles:
    """For following one colour through a game: an update costs only the moves that have come or gone."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._moves = NO_MOVES
        self._lists: list[list[list[int]]] = [[[] for _ in piece.orientations] for piece in variant.pieces]

    def by_piece(self) -> dict[str, list[list[int]]]:
        """As `Position.legal_handles`, but the next update changes these very lists."""
        return {piece.name: own for piece, own in zip(self._variant.pieces, self._lists, strict=True) if any(own)}

    def update(self, moves: MoveSet) -> bool:
        """Says whether they, or the touch points, may have changed."""
        lists, indexes, changed = self._lists, self._variant.board.indexes, False
        for before, after in zip_longest(self._moves.groups, moves.groups):
            then, now = before.found if before else {}, after.found if after else {}
            if then is now:
                continue
            for anchor, fan, gone in _only_in(then, now):
                changed = True
                for stamp, offset in compress(fan.ways, flags_of(gone)):
                    lists[stamp.piece][stamp.orientation].remove(indexes[anchor - offset])
            for anchor, fan, new in _only_in(now, then):
                changed = True
                for stamp, offset in compress(fan.ways, flags_of(new)):
                    insort(lists[stamp.piece][stamp.orientation], indexes[anchor - offset])
            changed = changed or not now.keys() <= then.keys()
        self._moves = moves
        return changed


def _only_in(these: dict[int, Found], those: dict[int, Found]) -> Iterator[tuple[int, Fan, int]]:
    for anchor, (_, fan, ways) in these.items():
        if (other := those.get(anchor)) and other[1] is fan:
            ways &= ~other[2]
        if ways:
            yield anchor, fan, ways

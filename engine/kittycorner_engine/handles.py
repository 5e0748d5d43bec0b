"""Legal moves in compact form: for each piece and orientation, where its handle may go."""

from bisect import insort
from itertools import compress

from kittycorner_engine.anchors import Fan
from kittycorner_engine.move_set import NO_MOVES, MoveSet, flags_of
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
        earlier, self._moves = self._moves, moves
        if moves.found is earlier.found:
            return False
        lists, indexes = self._lists, self._variant.board.indexes
        for anchor, fan, gone in _only_in(earlier, moves):
            for stamp, offset in compress(fan.ways, flags_of(gone)):
                lists[stamp.piece][stamp.orientation].remove(indexes[anchor - offset])
        for anchor, fan, new in _only_in(moves, earlier):
            for stamp, offset in compress(fan.ways, flags_of(new)):
                insort(lists[stamp.piece][stamp.orientation], indexes[anchor - offset])
        return True


def _only_in(these: MoveSet, those: MoveSet) -> list[tuple[int, Fan, int]]:
    others = {(anchor, fan): ways for anchor, fan, _, ways in those.found}
    return [
        (anchor, fan, only) for anchor, fan, _, ways in these.found if (only := ways & ~others.get((anchor, fan), 0))
    ]

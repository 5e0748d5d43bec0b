"""Legal moves in compact form: for each piece and orientation, where its handle may go."""

from bisect import insort
from itertools import chain, compress

from kittycorner_engine.move_set import NO_MOVES, MoveSet
from kittycorner_engine.variant import Variant


class Handles:
    """For following one colour through a game: an update costs only the moves that have come or gone."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._moves = NO_MOVES
        self._by_piece: dict[str, list[list[int]]] = {
            piece.name: [[] for _ in piece.orientations] for piece in variant.pieces
        }
        self._by_stamp = list(chain(*self._by_piece.values()))

    def by_piece(self) -> dict[str, list[list[int]]]:
        """As `Position.legal_handles`, but the next update changes these very lists."""
        return dict(compress(self._by_piece.items(), map(any, self._by_piece.values())))

    def update(self, moves: MoveSet) -> bool:
        """Says whether they, or the touch points, may have changed."""
        earlier, self._moves = self._moves, moves
        if moves.found is earlier.found:
            return False
        lists, indexes = self._by_stamp, self._variant.board.indexes
        gone = {(anchor, fan): ways for anchor, fan, _, ways in earlier.found}
        for anchor, fan, _, ways in moves.found:
            held = gone.pop((anchor, fan), b"")
            if ways != held:
                gone[anchor, fan] = held.translate(None, ways)
                for way in ways.translate(None, held):
                    number, offset = fan.numbered[way]
                    insort(lists[number], indexes[anchor - offset])
        # A move that is now counted at another anchor is in its list twice until here.
        for (anchor, fan), ways in gone.items():
            for way in ways:
                number, offset = fan.numbered[way]
                lists[number].remove(indexes[anchor - offset])
        return True

"""A guided first game in any variant. It is found from the variant's rules, so it can't teach a wrong one.

The learner's moves are marked out for them, and one rival answers each. The two draw nearer, until there is a block.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import dist
from statistics import fmean
from typing import Literal

from kittycorner_engine.geometry.cube_board import CubeBoard
from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.pieces import Piece
from kittycorner_engine.position import Position
from kittycorner_engine.variant import Variant

LEARNER, RIVAL = 1, 2

StepKind = Literal["start", "start_again", "touch", "refused", "turn", "flip", "block"]

TELLING_FAULTS = ("touches_own_side", "no_own_line", "no_own_side", "leaves_a_hollow")
"""The mistake that beginners make in each game. No game has two of them."""

_EASY_TILES = 4
"""The learner begins with pieces that are easy to see whole."""
_GAP_FOR_EACH_MOVE = 1.5
"""How much room the rival leaves for each of the learner's moves to come."""


@dataclass(frozen=True)
class Step:
    kind: StepKind
    position: Position
    piece: Piece
    cells: Cells
    """Where the piece is to go. Unless the step is about turning or flipping, it lies in its first orientation."""
    blocked: Cells = ()
    """The rival's touch points that this move covers."""

    def is_met_by(self, cells: Sequence[str]) -> bool:
        fault = self.position.fault(LEARNER, cells)
        if self.kind == "refused":
            return fault is not None and fault.code in TELLING_FAULTS
        if fault:
            return False
        played = self.position.variant.board.normalise(cells)
        if self.kind == "block":
            return not set(played).isdisjoint(self.position.touch_points(RIVAL))
        return played == self.cells


@cache
def guide_to(variant: Variant) -> tuple[Step, ...]:
    return tuple(_Author(variant).steps())


class _Author:
    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._position = Position.start(variant)
        self._places = _places_in(variant)
        self._centre = tuple(map(fmean, zip(*self._places.values(), strict=True)))
        self._points = {name: variant.board.point_at(bit) for bit, name in variant.board.names.items()}
        self._names = {point: name for name, point in self._points.items()}

    def steps(self) -> Iterator[Step]:
        yield self._move("start", moves_to_come=4)
        while all(self._variant.contact.is_free(piece) for piece, _, _ in self._legal(LEARNER)):
            yield self._move("start_again", moves_to_come=4)
        yield self._move("touch", moves_to_come=3)
        yield self._mistake()
        yield self._move("turn", moves_to_come=2)
        yield self._move("flip", moves_to_come=1)
        while not (block := self._block()):
            self._play(min((cells for _, _, cells in self._legal(LEARNER)), key=self._gap_to_rival), moves_to_come=0)
        yield block

    def _move(self, kind: StepKind, moves_to_come: int) -> Step:
        suitable = [(piece, cells) for piece, way, cells in self._legal(LEARNER) if way == _way_for(kind, piece)]
        piece, cells = min(suitable, key=lambda move: (self._awkwardness(*move), self._gap_to_rival(move[1])))
        step = Step(kind, self._position, piece, cells)
        self._play(cells, moves_to_come)
        return step

    def _play(self, cells: Cells, moves_to_come: int) -> None:
        self._position = self._position.play(LEARNER, cells)
        own, needed = self._cells_of(LEARNER), set(self._position.touch_points(LEARNER))
        room = 1 + _GAP_FOR_EACH_MOVE * moves_to_come

        def cost(reply: Cells) -> tuple[float, ...]:
            gap = self._gap(reply, own)
            crowding = max(0, room - gap)
            return len(needed.intersection(reply)), self._height(reply), crowding, gap + self._gap_to_centre(reply)

        replies = [cells for _, _, cells in self._legal(RIVAL)]
        largest = max(map(len, replies))
        self._position = self._position.play(RIVAL, min((one for one in replies if len(one) == largest), key=cost))

    def _mistake(self) -> Step:
        """The next piece, as near to its own colour as it can be while it breaks the rule that beginners break."""
        position, own = self._position, self._cells_of(LEARNER)
        left = position.pieces_left(LEARNER)
        in_hand = (piece for piece in self._variant.pieces if piece.name in left and piece.size > 1)
        piece = min(in_hand, key=lambda piece: self._awkwardness(piece, ()))
        everywhere = (cells for handle in self._points if (cells := self._laid(piece, 0, handle)))
        wrong = [
            cells
            for cells in everywhere
            if (fault := position.fault(LEARNER, cells)) and fault.code in TELLING_FAULTS and self._is_at_rest(cells)
        ]
        cells = min(wrong, key=lambda cells: (self._gap(cells, own), self._gap_to_rival(cells)))
        return Step("refused", position, piece, cells)

    def _block(self) -> Step | None:
        wanted = set(self._position.touch_points(RIVAL))
        piece, _, cells = max(self._legal(LEARNER), key=lambda move: len(wanted.intersection(move[2])))
        blocked = tuple(cell for cell in cells if cell in wanted)
        return Step("block", self._position, piece, cells, blocked) if blocked else None

    def _legal(self, colour: int) -> Iterator[tuple[Piece, int, Cells]]:
        """Each legal move, with its piece and orientation, in an order that doesn't depend on how they were found."""
        handles, names = self._position.legal_handles(colour), self._variant.board.cells
        for piece in self._variant.pieces:
            for way, indexes in enumerate(handles.get(piece.name, ())):
                yield from ((piece, way, self._laid(piece, way, names[index])) for index in sorted(indexes))

    def _laid(self, piece: Piece, way: int, handle: str) -> Cells:
        """Empty if the piece can't lie there on the board."""
        (x, y), shape = self._points[handle], piece.orientations[way].cells
        points = [(x + dx, y + dy) for dx, dy, _ in shape]
        fits = self._variant.board.grid.kind((x, y)) == shape[0][2] and all(point in self._names for point in points)
        return tuple(self._names[point] for point in points) if fits else ()

    def _is_at_rest(self, cells: Cells) -> bool:
        """A solid piece falls until it meets something, so it can be tried nowhere else."""
        if self._variant.flat:
            return True
        taken = {self._places[cell] for move in self._position.moves for cell in move.cells}
        return any((x, y, z - 1) in taken for x, y, z in map(self._places.__getitem__, cells))

    def _awkwardness(self, piece: Piece, cells: Cells) -> tuple[float, float]:
        tiles = piece.size * self._variant.scoring.per_cell
        return abs(tiles - _EASY_TILES), self._height(cells)

    def _height(self, cells: Cells) -> float:
        return max((self._places[cell][2] for cell in cells), default=0)

    def _gap_to_rival(self, cells: Cells) -> float:
        rival = self._cells_of(RIVAL)
        return self._gap(cells, rival) if rival else self._gap_to_centre(cells)

    def _gap_to_centre(self, cells: Cells) -> float:
        return round(min(dist(self._places[cell], self._centre) for cell in cells), 6)

    def _gap(self, cells: Cells, others: Cells) -> float:
        return round(min(dist(self._places[one], self._places[other]) for one in cells for other in others), 6)

    def _cells_of(self, colour: int) -> Cells:
        return tuple(cell for move in self._position.moves if move.colour == colour for cell in move.cells)


def _way_for(kind: StepKind, piece: Piece) -> int | None:
    """The orientation that a step needs: the first, or one press of Turn or Flip away. None if the piece won't do."""
    first = piece.orientations[0]
    if kind == "turn":
        return first.turn or None
    if kind == "flip":
        turns = [first.turn]
        while turns[-1]:
            turns.append(piece.orientations[turns[-1]].turn)
        return None if first.flip in turns else first.flip
    return 0


def _places_in(variant: Variant) -> dict[str, tuple[float, float, float]]:
    """Roughly where each cell is in space."""
    board = variant.board
    if isinstance(board, CubeBoard):
        return dict(board.cubes)
    across, up = board.grid.step
    points = ((name, board.point_at(bit)) for bit, name in board.names.items())
    return {name: (x * across, y * up, 0) for name, (x, y) in points}

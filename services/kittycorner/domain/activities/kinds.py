"""The four kinds of activity, and how each is marked.

Work that the screen couldn't have made raises Refused, so a log holds only the names of cells and pieces.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

from kittycorner.domain.activities.work import Likeness, Mistake, Verdict, Work
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner_engine import Cells, IllegalMove, Piece, Position, Variant
from kittycorner_engine.teaching.figure import Figure

SortedBy = Literal["mirror_or_not", "mirror_lines", "turning_order"]


@dataclass(frozen=True)
class Find:
    """Draw every shape that some squares can make. The puzzle's pieces are those shapes."""

    kind: ClassVar = "find"
    puzzle: Variant

    @property
    def squares(self) -> int:
        return self.puzzle.pieces[0].size

    def judge(self, work: Work) -> Verdict:
        """Stops at the first shape that is not a new one."""
        found: list[Figure] = []
        total = len(self.puzzle.pieces)
        for shape in [_figure(self.puzzle, cells) for cells in _shapes_in(work)]:
            if len(shape.cells) != self.squares:
                return Verdict(code="wrong_size", done=len(found), of=total)
            if not shape.is_joined:
                return Verdict(code="not_joined", done=len(found), of=total)
            for index, earlier in enumerate(found):
                if motion := shape.motion_onto(earlier):
                    code: Mistake = "same_flipped" if motion.flipped else "same_turned" if motion.degrees else "same"
                    like = Likeness(index=index, flipped=motion.flipped, degrees=motion.degrees)
                    return Verdict(code=code, done=len(found), of=total, like=like)
            found.append(shape)
        return Verdict(code="solved" if len(found) == total else "unfinished", done=len(found), of=total)


@dataclass(frozen=True)
class Sort:
    """Put each piece in the group that has its symmetry."""

    kind: ClassVar = "sort"
    puzzle: Variant
    by: SortedBy

    @property
    def groups(self) -> list[int]:
        return sorted(set(self._right_groups.values()))

    def judge(self, work: Work) -> Verdict:
        """Says nothing of single pieces until all are sorted, or one could be tried in each group in turn."""
        right = self._right_groups
        if work.shapes:
            raise Refused("bad_request", "shapes: This activity takes only groups.")
        if not (work.groups.keys() <= right.keys() and set(work.groups.values()) <= set(self.groups)):
            raise Refused("bad_request", "groups: That names a piece or a group that this activity doesn't have.")
        if len(work.groups) < len(right):
            return Verdict(code="unfinished", done=0, of=len(right))
        wrong = tuple(name for name, group in right.items() if work.groups[name] != group)
        return Verdict(
            code="missorted" if wrong else "solved", done=len(right) - len(wrong), of=len(right), missorted=wrong
        )

    @cached_property
    def _right_groups(self) -> dict[str, int]:
        return {piece.name: self._group_of(piece) for piece in self.puzzle.pieces}

    def _group_of(self, piece: Piece) -> int:
        figure = Figure.of(piece.grid, piece.cells)
        if self.by == "turning_order":
            return figure.turning_order
        return len(figure.mirror_lines) if self.by == "mirror_lines" else min(1, len(figure.mirror_lines))


@dataclass(frozen=True)
class Fill:
    """Cover the whole board with the pieces, which have just its area."""

    kind: ClassVar = "fill"
    puzzle: Variant

    def judge(self, work: Work) -> Verdict:
        position, total = laid_out(self.puzzle, work), len(self.puzzle.pieces)
        if position.can_move(1):
            return Verdict(code="unfinished", done=len(work.shapes), of=total)
        return Verdict(code="stuck" if position.pieces_left(1) else "solved", done=len(work.shapes), of=total)


@dataclass(frozen=True)
class Perimeter:
    """Join all the pieces into one shape, with the smallest perimeter that they can have."""

    kind: ClassVar = "perimeter"
    puzzle: Variant
    smallest: int

    def judge(self, work: Work) -> Verdict:
        position = laid_out(self.puzzle, work)
        shape = _figure(self.puzzle, tuple(cell for move in position.moves for cell in move.cells))
        perimeter = len(shape.outline) if shape.cells else 0
        verdict = Verdict(code="unfinished", done=len(work.shapes), of=len(self.puzzle.pieces), perimeter=perimeter)
        if position.pieces_left(1):
            return verdict if position.can_move(1) else verdict.model_copy(update={"code": "stuck"})
        code = "not_joined" if not shape.is_joined else "too_long" if perimeter > self.smallest else "solved"
        return verdict.model_copy(update={"code": code})


Activity = Find | Sort | Fill | Perimeter


def laid_out(puzzle: Variant, work: Work) -> Position:
    position = Position.start(puzzle)
    for cells in _shapes_in(work):
        try:
            position = position.play(1, cells)
        except IllegalMove as illegal:
            raise Refused(Refusal(code=illegal.fault.code, about=illegal.fault.cells)) from None
    return position


def _shapes_in(work: Work) -> tuple[Cells, ...]:
    if work.groups:
        raise Refused("bad_request", "groups: This activity takes only shapes.")
    return work.shapes


def _figure(puzzle: Variant, cells: Cells) -> Figure:
    board = puzzle.board
    bits = [board.bit_of(cell) for cell in cells]
    if None in bits:
        raise Refused("off_board")
    return Figure.of(board.grid, (board.point_at(bit) for bit in bits if bit is not None))

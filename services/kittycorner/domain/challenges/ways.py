"""The ways that a colour still has to do something, and whether its rivals can take them away.

In a flat game another colour's piece can only take moves away, by lying on them. So one round of replies can be
searched with masks alone, and a reply that lies on none of the ways is no better than passing.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import Self

from kittycorner_engine import Position
from kittycorner_engine.geometry.board import bits_in
from kittycorner_engine.move_generation import legal_placements


def move_masks(position: Position, colour: int) -> list[int]:
    return [stamp.footprint << handle for stamp, handle in legal_placements(position.layout, colour)]


@dataclass(frozen=True)
class Ways:
    aims: Sequence[Sequence[int]]
    """For each aim, such as a star or a corner, the masks of the moves that serve it."""
    needed: int = 1
    """How many aims must keep a move."""

    @classmethod
    def to_cover(cls, position: Position, colour: int, cells: Iterable[str]) -> Self:
        wanted = position.variant.board.mask_of(cells)
        return cls([[move for move in move_masks(position, colour) if move & wanted]])

    @classmethod
    def to_place(cls, position: Position, colour: int, piece: str) -> Self:
        index = [one.name for one in position.variant.pieces].index(piece)
        placements = legal_placements(position.layout, colour)
        return cls([[stamp.footprint << handle for stamp, handle in placements if stamp.piece == index]])

    @classmethod
    def to_use_corners(cls, position: Position, colour: int, needed: int) -> Self:
        moves = move_masks(position, colour)
        corners = (position.variant.board.masks[cell] for cell in position.touch_points(colour))
        # Where the single square fits, nothing that spares it can spoil the corner.
        return cls([[one] if one in moves else [move for move in moves if move & one] for one in corners], needed)

    @property
    def moves(self) -> list[int]:
        return [move for aim in self.aims for move in aim]

    @property
    def enough(self) -> bool:
        return sum(map(bool, self.aims)) >= self.needed

    def survive(self, position: Position, rivals: Iterable[int]) -> bool:
        """Whether enough are left after one more piece from each of these colours, however they work together."""
        # From here on, a set of ways is an int with a bit for each of `moves`.
        starts = accumulate(map(len, self.aims), initial=0)
        aims = [(1 << len(aim)) - 1 << start for aim, start in zip(self.aims, starts, strict=False)]
        replies = [self._by_damage(move_masks(position, rival)) for rival in rivals]
        at_worst = [reduce(or_, damages, 0) for damages in replies]

        def can_spoil(lost: int, chosen: list[list[int]]) -> bool:
            turn = len(chosen)
            at_most = reduce(or_, at_worst[turn:], lost)
            if sum(aim & ~at_most != 0 for aim in aims) >= self.needed:
                return False
            if turn == len(replies):
                return _fit_together(chosen)
            return any(can_spoil(lost | damage, [*chosen, moves]) for damage, moves in replies[turn].items())

        return not can_spoil(0, [])

    def _by_damage(self, replies: list[int]) -> dict[int, list[int]]:
        """By the ways that they lie on. An empty piece stands for all those that do no damage."""
        ways_over: defaultdict[int, int] = defaultdict(int)
        for index, move in enumerate(self.moves):
            for bit in bits_in(move):
                ways_over[bit] |= 1 << index
        zone, grouped = reduce(or_, self.moves, 0), {0: [0]}
        for reply in replies:
            if reply & zone:
                grouped.setdefault(reduce(or_, map(ways_over.__getitem__, bits_in(reply & zone))), []).append(reply)
        return grouped


def _fit_together(choices: list[list[int]], taken: int = 0) -> bool:
    """Whether one piece can be picked from each list, with no two overlapping."""
    return not choices or any(_fit_together(choices[1:], taken | move) for move in choices[0] if not move & taken)

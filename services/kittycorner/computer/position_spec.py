"""How the service names a position to a worker process, and how the worker judges one."""

from dataclasses import dataclass, replace
from functools import lru_cache

from kittycorner_engine import VARIANTS, Cells, Move, Position
from kittycorner_engine.search import player
from kittycorner_engine.search.player import Judgement


@dataclass(frozen=True)
class PositionSpec:
    """A position in a form that is cheap to send to another process."""

    variant: str
    colour: int
    """The colour to move."""
    setup: tuple[Move, ...] = ()
    first_colour: int = 1
    moves: tuple[Move, ...] = ()
    reserve_starts: bool = False
    withdrawn: frozenset[int] = frozenset()

    def position(self) -> Position:
        position = Position.start(VARIANTS[self.variant], reserve_starts=self.reserve_starts)
        position = _with(_with(position, self.setup).as_set_up(self.first_colour), self.moves)
        for colour in self.withdrawn:
            position = position.withdraw(colour)
        return position.with_turn(self.colour)

    def after(self, cells: Cells) -> "PositionSpec":
        position = self.position().play(self.colour, cells)
        return replace(self, colour=position.to_play or self.colour, moves=(*self.moves, position.moves[-1]))


@lru_cache(maxsize=256)
def judgement(spec: PositionSpec, level: int) -> Judgement:
    """Cached, because the position after one move is the position before the next."""
    return player.judge(spec.position(), spec.colour, level=level, seed=0)


def _with(position: Position, pieces: tuple[Move, ...]) -> Position:
    for piece in pieces:
        position = position.trade_start(piece.colour, piece.cells).place(piece.colour, piece.cells)
    return position

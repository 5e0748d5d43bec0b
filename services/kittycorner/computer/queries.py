"""The queries that a worker process answers, and how. It imports only the engine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from kittycorner_engine import VARIANTS, Cells, Move, Position
from kittycorner_engine.search import greedy, player
from kittycorner_engine.search.player import Judgement, Verdict

ADVICE_LEVEL = 7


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


@dataclass(frozen=True)
class MoveQuery:
    spec: PositionSpec
    level: int
    seed: int
    style: str | None = None


@dataclass(frozen=True)
class VerdictQuery:
    """Asks for a verdict on a position, and on the move that leads to the next, if there is one."""

    spec: PositionSpec
    after: PositionSpec | None


Query = MoveQuery | VerdictQuery
Answer = Cells | Verdict | None


def answer_query(query: Query, effort: float = 1.0, stop: Callable[[], bool] | None = None) -> Answer:
    if isinstance(query, VerdictQuery):
        return _verdict(query.spec, query.after)
    spec = query.spec
    return player.choose_move(
        spec.position(),
        spec.colour,
        level=query.level,
        seed=query.seed,
        effort=effort,
        style=query.style,
        stop=stop,
    )


def answer_greedily(query: MoveQuery) -> Cells | None:
    """For a worker whose search isn't ready yet."""
    return greedy.choose_move(query.spec.position(), query.spec.colour, Random(query.seed))


def _with(position: Position, pieces: tuple[Move, ...]) -> Position:
    for piece in pieces:
        position = position.trade_start(piece.colour, piece.cells).place(piece.colour, piece.cells)
    return position


def _verdict(spec: PositionSpec, after: PositionSpec | None) -> Verdict:
    if after is None:
        return Verdict(_judgement(spec).values)
    return Verdict.on(spec.position(), after.moves[-1], _judgement(spec), _judgement(after))


@lru_cache(maxsize=256)
def _judgement(spec: PositionSpec) -> Judgement:
    """Cached, because the position after one move is the position before the next."""
    return player.judge(spec.position(), spec.colour, level=ADVICE_LEVEL, seed=0)

"""The computer opponent, for every variant. numba is imported only when a search of a flat one needs it."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Self

from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.position import Move, Position
from kittycorner_engine.search.cubes import player as cubes
from kittycorner_engine.search.levels import LEVELS, STYLES, level_in, levels_in, usual_level, usual_seconds
from kittycorner_engine.variants import VARIANTS

__all__ = [
    "LEVELS",
    "STYLES",
    "Judgement",
    "Verdict",
    "analyse",
    "choose_move",
    "judge",
    "levels_in",
    "usual_seconds",
    "warm_up",
]

_NOTICEABLE_LOSS = 0.03
_TURNING_POINT = 0.15


@dataclass(frozen=True)
class Judgement:
    best: Cells | None
    values: tuple[float, ...]
    """By seat, from 0 to 1: the share of the other seats that it is expected to beat, with a tie as half."""
    leads: tuple[float, ...] = ()
    """By seat, in a flat game: how many points it should end ahead of the others, on average."""


@dataclass(frozen=True)
class Verdict:
    """On one position of a game, and the move that was played from it."""

    values: tuple[float, ...]
    """By seat, before the move."""
    played: Move | None = None
    """None for the last position, and where the next is not one move further on."""
    loss: float = 0.0
    """How much of its value the mover's seat gave up, against the search's own choice."""
    better: Cells | None = None
    """The search's choice, if the loss is large enough to be more than noise."""

    @property
    def turning_point(self) -> bool:
        return self.loss >= _TURNING_POINT

    @classmethod
    def on(cls, position: Position, move: Move, before: Judgement, after: Judgement) -> Self:
        """From the judgements of the position, and of the one that the move leads to."""
        seat = position.seat_of(move.colour)
        loss = 0.0 if before.best in (move.cells, None) else max(0.0, before.values[seat] - after.values[seat])
        return cls(before.values, move, loss, before.best if loss >= _NOTICEABLE_LOSS else None)


def choose_move(
    position: Position,
    colour: int,
    *,
    level: int,
    seed: int | None = None,
    effort: float = 1.0,
    style: str | None = None,
    stop: Callable[[], bool] | None = None,
    seconds: float | None = None,
) -> Cells | None:
    """One of `position.legal_moves(colour)`, or None if there are none. An effort below 1 thinks that much less.

    `stop` is polled every few milliseconds, and once it is true the best move so far is returned.
    Any level answers within `seconds`, and the top level thinks for as much of that time as it has use for.
    Blokus 3D ignores `stop`, `seconds` and `style`, and plays any level above 3 as level 3.
    """
    settings = level_in(position.variant, level)
    deadline = inf if seconds is None else time.monotonic() + seconds
    if seconds is not None and level == max(LEVELS):
        settings = settings.without_limits()
    if not 0 <= effort <= 1:
        raise ValueError(f"effort goes from 0 to 1, and {effort} is outside that")
    if style is not None and style not in STYLES:
        raise ValueError(f"there is no style called {style}: choose from {', '.join(STYLES)}")
    if not position.can_move(colour):
        return None
    if not position.variant.flat:
        return cubes.think(position, colour, level, seed, effort).best
    from kittycorner_engine.search.flat_player import think

    return think(position, colour, settings, seed, effort, style, stop, deadline).best


def judge(position: Position, colour: int, *, level: int, seed: int | None = None) -> Judgement:
    """The colour's best move, and how the game should end if it is played. A colour with no move is skipped."""
    settings = usual_level(level)
    position.variant.index_of(colour)
    if not position.variant.flat:
        return Judgement(*cubes.think(position, colour, level, seed, whim=False))
    from kittycorner_engine.search.flat_player import think

    result = think(position, colour, settings.without_whim(), seed)
    return Judgement(result.best, result.values, result.leads)


def analyse(positions: Iterable[Position], *, level: int = 8, seed: int | None = 0) -> Iterator[Verdict]:
    """A verdict for each position of a game, in order, each as soon as it is known."""
    line = list(positions)
    moves = [*map(_move_between, line, line[1:]), None]
    judgements = (
        judge(position, move.colour if move else position.next_in_cycle, level=level, seed=seed)
        for position, move in zip(line, moves, strict=False)
    )
    before = next(judgements, None)
    for position, move in zip(line, moves, strict=False):
        after = next(judgements, None)
        if before:
            yield Verdict.on(position, move, before, after) if move and after else Verdict(before.values)
        before = after


def warm_up() -> None:
    """Compiles the search, or loads it from numba's cache, so that the first move doesn't have to."""
    from kittycorner_engine.search.compile_lock import compile_lock

    flat = (variant for variant in VARIANTS.values() if variant.flat)
    smallest = min(flat, key=lambda variant: len(variant.board.cells))
    opened = Position.start(smallest)
    with compile_lock():
        judge(opened.play(1, opened.legal_moves(1)[0]), 2, level=1)


def _move_between(before: Position, after: Position) -> Move | None:
    return after.moves[-1] if after.moves and after.moves[:-1] == before.moves else None

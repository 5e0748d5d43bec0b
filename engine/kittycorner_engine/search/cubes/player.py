"""Three levels: the best-scoring of a few moves, the best-scoring of all, and Monte Carlo playouts of the best."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from kittycorner_engine.geometry.names import Cells
from kittycorner_engine.move_generation import legal_placements
from kittycorner_engine.position import Position
from kittycorner_engine.search.cubes.heuristic import Placement, move_scorer
from kittycorner_engine.search.cubes.playouts import play_out


@dataclass(frozen=True)
class CubeLevel:
    sample_size: int | None
    """How many of its moves it considers, picked by chance. None is all of them."""
    whim: float
    """Noise added to each move's static score, in points."""
    moves_played_out: int = 0
    """The playout budget. It counts moves, so that a seed gives the same choice on any machine."""


LEVELS = {
    1: CubeLevel(sample_size=3, whim=1.0),
    2: CubeLevel(sample_size=None, whim=1.5),
    3: CubeLevel(sample_size=None, whim=0.3, moves_played_out=2_400),
}

_CANDIDATES = 8
_HALVINGS = 3


class CubeSearchResult(NamedTuple):
    best: Cells | None
    values: tuple[float, ...]
    """By seat, from 0 to 1. Empty from a level that plays nothing out."""


def think(
    position: Position, colour: int, level: int, seed: int | None, effort: float = 1.0, whim: bool = True
) -> CubeSearchResult:
    """Uses the highest level if `level` is above it or `whim` is off. Only the highest level returns values."""
    settings, rng = LEVELS[min(level, max(LEVELS)) if whim else max(LEVELS)], Random(seed)
    budget = round(settings.moves_played_out * effort)
    mover = position.with_turn(colour).to_play
    if mover is None:
        return CubeSearchResult(None, tuple(play_out(position.layout, [], rng).values))
    candidates = _shortlist(position, mover, settings, rng)
    trial = (
        _Candidate(position, mover, candidates[0])
        if not budget
        else _successive_halving(position, mover, candidates, budget, rng)
    )
    stamp, handle = trial.placement
    return CubeSearchResult(stamp.placements[handle] if mover == colour else None, trial.values)


def _shortlist(position: Position, colour: int, level: CubeLevel, rng: Random) -> list[Placement]:
    placements = list(legal_placements(position.layout, colour))
    if level.sample_size:
        # A weak level may put a piece anywhere, but to waste a small one early would look silly even to a child.
        largest = max(len(stamp.offsets) for stamp, _ in placements)
        placements = rng.choices([each for each in placements if len(each[0].offsets) == largest], k=level.sample_size)
    score = move_scorer(position.layout, colour)
    return sorted(placements, key=lambda placement: -score(placement) - level.whim * rng.random())[:_CANDIDATES]


class _Candidate:
    """One move, and how the games that were played out after it have ended."""

    def __init__(self, position: Position, colour: int, placement: Placement) -> None:
        self.placement = placement
        self._layout = position.layout.with_piece(colour, *placement)
        count = len(position.variant.colours)
        following = ((colour + step) % count + 1 for step in range(count))
        self._order = [other for other in following if other not in position.out | position.withdrawn]
        self._endings: list[list[float]] = []

    @property
    def values(self) -> tuple[float, ...]:
        return tuple(sum(values) / len(values) for values in zip(*self._endings, strict=True))

    def run(self, budget: int, rng: Random) -> None:
        while True:
            ending = play_out(self._layout, self._order, rng)
            self._endings.append(ending.values)
            # Finding that a colour is stuck is work too.
            budget -= ending.moves + len(self._order)
            if budget <= 0 or not ending.moves:
                return


def _successive_halving(
    position: Position, colour: int, candidates: list[Placement], budget: int, rng: Random
) -> _Candidate:
    """Each round shares its part of the budget among the moves that are left, and drops the worse half."""
    trials = [_Candidate(position, colour, placement) for placement in candidates]
    for _ in range(_HALVINGS):
        for trial in trials:
            trial.run(budget // _HALVINGS // len(trials), rng)
        trials.sort(key=lambda trial: -trial.values[colour - 1])
        del trials[(len(trials) + 1) // 2 :]
    return trials[0]

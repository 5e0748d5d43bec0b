"""The nine levels. They count simulations, so that a seed gives the same move on a fast machine and a slow one."""

from dataclasses import dataclass, replace
from math import inf

from kittycorner_engine.search.cubes import player as cubes
from kittycorner_engine.variant import Variant

_PLAIN_BOARD = 600
"""Cells times colours, on the largest board that gets a level's full count of simulations."""
_ALL_SIMULATIONS = 100_000_000
_SIMULATIONS_A_SECOND = 8_000
_CUBE_MOVES_A_SECOND = 8_000


@dataclass(frozen=True)
class Level:
    simulations: int
    whim: float
    """The temperature at which the root's moves are sampled. With one simulation, the first sampled is played."""
    seconds: float
    """A limit on CPU time, for slow machines."""

    def simulations_in(self, variant: Variant, effort: float = 1.0) -> int:
        """Fewer on larger boards, where each takes longer."""
        return max(1, round(self.simulations * effort * min(1, _PLAIN_BOARD / sites_in(variant))))

    @property
    def style_weight(self) -> float:
        """The scale of a style's bias. It grows with the whim, so that the noise doesn't hide it."""
        return 0.8 + 0.35 * self.whim

    def without_whim(self) -> "Level":
        return replace(self, whim=0.0)

    def without_limits(self) -> "Level":
        """For a search that has a deadline instead."""
        return replace(self, simulations=_ALL_SIMULATIONS, seconds=inf)


LEVELS = {
    1: Level(simulations=1, whim=16.0, seconds=0.05),
    2: Level(simulations=1, whim=4.0, seconds=0.05),
    3: Level(simulations=1, whim=2.1, seconds=0.05),
    4: Level(simulations=1, whim=1.05, seconds=0.05),
    5: Level(simulations=7, whim=0.7, seconds=0.2),
    6: Level(simulations=26, whim=0.5, seconds=0.3),
    7: Level(simulations=130, whim=0.4, seconds=0.5),
    8: Level(simulations=1_500, whim=0.3, seconds=0.9),
    9: Level(simulations=30_000, whim=0.3, seconds=4.5),
}

_CALLISTO = ("callisto", "callisto_2_4", "callisto_3")
_GEMBLOQ = ("gembloq", "gembloq_2_4", "gembloq_3")
_NEXOS = ("nexos", "nexos_2")

# Stored ratings and the Tour rely on the strength of levels 1 to 7. To keep it, some games need their own settings.
# Both tables go by variant, and then by level.
_SIMULATIONS = {
    "duo": {5: 2, 6: 8, 7: 50},
    "junior": {5: 6, 6: 18, 7: 32},
    "trigon": {5: 30, 6: 130, 7: 480},
    "trigon_2": {5: 12, 6: 60, 7: 260},
    "trigon_3": {5: 30, 6: 130, 7: 480},
    "gembloq_2": {5: 4, 6: 16, 7: 60},
    **{variant: {5: 22, 6: 80, 7: 280} for variant in _CALLISTO},
    **{variant: {5: 1, 6: 1, 7: 16} for variant in _GEMBLOQ},
    **{variant: {5: 1, 6: 8, 7: 18} for variant in _NEXOS},
}
_WHIMS = {
    "duo": {4: 1.3},
    "junior": {4: 1.25},
    "trigon": {3: 1.85, 4: 0.75},
    "trigon_3": {4: 0.8},
    "callisto_2": {3: 1.9},
    "gembloq_2": {3: 2.25, 4: 1.3, 5: 0.85},
    **{variant: {2: 3.6, 3: 1.9} for variant in _CALLISTO},
    **{variant: {2: 5.3, 3: 2.95, 4: 1.85, 5: 1.1, 6: 0.6} for variant in _GEMBLOQ},
    **{variant: {2: 5.0, 3: 2.4, 4: 1.45, 5: 0.77} for variant in _NEXOS},
}

STYLES = ("blocker", "sprinter", "builder", "trickster")


def sites_in(variant: Variant) -> int:
    """Cells times colours, which is what a simulation's time grows with."""
    return len(variant.board.cells) * len(variant.colours)


def levels_in(variant: Variant) -> int:
    """The variant's levels go from 1 to this."""
    return len(LEVELS if variant.flat else cubes.LEVELS)


def usual_seconds(variant: Variant, level: int) -> float:
    """Roughly how long a move takes at full effort."""
    if variant.flat:
        return level_in(variant, level).simulations / _SIMULATIONS_A_SECOND
    return (1 + cubes.LEVELS[min(level, len(cubes.LEVELS))].moves_played_out) / _CUBE_MOVES_A_SECOND


def usual_level(number: int) -> Level:
    if number not in LEVELS:
        raise ValueError(f"there is no level {number}: levels go from {min(LEVELS)} to {max(LEVELS)}")
    return LEVELS[number]


def level_in(variant: Variant, number: int) -> Level:
    """The level as an opponent, at the strength that it is rated at."""
    usual = usual_level(number)
    return replace(
        usual,
        simulations=_SIMULATIONS.get(variant.id, {}).get(number, usual.simulations),
        whim=_WHIMS.get(variant.id, {}).get(number, usual.whim),
    )

"""A run trains one network: play a game against itself, train on recent positions, and repeat."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from kittycorner_engine.search.weights import FOLDER
from kittycorner_engine.variants import VARIANTS

RUNS = FOLDER / "runs.toml"


@dataclass(frozen=True)
class TrainingRun:
    name: str
    variants: list[str]
    """Played in turn."""
    games: int
    simulations: int
    rate: float
    after: str | None = None
    """The network to start from, if not from random weights."""
    layers: int = 4
    """Of a network that starts from random weights."""
    focus: float = 1.0
    """Above 1, games keep closer to the moves that the network already likes."""
    seed: int = 0

    def __post_init__(self) -> None:
        if not self.variants or not all(id in VARIANTS and VARIANTS[id].flat for id in self.variants):
            raise ValueError(f"{self.name} needs a list of flat variants' ids")
        counts = self.games, self.simulations, self.layers
        if not all(isinstance(count, int) and count > 0 for count in counts) or self.rate <= 0:
            raise ValueError(f"{self.name} needs games, simulations, layers and a rate above zero")


def read_runs(file: Path) -> dict[str, TrainingRun]:
    """Raises ValueError for a file that is not a list of runs."""
    try:
        return {name: TrainingRun(name, **settings) for name, settings in tomllib.loads(file.read_text()).items()}
    except TypeError as error:
        raise ValueError(f"a setting is missing, unknown or of the wrong type ({error})") from None

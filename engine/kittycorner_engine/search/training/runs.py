"""A run trains one network: play a game against itself, train on recent positions, and repeat."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kittycorner_engine.search.kernel.gradients import Example
from kittycorner_engine.search.rulebook import Rulebook, rulebook_of
from kittycorner_engine.search.training.self_play import play_game
from kittycorner_engine.search.training.trainer import Trainer, untrained_weights
from kittycorner_engine.search.weights import FOLDER, read_weights, write_weights
from kittycorner_engine.variants import VARIANTS

RUNS = FOLDER / "runs.toml"

_BATCH = 64
_SAMPLES_PER_EXAMPLE = 6
_REPLAY_WINDOW = 0.4
"""The latest share of the examples that batches are drawn from. Older games were played by a weaker network."""
_FINAL_RATE_SHARE = 0.05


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
    focus: float = 1.0
    """Above 1, games keep closer to the moves that the network already likes."""
    seed: int = 0

    def __post_init__(self) -> None:
        if not self.variants or not all(id in VARIANTS and VARIANTS[id].flat for id in self.variants):
            raise ValueError(f"{self.name} needs a list of flat variants' ids")
        if not all(isinstance(count, int) and count > 0 for count in (self.games, self.simulations)) or self.rate <= 0:
            raise ValueError(f"{self.name} needs games, simulations and a rate above zero")


class Losses(NamedTuple):
    value_loss: float
    policy_loss: float


def read_runs(file: Path) -> dict[str, TrainingRun]:
    """Raises ValueError for a file that is not a list of runs."""
    try:
        return {name: TrainingRun(name, **settings) for name, settings in tomllib.loads(file.read_text()).items()}
    except TypeError as error:
        raise ValueError(f"a setting is missing, unknown or of the wrong type ({error})") from None


def train(run: TrainingRun, folder: Path) -> Iterator[Losses]:
    """Yields after each game, and at the end writes the network into `folder`, where `run.after` must be."""
    rng = np.random.default_rng(run.seed)
    trainer = Trainer(read_weights(run.after, folder) if run.after else untrained_weights(rng))
    examples: list[tuple[Rulebook, Example]] = []
    for game in range(run.games):
        rulebook = rulebook_of(VARIANTS[run.variants[game % len(run.variants)]])
        fresh = play_game(rulebook, trainer.weights, run.simulations, run.focus, rng)
        examples.extend((rulebook, example) for example in fresh)
        rate = run.rate * max(1 - game / run.games, _FINAL_RATE_SHARE)
        steps = -(-len(fresh) * _SAMPLES_PER_EXAMPLE // _BATCH)
        batches = rng.integers(int(len(examples) * (1 - _REPLAY_WINDOW)), len(examples), (steps, _BATCH))
        yield Losses(*np.mean([trainer.step([examples[at] for at in batch], rate) for batch in batches], axis=0))
    write_weights(run.name, folder, trainer.weights)

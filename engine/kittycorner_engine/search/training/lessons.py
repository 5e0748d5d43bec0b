"""A lesson trains one network: play a game, study some recent positions, and go round again."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kittycorner_engine.search.kernel.gradients import Example
from kittycorner_engine.search.rulebook import Rulebook, rulebook_of
from kittycorner_engine.search.training.learner import Learner, untrained_weights
from kittycorner_engine.search.training.self_play import play_game
from kittycorner_engine.search.weights import FOLDER, read_weights, write_weights
from kittycorner_engine.variants import VARIANTS

LESSONS = FOLDER / "lessons.toml"

_BATCH = 64
_STUDIES_PER_EXAMPLE = 6
_RECENT_SHARE = 0.4
"""Older games were played by a weaker network, so only the latest are studied."""
_FINAL_RATE_SHARE = 0.05


@dataclass(frozen=True)
class Lesson:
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


class Progress(NamedTuple):
    forecast_loss: float
    rating_loss: float


def read_lessons(file: Path) -> dict[str, Lesson]:
    """Raises ValueError for a file that is not a list of lessons."""
    try:
        return {name: Lesson(name, **settings) for name, settings in tomllib.loads(file.read_text()).items()}
    except TypeError as error:
        raise ValueError(f"a setting is missing, unknown or of the wrong type ({error})") from None


def train(lesson: Lesson, folder: Path) -> Iterator[Progress]:
    """Yields after each game, and at the end writes the network into `folder`, where `lesson.after` must be."""
    rng = np.random.default_rng(lesson.seed)
    learner = Learner(read_weights(lesson.after, folder) if lesson.after else untrained_weights(rng))
    examples: list[tuple[Rulebook, Example]] = []
    for game in range(lesson.games):
        rulebook = rulebook_of(VARIANTS[lesson.variants[game % len(lesson.variants)]])
        fresh = play_game(rulebook, learner.weights, lesson.simulations, lesson.focus, rng)
        examples.extend((rulebook, example) for example in fresh)
        rate = lesson.rate * max(1 - game / lesson.games, _FINAL_RATE_SHARE)
        steps = -(-len(fresh) * _STUDIES_PER_EXAMPLE // _BATCH)
        batches = rng.integers(int(len(examples) * (1 - _RECENT_SHARE)), len(examples), (steps, _BATCH))
        yield Progress(*np.mean([learner.study([examples[at] for at in batch], rate) for batch in batches], axis=0))
    write_weights(lesson.name, folder, learner.weights)

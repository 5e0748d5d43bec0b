"""Carries out a run. It saves its place as it goes, and a run that was stopped ends with the same weights."""

import time
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.evaluation import new_workspace
from kittycorner_engine.search.kernel.gradients import EXAMPLE
from kittycorner_engine.search.rulebook import rulebook_of
from kittycorner_engine.search.training.runs import TrainingRun
from kittycorner_engine.search.training.self_play import play_game
from kittycorner_engine.search.training.trainer import Losses, Trainer, untrained_weights
from kittycorner_engine.search.weights import read_weights, weights_file, write_weights
from kittycorner_engine.variants import VARIANTS

_BATCH = 32
_SAMPLES_PER_EXAMPLE = 4
_MOST_EXAMPLES = 150_000
_REPLAY_WINDOW = 0.5
"""The latest share of the examples that batches are drawn from. Older games were played by a weaker network."""
_WARM_UP_GAMES = 20
_FINAL_RATE_SHARE = 0.03


class Training:
    def __init__(self, run: TrainingRun, folder: Path) -> None:
        """`folder` must hold the network that the run comes after. What it holds of this run is taken up again."""
        self._run, self._folder = run, folder
        start = read_weights(run.after, folder) if run.after else untrained_weights(self._rng(0), run.layers)
        self._fingerprint = sha256(repr(run).encode() + start.tobytes()).hexdigest()[:16]
        self._checkpoint = folder / f"{run.name}-{self._fingerprint}.npz"
        self._trainer = Trainer(start)
        self._replays = {id: ReplayBuffer() for id in run.variants}
        self.games_played = 0
        result = weights_file(run.name, folder)
        if result.exists() and self._fingerprint in result.read_text():
            self.games_played = run.games
        elif self._checkpoint.exists():
            self._load()

    def go_on(self, seconds_between_saves: float = 60) -> Iterator[Losses]:
        """Yields after each game, and at the end writes the network."""
        run, weights, saved_at = self._run, self._trainer.weights, time.monotonic()
        rulebooks = {id: rulebook_of(VARIANTS[id]) for id in run.variants}
        workspaces = {id: new_workspace(book.tables, book.start, weights) for id, book in rulebooks.items()}
        while (game := self.games_played) < run.games:
            id, rng = run.variants[game % len(run.variants)], self._rng(game + 1)
            fresh = play_game(rulebooks[id], weights, workspaces[id], run.simulations, run.focus, rng)
            self._replays[id].add(fresh)
            steps = -(-len(fresh) * _SAMPLES_PER_EXAMPLE // _BATCH)
            batches = (self._replays[id].sample(rng) for _ in range(steps))
            losses = [self._trainer.step(rulebooks[id], batch, self._rate(game)) for batch in batches]
            self.games_played += 1
            if self.games_played == run.games:
                write_weights(run.name, self._folder, weights, self._fingerprint)
                self._checkpoint.unlink(missing_ok=True)
            elif time.monotonic() >= saved_at + seconds_between_saves:
                self._save()
                saved_at = time.monotonic()
            yield Losses(*np.mean(losses, axis=0))

    def _rng(self, game: int) -> np.random.Generator:
        return np.random.default_rng([self._run.seed, game])

    def _rate(self, game: int) -> float:
        """It rises while there are few examples, holds, and falls over the last two thirds."""
        rising, falling = (game + 1) / _WARM_UP_GAMES, 1.5 * (1 - game / self._run.games)
        return self._run.rate * min(1, rising**2, max(falling, _FINAL_RATE_SHARE))

    def _save(self) -> None:
        trainer, replays = self._trainer, self._replays.values()
        counts = [self.games_played, trainer.steps, *(replay.count for replay in replays)]
        unfinished = self._checkpoint.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez(file, counts, trainer.weights, trainer.moments, *(replay.held for replay in replays))
        unfinished.replace(self._checkpoint)

    def _load(self) -> None:
        with np.load(self._checkpoint) as saved:
            counts, self._trainer.weights[:], self._trainer.moments[:], *held = saved.values()
        self.games_played, self._trainer.steps, *example_counts = map(int, counts)
        for replay, count, examples in zip(self._replays.values(), example_counts, held, strict=True):
            replay.count = count
            replay.held[:] = examples


class ReplayBuffer:
    """The latest examples of one variant, in a ring."""

    def __init__(self) -> None:
        self._ring = np.zeros(_MOST_EXAMPLES, EXAMPLE)
        self.count = 0
        """Of all that were ever added."""

    @property
    def held(self) -> NDArray[np.void]:
        return self._ring[: self.count]

    def add(self, examples: NDArray[np.void]) -> None:
        self._ring[(self.count + np.arange(len(examples))) % _MOST_EXAMPLES] = examples
        self.count += len(examples)

    def sample(self, rng: np.random.Generator) -> NDArray[np.void]:
        oldest = max(int(self.count * (1 - _REPLAY_WINDOW)), self.count - _MOST_EXAMPLES)
        return self._ring[rng.integers(oldest, self.count, _BATCH) % _MOST_EXAMPLES]

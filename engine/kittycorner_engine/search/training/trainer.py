"""Fits the weights to examples by gradient descent, with AdamW."""

from collections.abc import Sequence

import numpy as np

from kittycorner_engine.search.kernel import network
from kittycorner_engine.search.kernel.evaluation import Workspace, new_workspace
from kittycorner_engine.search.kernel.gradients import Example, add_gradient
from kittycorner_engine.search.kernel.intrinsics import WIDTH
from kittycorner_engine.search.kernel.network import ROWS, Weights
from kittycorner_engine.search.rulebook import Rulebook
from kittycorner_engine.search.weights import aligned

_BETA_1 = 0.9
_BETA_2 = 0.999
_WEIGHT_DECAY = 0.01


def untrained_weights(rng: np.random.Generator) -> Weights:
    weights = aligned(rng.normal(0, 0.1, (ROWS, WIDTH)))
    weights[network.FROM_POOL : network.POLICY_BY_PIECE] *= 0.3
    weights[network.POLICY_BY_PIECE :] = 0
    return weights


class Trainer:
    def __init__(self, weights: Weights) -> None:
        self.weights = aligned(weights)
        self._gradient = aligned(0, ROWS + 1)
        self._mean = np.zeros_like(weights)
        self._mean_square = np.zeros_like(weights)
        self._steps = 0
        self._workspaces: dict[Rulebook, Workspace] = {}

    def step(self, batch: Sequence[tuple[Rulebook, Example]], rate: float) -> tuple[float, float]:
        """One step. Returns the value loss (squared error) and the policy loss (cross-entropy) from before it."""
        self._gradient.fill(0)
        value_loss, policy_loss = np.mean([self._add_gradient(*pair) for pair in batch], axis=0)
        gradient = self._gradient[:ROWS]
        self._steps += 1
        self._mean += (1 - _BETA_1) * (gradient - self._mean)
        self._mean_square += (1 - _BETA_2) * (gradient * gradient - self._mean_square)
        scale = np.sqrt(self._mean_square / (1 - _BETA_2**self._steps)) + 1e-6
        self.weights -= rate * (self._mean / scale + _WEIGHT_DECAY * self.weights)
        return value_loss, policy_loss

    def _add_gradient(self, rulebook: Rulebook, example: Example) -> tuple[float, float]:
        if rulebook not in self._workspaces:
            self._workspaces[rulebook] = new_workspace(rulebook.tables, rulebook.start)
        workspace = self._workspaces[rulebook]
        return add_gradient(rulebook.tables, self.weights, self._gradient, workspace, rulebook.start, example)

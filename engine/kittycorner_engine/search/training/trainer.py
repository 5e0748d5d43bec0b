"""Fits the weights to examples by gradient descent, with AdamW."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kittycorner_engine.search.kernel.evaluation import Workspace, new_workspace
from kittycorner_engine.search.kernel.gradients import Backward, LossWeights, add_gradients, new_backward
from kittycorner_engine.search.kernel.intrinsics import WIDTH, Matrix, aligned
from kittycorner_engine.search.kernel.network import layout
from kittycorner_engine.search.rulebook import Rulebook

_BETA_1 = 0.9
_BETA_2 = 0.995
_WEIGHT_DECAY = 0.01


class Losses(NamedTuple):
    value: float
    policy: float
    ownership: float


def untrained_weights(rng: np.random.Generator, depth: int) -> Matrix:
    rows = layout.LAYERS + depth * layout.LAYER_ROWS
    weights = aligned(rng.normal(0, 0.1, (rows, WIDTH)), rows)
    weights[layout.POINTS_FROM_HEAD : layout.ROLES_FROM_SITE] *= 0.2
    return weights


class Trainer:
    def __init__(self, weights: Matrix) -> None:
        self.weights, self._transposed, self.gradient = (aligned(weights, len(weights)) for _ in range(3))
        self.moments = np.zeros((2, *weights.shape), np.float32)
        """The running means of the gradient and of its square."""
        self.steps = 0
        self._spaces: dict[Rulebook, tuple[Workspace, Backward]] = {}

    def measure(self, rulebook: Rulebook, batch: NDArray[np.void]) -> Losses:
        """The batch's mean losses. It leaves their gradient in `gradient`."""
        if rulebook not in self._spaces:
            workspace = new_workspace(rulebook.tables, rulebook.start, self.weights)
            matrices = self.weights, self._transposed, self.gradient
            self._spaces[rulebook] = workspace, new_backward(rulebook.tables, workspace.encoding, *matrices)
        for first in layout.square_matrices(self.weights):
            self._transposed[first : first + WIDTH] = self.weights[first : first + WIDTH].T
        self.gradient.fill(0)
        sums = add_gradients(rulebook.tables, *self._spaces[rulebook], rulebook.start, batch, LossWeights())
        self.gradient /= len(batch)
        return Losses(*(each / len(batch) for each in sums))

    def step(self, rulebook: Rulebook, batch: NDArray[np.void], rate: float) -> Losses:
        """Returns the losses from before the step."""
        losses = self.measure(rulebook, batch)
        mean, mean_square = self.moments
        self.steps += 1
        mean += (1 - _BETA_1) * (self.gradient - mean)
        mean_square += (1 - _BETA_2) * (self.gradient * self.gradient - mean_square)
        scale = np.sqrt(mean_square / (1 - _BETA_2**self.steps)) + 1e-6
        self.weights -= rate * (mean / scale + _WEIGHT_DECAY * self.weights)
        return losses

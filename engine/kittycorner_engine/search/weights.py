"""Finds, reads and writes the networks' weights."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from kittycorner_engine.search.kernel.intrinsics import WIDTH
from kittycorner_engine.search.kernel.network import ROWS, Weights
from kittycorner_engine.variant import Variant
from kittycorner_engine.variants import VARIANTS

FOLDER = Path(__file__).parent / "networks"
_THOUSANDTHS = 1000
_CACHE_LINE = 64


def network_name(variant: Variant) -> str:
    """Variants with the same pieces share a network, named after the first. Games of two colours have their own."""
    return next(
        other.id
        for other in VARIANTS.values()
        if other.pieces == variant.pieces and (len(other.colours) == 2) == (len(variant.colours) == 2)
    )


@cache
def weights_for(variant: Variant) -> Weights:
    return read_weights(network_name(variant), FOLDER)


def weights_file(name: str, folder: Path) -> Path:
    return folder / f"{name}.txt"


def read_weights(name: str, folder: Path) -> Weights:
    return aligned(np.loadtxt(weights_file(name, folder)) / _THOUSANDTHS)


def write_weights(name: str, folder: Path, weights: Weights) -> None:
    header = "Written by `kittycorner train`. Weights in thousandths, in the rows that kernel/network.py sets out."
    np.savetxt(weights_file(name, folder), np.round(weights * _THOUSANDTHS).astype(int), fmt="%d", header=header)


def aligned(values: ArrayLike, rows: int = ROWS) -> Weights:
    """A matrix whose rows start on cache lines, so that no load straddles two."""
    space = np.empty(rows * WIDTH + _CACHE_LINE, np.float32)
    start = -space.ctypes.data % _CACHE_LINE // space.itemsize
    matrix = space[start : start + rows * WIDTH].reshape(rows, WIDTH)
    matrix[:] = values
    return matrix

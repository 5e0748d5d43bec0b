"""Finds, reads and writes the networks' weights."""

from functools import cache
from pathlib import Path

import numpy as np

from kittycorner_engine.search.kernel.intrinsics import WIDTH, Matrix, aligned
from kittycorner_engine.search.kernel.network.layout import LAYER_ROWS, LAYERS
from kittycorner_engine.variant import Variant
from kittycorner_engine.variants import VARIANTS

FOLDER = Path(__file__).parent / "networks"
_THOUSANDTHS = 1000


def network_name(variant: Variant) -> str:
    """Variants with the same pieces share a network, named after the first. Games of two colours have their own."""
    return next(
        other.id
        for other in VARIANTS.values()
        if other.pieces == variant.pieces and (len(other.colours) == 2) == (len(variant.colours) == 2)
    )


@cache
def weights_for(variant: Variant) -> Matrix:
    return read_weights(network_name(variant), FOLDER)


def weights_file(name: str, folder: Path) -> Path:
    return folder / f"{name}.txt"


def read_weights(name: str, folder: Path) -> Matrix:
    """Raises ValueError for a file that is not a whole network."""
    file = weights_file(name, folder)
    rows = np.loadtxt(file, ndmin=2) / _THOUSANDTHS
    layers, spare_rows = divmod(len(rows) - LAYERS, LAYER_ROWS)
    if layers < 1 or spare_rows or rows.shape[1] != WIDTH:
        raise ValueError(f"{file.name} is cut short, or is a network of another shape. Train it again")
    return aligned(rows, len(rows))


def write_weights(name: str, folder: Path, weights: Matrix, fingerprint: str) -> None:
    """The fingerprint stands for the run's settings and the weights that it started from."""
    header = (
        f"Written by `kittycorner train` ({fingerprint}). Thousandths, in the rows that network/layout.py sets out."
    )
    unfinished = folder / f"{name}.part"
    np.savetxt(unfinished, np.round(weights * _THOUSANDTHS).astype(int), fmt="%d", header=header)
    unfinished.replace(weights_file(name, folder))

"""Picks the items that a mask names, a run of bits at a time, since listing moves spends most of its time here."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, TypeVar

from kittycorner_engine.geometry.board import bits_in

Item = TypeVar("Item")
Runs = tuple[tuple[Item, ...], ...]
_RUN = 10


def in_runs(items: Sequence[Item]) -> Runs[Item]:
    return tuple([tuple(items[start : start + _RUN]) for start in range(0, len(items), _RUN)])


class Picker:
    """For masks of up to `length` bits. It is fastest when their set bits lie close together."""

    def __init__(self, length: int) -> None:
        runs = [(run, run * _RUN, (1 << run * _RUN) - 1) for run in range(length // _RUN + 1)]
        self._top_run = [runs[max(bits - 1, 0) // _RUN] for bits in range(length + 1)]
        """By a mask's length: the number of its highest run, that run's first bit, and the mask of all below."""
        self._getters = _getters()

    def add(self, found: list[Item], items: Runs[Item], mask: int) -> None:
        top_run, getters = self._top_run, self._getters
        while mask:
            run, start, below = top_run[mask.bit_length()]
            found += getters[mask >> start](items[run])
            mask &= below


@cache
def _getters() -> list[Callable[[Any], Any]]:
    return [_getter(mask) for mask in range(1 << _RUN)]


def _getter(mask: int) -> Callable[[Any], Any]:
    # With a single index, `itemgetter` would answer with the bare item.
    if mask.bit_count() < 2:
        return itemgetter(slice(max(mask.bit_length() - 1, 0), mask.bit_length()))
    return itemgetter(*bits_in(mask))

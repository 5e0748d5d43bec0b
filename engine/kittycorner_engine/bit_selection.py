"""Selects the items whose bits are set in a mask, ten bits at a time. Move generation spends most time here."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, TypeVar

from kittycorner_engine.geometry.board import bits_in

Item = TypeVar("Item")
Chunks = tuple[tuple[Item, ...], ...]
_CHUNK_BITS = 10


def in_chunks(items: Sequence[Item]) -> Chunks[Item]:
    return tuple([tuple(items[start : start + _CHUNK_BITS]) for start in range(0, len(items), _CHUNK_BITS)])


class BitSelector:
    """For masks of up to `length` bits. It is fastest when their set bits lie close together."""

    def __init__(self, length: int) -> None:
        chunks = [
            (chunk, chunk * _CHUNK_BITS, (1 << chunk * _CHUNK_BITS) - 1) for chunk in range(length // _CHUNK_BITS + 1)
        ]
        self._top_chunk = [chunks[max(bits - 1, 0) // _CHUNK_BITS] for bits in range(length + 1)]
        """By a mask's length: the number of its highest chunk, that chunk's first bit, and the mask of all below."""
        self._getters = _getters()

    def add(self, found: list[Item], items: Chunks[Item], mask: int) -> None:
        top_chunk, getters = self._top_chunk, self._getters
        while mask:
            chunk, start, below = top_chunk[mask.bit_length()]
            found += getters[mask >> start](items[chunk])
            mask &= below


@cache
def _getters() -> list[Callable[[Any], Any]]:
    return [_getter(mask) for mask in range(1 << _CHUNK_BITS)]


def _getter(mask: int) -> Callable[[Any], Any]:
    # With a single index, `itemgetter` would answer with the bare item.
    if mask.bit_count() < 2:
        return itemgetter(slice(max(mask.bit_length() - 1, 0), mask.bit_length()))
    return itemgetter(*bits_in(mask))

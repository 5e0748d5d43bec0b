"""Finds which of up to 256 candidates need any of some bits, with one table look-up for each byte.

A set of candidates is the `bytes` of their numbers. So `one.translate(None, other)` takes one set from another, and a
loop over a set meets only its members.
"""

from collections import defaultdict
from collections.abc import Sequence

from kittycorner_engine.geometry.board import bits_in

MOST_CANDIDATES = 256


class Needs:
    def __init__(self, masks: Sequence[int]) -> None:
        """Each candidate needs the bits of its mask."""
        self._by_bit: defaultdict[int, bytearray] = defaultdict(bytearray)
        for candidate, mask in enumerate(masks):
            for bit in bits_in(mask):
                self._by_bit[bit].append(candidate)
        self.bits = sum(1 << bit for bit in self._by_bit)
        """Those that any candidate needs."""
        self._length = (self.bits.bit_length() + 7) // 8
        self._tables = [(index, [b""] * 256) for index in {bit // 8 for bit in self._by_bit}]
        """For each byte of a mask, the answer for each of its values. They fill as they are used."""

    def any_of(self, mask: int) -> bytes:
        """Some may come more than once."""
        values, found = (mask & self.bits).to_bytes(self._length, "little"), b""
        for index, table in self._tables:
            if value := values[index]:
                if not table[value]:
                    table[value] = bytes({one for bit in bits_in(value) for one in self._by_bit[8 * index + bit]})
                found += table[value]
        return found

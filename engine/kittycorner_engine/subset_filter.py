"""Finds which of hundreds of masks are subsets of a given one, with one table look-up for each byte."""

from collections import defaultdict
from collections.abc import Sequence

from kittycorner_engine.geometry.board import bits_in


class SubsetFilter:
    """Knows which bits each candidate needs, and answers which candidates have all of theirs."""

    def __init__(self, needs: Sequence[int], length: int) -> None:
        """`length` is the most bits that `passing` will be given."""
        self._everyone = (1 << len(needs)) - 1
        self._length = (length + 7) // 8
        needed_by: defaultdict[int, int] = defaultdict(int)
        for candidate, need in enumerate(needs):
            for bit in bits_in(need):
                needed_by[bit] |= 1 << candidate
        self._tables = [(index, self._table(needed_by, index)) for index in {bit // 8 for bit in needed_by}]

    def passing(self, available: int) -> int:
        """One bit for each candidate that needs only these bits."""
        candidates, window = self._everyone, available.to_bytes(self._length, "little")
        for index, table in self._tables:
            candidates &= table[window[index]]
        return candidates

    def _table(self, needed_by: dict[int, int], index: int) -> list[int]:
        """For each value of one byte, the candidates that need none of its zeros."""
        table = [self._everyone]
        for bit in range(8 * index, 8 * index + 8):
            losers = needed_by.get(bit)
            table = ([candidates & ~losers for candidates in table] if losers else table) + table
        return table

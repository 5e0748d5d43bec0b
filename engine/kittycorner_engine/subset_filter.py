"""Finds which of hundreds of masks are subsets of a given one, with one table look-up for each byte."""

from collections import defaultdict
from collections.abc import Sequence

from kittycorner_engine.geometry.board import bits_in


class SubsetFilter:
    """Knows which bits each candidate needs, and answers which candidates have all of theirs."""

    def __init__(self, needs: Sequence[int]) -> None:
        self._everyone = (1 << len(needs)) - 1
        self._length = (max(needs).bit_length() + 7) // 8
        self._window = (1 << 8 * self._length) - 1
        needed_by: defaultdict[int, int] = defaultdict(int)
        for candidate, need in enumerate(needs):
            for bit in bits_in(need):
                needed_by[bit] |= 1 << candidate
        tables = [(index, self._table(needed_by, index)) for index in {bit // 8 for bit in needed_by}]
        # The bytes that most candidates need come first, so that a hopeless test ends early.
        self._tables = sorted(tables, key=lambda table: (table[1][0].bit_count(), table[0]))

    def passing(self, available: int, candidates: int = -1) -> int:
        """One bit for each of the candidates that needs only these bits."""
        window = (available & self._window).to_bytes(self._length, "little")
        for index, table in self._tables:
            if not (candidates := candidates & table[window[index]]):
                break
        return candidates

    def _table(self, needed_by: dict[int, int], index: int) -> list[int]:
        """For each value of one byte, the candidates that need none of its zeros."""
        table = [self._everyone]
        for bit in range(8 * index, 8 * index + 8):
            losers = needed_by.get(bit)
            table = ([candidates & ~losers for candidates in table] if losers else table) + table
        return table

"""A bound on the memory that slow or silent callers can make a process hold."""

from collections import OrderedDict
from collections.abc import Callable

Drop = Callable[[], None]
"""Ends one caller's hold on memory."""


class Budget:
    """When it is overdrawn, it drops whoever has been silent for longest. So filling it shuts nobody else out."""

    def __init__(self, most_bytes: int) -> None:
        self._free = most_bytes
        self._held: OrderedDict[Drop, int] = OrderedDict()

    def hold(self, drop: Drop, size: int) -> None:
        """For a caller who has just been heard from, and now costs this much in all."""
        self.release(drop)
        self._held[drop] = size
        self._free -= size
        while self._free < 0:
            longest_silent = next(iter(self._held))
            self.release(longest_silent)
            longest_silent()

    def release(self, drop: Drop) -> None:
        self._free += self._held.pop(drop, 0)

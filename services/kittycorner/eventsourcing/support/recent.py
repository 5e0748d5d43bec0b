"""A cache for the path of a move, where cachetools' bookkeeping would cost a twentieth of the whole."""

from time import monotonic
from typing import Generic, TypeVar

ValueT = TypeVar("ValueT")


class Recent(Generic[ValueT]):
    """Keeps a value for at least `seconds` after its last use, unless `most` others are used meanwhile.

    Values age in two generations, so it holds at most twice `most`.
    """

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._young: dict[str, ValueT] = {}
        self._old: dict[str, ValueT] = {}
        self._ages_at = monotonic() + seconds

    def get(self, key: str) -> ValueT | None:
        if (now := monotonic()) >= self._ages_at:
            self._age(now)
        value = self._young.get(key)
        if value is None and (value := self._old.pop(key, None)) is not None:
            self.put(key, value)
        return value

    def put(self, key: str, value: ValueT) -> None:
        if len(self._young) >= self._most and key not in self._young:
            self._age(monotonic())
        self._young[key] = value

    def drop(self, key: str) -> None:
        self._young.pop(key, None)
        self._old.pop(key, None)

    def _age(self, now: float) -> None:
        self._old = self._young if now < self._ages_at + self._seconds else {}
        self._young = {}
        self._ages_at = now + self._seconds

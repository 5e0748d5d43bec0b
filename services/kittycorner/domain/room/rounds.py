"""A room's rounds. A club has one for each game, so it keeps the old ones packed, and loads without reading them."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from typing import Self, overload

from pydantic import TypeAdapter

from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.shared.podium import Podium
from kittycorner.domain.shared.time_control import TimeControl

LEFT_UNPACKED = 20
IN_A_PACK = 50


@dataclass(frozen=True)
class Round:
    number: int
    time_control: TimeControl
    tables: tuple[TablePlan, ...]
    started_at: datetime
    bye: str | None = None
    pause_order: int = 0
    """How many times during it the teacher has paused or resumed every table."""
    last_turns: bool = False
    cut_short: bool = False
    ended: bool = False
    removed: frozenset[str] = frozenset()
    """Who was removed before the round ended. One whose game was over by then keeps their place."""
    want_rematch: frozenset[str] = frozenset()
    podiums: tuple[Podium, ...] = ()
    """In a championship, each table's."""

    @property
    def players(self) -> frozenset[str]:
        return frozenset(player for plan in self.tables for player in plan.players)


@dataclass(frozen=True)
class Rounds(Sequence[Round]):
    """All of them, in order, whether or not they are packed."""

    packs: tuple[str, ...] = ()
    """Rounds that have ended, and so never change, as compressed JSON."""
    latest: tuple[Round, ...] = ()

    def __len__(self) -> int:
        return self._packed + len(self.latest)

    @overload
    def __getitem__(self, index: int) -> Round: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[Round, ...]: ...

    def __getitem__(self, index: int | slice) -> Round | tuple[Round, ...]:
        if not self.packs:
            return self.latest[index]
        places = range(len(self))
        return tuple(map(self._at, places[index])) if isinstance(index, slice) else self._at(places[index])

    def adding(self, started: Round) -> Self:
        return replace(self, latest=(*self.latest, started))

    def changing(self, number: int, change: Callable[[Round], Round]) -> Self:
        place = range(self._packed, len(self)).index(number - 1)
        return replace(self, latest=(*self.latest[:place], change(self.latest[place]), *self.latest[place + 1 :]))

    def packed(self) -> Self:
        oldest, rest = self.latest[:IN_A_PACK], self.latest[IN_A_PACK:]
        if len(rest) < LEFT_UNPACKED or not all(played.ended for played in oldest):
            return self
        pack = b64encode(zlib.compress(_PACK.dump_json(oldest, exclude_defaults=True))).decode()
        return replace(self, packs=(*self.packs, pack), latest=rest).packed()

    @property
    def _packed(self) -> int:
        return len(self.packs) * IN_A_PACK

    def _at(self, place: int) -> Round:
        if place >= self._packed:
            return self.latest[place - self._packed]
        return _unpacked(self.packs[place // IN_A_PACK])[place % IN_A_PACK]


_PACK = TypeAdapter(tuple[Round, ...])


@lru_cache(maxsize=64)
def _unpacked(pack: str) -> tuple[Round, ...]:
    return _PACK.validate_json(zlib.decompress(b64decode(pack)))

"""A small aggregate for the library's tests: a list of numbers."""

from dataclasses import dataclass

from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogKind
from kittycorner.eventsourcing.core.message import Message


class Counted(Message):
    number: int


@dataclass(frozen=True)
class Tally:
    numbers: tuple[int, ...] = ()


def evolve(tally, event, _at):
    return Tally((*(tally or Tally()).numbers, event.number))


def count_on(tally, _now):
    return [Counted(number=len(tally.numbers) if tally else 0)]


TALLY_LOG = LogKind(
    name="tally", id_pattern="T[0-9]", example_id="T1", commit=Commit[Counted], evolve=evolve, snapshot_as=Tally
)

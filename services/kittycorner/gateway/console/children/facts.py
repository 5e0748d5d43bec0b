"""The lines of a report on a child, in words that a parent can read."""

from datetime import datetime

from kittycorner.domain.shared.time_control import Allowance
from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.console.wording import ALLOWANCES


class ReportLine(Message):
    at: datetime
    what: str


class Fact(Message):
    label: str
    value: str


def note_facts(kept_apart_from: int, allowance: Allowance) -> list[Fact]:
    others = f"{kept_apart_from} other {'child' if kept_apart_from == 1 else 'children'}"
    return [
        Fact(label="Teacher's note", value=f"To be seated apart from {others}" if kept_apart_from else "None"),
        Fact(label="Time for each turn", value=ALLOWANCES[allowance].capitalize()),
    ]

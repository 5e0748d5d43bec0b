"""Why a class list can't be read. No message quotes the file, since that may hold anything about a child."""

from typing import Literal

from kittycorner.domain.school_class.state import MOST_PUPILS
from kittycorner.eventsourcing.core.refusal import Refusal

Cause = Literal[
    "no_names",
    "not_a_list",
    "bad_workbook",
    "too_large",
    "too_many",
    "open_quote",
    "extra_cells",
    "no_name",
    "long_name",
]

_WORDS: dict[Cause, str] = {
    "no_names": "No first names were found in that list.",
    "not_a_list": "That file isn't a list that can be read. Save it as CSV or .xlsx, or paste the names.",
    "bad_workbook": "That isn't an Excel workbook, or it is damaged. Save it as .xlsx or CSV, or paste the names.",
    "too_large": "That file holds far more than a class list. Copy the class's rows into a new one.",
    "too_many": f"That list has more than {MOST_PUPILS} names, which is all that a class holds.",
    "open_quote": "A quotation mark is opened and never closed.",
    "extra_cells": "This row has more cells than the headings. Put quotation marks round a name with a comma.",
    "no_name": "There is no first name here.",
    "long_name": "This first name has more than 40 letters.",
}


class BadList(Exception):
    def __init__(self, cause: Cause, line: int | None = None) -> None:
        self.cause = cause
        self.line = line
        super().__init__(f"Line {line}: {_WORDS[cause]}" if line else _WORDS[cause])

    @property
    def refusal(self) -> Refusal:
        return Refusal(code="class_full" if self.cause == "too_many" else "bad_class_list", because=str(self))

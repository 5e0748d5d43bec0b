"""The text and rows of a CSV file, however a spreadsheet program saved it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from kittycorner_engine.text_files import text_of

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n])', re.IGNORECASE)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]")


class Unreadable(ValueError):
    """The message says where, and what to change."""

    def __init__(self, why: str, line: int | None = None) -> None:
        self.line = line
        super().__init__(f"line {line}: {why}" if line else why)


@dataclass(frozen=True)
class SheetRow:
    line: int
    cells: list[str]
    quoted_lines: list[str]
    """Lines inside its cells that hold a separator. A quote that is left open turns whole rows into these."""
    spans_lines: bool

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def decode(data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        raise Unreadable('this is a workbook. In Excel, choose Save As, then "CSV UTF-8"')
    if (text := text_of(data)) is None:
        raise Unreadable('its encoding is unknown. In Excel, choose Save As, then "CSV UTF-8"')
    return text


def likely_separators(text: str) -> str:
    declared = _SEPARATOR_LINE.match(text)
    return declared[1] if declared else ",;\t|"


def rows_of(text: str, separator: str) -> Iterator[SheetRow]:
    """Those that aren't blank, with their cells tidied."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(tidied := [tidy(cell) for cell in cells]):
                quoted = [part for cell in cells for part in cell.splitlines() if separator in part]
                yield SheetRow(line, tidied, quoted, spans_lines=reader.line_num > line)
            line = reader.line_num + 1
    except csv.Error as error:
        raise Unreadable(str(error), line) from None


def tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())

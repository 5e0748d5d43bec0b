"""The text and rows of a CSV file, however a spreadsheet program saved it."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n])', re.IGNORECASE)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\x1a]")


class Unreadable(ValueError):
    """The message says where, and what to change."""


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def decode(data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        raise Unreadable('this is a workbook. In Excel, choose Save As, then "CSV UTF-8"')
    try:
        return data.decode(_encoding_of(data))
    except UnicodeDecodeError:
        raise Unreadable('its encoding is unknown. In Excel, choose Save As, then "CSV UTF-8"') from None


def likely_separators(text: str) -> str:
    declared = _SEPARATOR_LINE.match(text)
    return declared[1] if declared else ",;\t|"


def rows_of(text: str, separator: str) -> Iterator[Row]:
    """Those that aren't blank, with their cells tidied."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(tidied := [tidy(cell) for cell in cells]):
                yield Row(line, tidied)
            line = reader.line_num + 1
    except csv.Error as error:
        raise Unreadable(f"line {line}: {error}") from None


def tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())


def _encoding_of(data: bytes) -> str:
    if marked := next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None):
        return marked
    if data.count(0) > len(data) // 8:
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        # Excel's "CSV (Macintosh)" is the one that ends its lines with a bare carriage return.
        return "mac-roman" if b"\r" in data and b"\n" not in data else "cp1252"
    return "utf-8"

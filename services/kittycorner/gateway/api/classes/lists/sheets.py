"""From a file's bytes to its rows: an Excel workbook, or text with any separator or none."""

import io
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from itertools import islice

import regex

from kittycorner.gateway import spreadsheet
from kittycorner.gateway.api.classes.lists.faults import BadList
from kittycorner.gateway.api.classes.lists.headings import Headings
from kittycorner.gateway.api.classes.lists.people import looks_like_a_name
from kittycorner.gateway.spreadsheet import SheetRow
from kittycorner_engine.text_files import text_of

MOST_ROWS = 20_000
MOST_COLUMNS = 100
MOST_SHEETS = 10
MOST_UNPACKED_BYTES = 8 * 2**20
ROWS_ABOVE_THE_NAMES = 30

_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_NOT_A_LIST = regex.compile(r"[\x00-\x08\x0e-\x19]|\A\s*(<[!?a-zA-Z]|[\[{]\s*[\"{])")

# Its warnings quote cells.
warnings.filterwarnings("ignore", module="openpyxl")


def rows_in(data: bytes) -> list[SheetRow]:
    """Those that aren't blank. Raises BadList."""
    if data.startswith(_ZIP):
        sheets = _sheets_of(data)
        return next((rows for rows in sheets if _weight(rows)), None) or next(filter(None, sheets), [])
    text = None if data.startswith(_OTHER_FORMATS) else text_of(data)
    if text is None or _NOT_A_LIST.search(text):
        raise BadList("not_a_list")
    try:
        return _rows_of_text(text)
    except spreadsheet.Unreadable as unreadable:
        raise BadList("open_quote", unreadable.line) from None


def heading_row(rows: list[SheetRow]) -> int | None:
    weights = [Headings.of(row.cells[:MOST_COLUMNS]).weight for row in rows[:ROWS_ABOVE_THE_NAMES]]
    return weights.index(max(weights)) if any(weights) else None


def _weight(rows: list[SheetRow]) -> int:
    index = heading_row(rows)
    return 0 if index is None else Headings.of(rows[index].cells[:MOST_COLUMNS]).weight


def _sheets_of(data: bytes) -> list[list[SheetRow]]:
    """The one that was open when it was saved comes first."""
    # Imported here, so that a gateway which is never sent a workbook doesn't hold it.
    import openpyxl

    try:
        # A part can't unpack to more than the size that it declares.
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            if sum(part.file_size for part in packed.infolist()) > MOST_UNPACKED_BYTES:
                raise BadList("too_large")
        with closing(
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        ) as book:
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            return [
                _rows_of_sheet(sheet.iter_rows(1, MOST_ROWS, 1, MOST_COLUMNS, values_only=True))
                for sheet in sorted(shown, key=lambda sheet: sheet is not book.active)[:MOST_SHEETS]
            ]
    except BadList:
        raise
    except Exception:
        # A damaged workbook can fail in any way, and the error may quote it.
        raise BadList("bad_workbook") from None


def _rows_of_sheet(values: Iterable[tuple[object, ...]]) -> list[SheetRow]:
    rows = (
        SheetRow(line, ["" if value is None else spreadsheet.tidy(str(value)) for value in row], [], spans_lines=False)
        for line, row in enumerate(values, start=1)
        if any(row)
    )
    return [row for row in rows if any(row.cells)]


def _rows_of_text(text: str) -> list[SheetRow]:
    separators = [separator for separator in spreadsheet.likely_separators(text) if separator in text] or ["\t"]
    tops = {one: list(islice(spreadsheet.rows_of(text, one), ROWS_ABOVE_THE_NAMES)) for one in separators}
    # Of two that do as well, the comma is likelier to be part of "Last, First".
    separator = max(tops, key=lambda one: (_weight(tops[one]), _rows_in_step(tops[one]), one != ","))
    rows = list(islice(spreadsheet.rows_of(text, separator), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise BadList("too_large")
    if swallowing := next(
        (row for row in rows if row.spans_lines and (len(row.cells) == 1 or text.count('"') % 2)), None
    ):
        raise BadList("open_quote", swallowing.line)
    rows = [row for row in rows if not row.cells[0].casefold().startswith("sep=")]
    if _runs_on(rows):
        return [replace(row, cells=[name]) for row in rows for name in row.cells if name]
    if separator == "," and _is_one_column(rows, text):
        # Among lines of "Last, First", a comma with nothing after it shows that a first name is missing.
        kept = 2 if any(all(row.cells[:2]) and len(row.cells) > 1 for row in rows) else 0
        return [replace(row, cells=[", ".join([*row.cells[:kept], *filter(None, row.cells[kept:])])]) for row in rows]
    return rows


def _runs_on(rows: list[SheetRow]) -> bool:
    """Whether the names follow each other as in a sentence: on one line, or whole names on lines of uneven length."""
    lines = [[*filter(None, row.cells)] for row in rows[:ROWS_ABOVE_THE_NAMES]]
    names, lengths = [name for line in lines for name in line], set(map(len, lines))
    is_prose = len(rows) == 1 or (len(lengths) > 1 and all(" " in name for name in names))
    return is_prose and max(lengths) > 2 and all(map(looks_like_a_name, names)) and not _weight(rows)


def _rows_in_step(rows: list[SheetRow]) -> int:
    """How many of them are split into the same number of cells."""
    return max(Counter(len(row.cells) for row in rows if len(row.cells) > 1).values(), default=0)


def _is_one_column(rows: list[SheetRow], text: str) -> bool:
    """Whether its commas are those of "Last, First". A person types a space after those, and a spreadsheet doesn't."""
    if (index := heading_row(rows)) is not None:
        return len(rows[index].cells) == 1
    split = [row.cells for row in rows if len([*filter(None, row.cells)]) > 1]
    names = [cells for cells in split if len(cells) <= 3 and all(map(looks_like_a_name, filter(None, cells)))]
    is_typed = 2 * len(regex.findall(r",[^\S\r\n]", text)) > len(split)
    return 2 * len(split) < len(rows) or (is_typed and 2 * len(names) >= len(split))

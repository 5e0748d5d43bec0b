"""Finding the children in a class list's rows. Where that would take a guess, the teacher is asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import regex
from pydantic import Field

from kittycorner.domain.school_class.matching import ListedChild
from kittycorner.domain.school_class.state import MOST_PUPILS
from kittycorner.domain.shared.names import as_spoken, clean_name
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.classes.lists import people
from kittycorner.gateway.api.classes.lists.faults import BadList, Cause
from kittycorner.gateway.api.classes.lists.headings import Headings, meaning_of
from kittycorner.gateway.api.classes.lists.sheets import MOST_COLUMNS, heading_row, rows_in
from kittycorner.gateway.spreadsheet import SheetRow

SAMPLES = 3
ROWS_SAMPLED = 200
# OneRoster lists a school's adults too, and those who have left.
_NOT_A_PUPIL = {
    *(
        "teacher",
        "administrator",
        "aide",
        "guardian",
        "parent",
        "relative",
        "proctor",
        "staff",
        "profesor",
        "profesora",
    ),
    *("tobedeleted", "inactive", "false", "withdrawn", "left", "leaver"),
}
# A title above the names or a total below them, rather than a child.
_CAPTION = regex.compile(
    r"""^\#|^```|:$|^\d+\p{L}|^[^\p{L}]*$|^\d+\s(pupils|students|children|alumnos|rows|records)
    |^(mrs?|ms|miss|dr|sra?|teacher|profesora?|room|year|grade|form|period|term|count|source|notes?|date)\b.
    |^(totals?|class|classes|list|lista|page(?=\s\d))\b|\b(class|list|lista)\b.*[\d:]|\d.*\b(class|list)\b|['\u2019]s\s
    |\b(class\slist|roster|register|report|school|academy|export(ed)?|printed|generated|maths?
    |clase|listado|curso|colegio|escuela|قائمة|الصف|مدرسة|المجموع)\b""",
    regex.IGNORECASE | regex.VERBOSE,
)
# A line that heads one part of the list.
_SECTION = regex.compile(
    r"(girls|boys|niñas|niños|(table|group|set|team|year|grade|class|mesa|grupo|equipo) \d+\p{L}?):?", regex.IGNORECASE
)
_ADDRESS = regex.compile(r"\S+@\S+")


class NameColumn(Message):
    column: int = Field(description="From 1.")
    heading: str
    samples: list[str] = Field(description="Its first cells, to choose by. They aren't kept.")


class ListFault(Message):
    cause: Cause
    line: int | None


class ListLine(Message):
    line: int
    text: str = Field(description="To answer by. It isn't kept.")


class ListReading(Message):
    children: list[ListedChild] = Field(default=[], description="Empty after a fault, or while there is a question.")
    column: int | None = Field(default=None, description="The one that the first names came from.")
    columns: list[NameColumn] = Field(default=[], description="Those that could hold them.")
    one_or_two: ListLine | None = Field(
        default=None, description="The first line that could be either. It takes `two_on_a_line` to read the list."
    )
    has_whole_names: bool = Field(default=False, description="`surname_first` would read it differently.")
    guessed: list[int] = Field(default=[], description="Which children, from 0, had no space to show the surname.")
    skipped: list[int] = Field(default=[], description="The lines that were taken for titles or totals.")
    fault: ListFault | None = None


@dataclass(frozen=True)
class _Layout:
    """Which columns hold what."""

    names: int
    surnames: int | None = None
    only_first_names: bool = False
    surname_first: bool = False
    mostly_whole_names: bool = False

    def child_in(self, row: SheetRow) -> ListedChild | None:
        if self.only_first_names:
            return people.from_columns(row.cell(self.names), "" if self.surnames is None else row.cell(self.surnames))
        return people.from_one_cell(row.cell(self.names), self.surname_first, self.mostly_whole_names)

    def is_guess(self, row: SheetRow) -> bool:
        return not self.only_first_names and people.hides_its_surname(row.cell(self.names))


def read_list(
    data: bytes, column: int | None = None, surname_first: bool = False, two_on_a_line: bool | None = None
) -> ListReading:
    """Raises BadList. The options are the teacher's answers, and `column` counts from 1."""
    above, heading, rows = _parts_of(rows_in(data))
    headings = Headings.of(heading.cells[:MOST_COLUMNS] if heading else [])
    rows = [row for row in rows if _is_a_pupil(row, headings) and not (heading and row.cells == heading.cells)]
    rows, captions = _without_captions(rows, heading is not None)
    candidates = _columns_of_names(rows, headings)
    if not candidates:
        raise BadList("no_names")
    columns = [
        NameColumn(
            column=one + 1,
            heading=heading.cell(one)[:60] if heading else "",
            samples=[row.cell(one)[:60] for row in rows[:SAMPLES]],
        )
        for one in candidates
    ]
    chosen = column - 1 if column and column - 1 in candidates else _plain_choice(headings, candidates)
    if chosen is None:
        return ListReading(columns=columns)
    one_or_two = None if chosen in headings.columns("last_then_first") else _line_in_doubt(rows, chosen)
    if one_or_two and two_on_a_line is None:
        return ListReading(columns=columns, one_or_two=one_or_two)
    if one_or_two and two_on_a_line:
        rows = [one for row in rows[:ROWS_SAMPLED] for one in _parted(row, chosen)]
    if len(rows) > MOST_PUPILS:
        raise BadList("too_many")
    layout = _layout_for(chosen, candidates, headings, rows, surname_first)
    return ListReading(
        children=[_child(row, layout, heading) for row in rows],
        column=chosen + 1,
        columns=columns,
        one_or_two=one_or_two,
        has_whole_names=not layout.only_first_names and any(_is_whole_name(row.cell(chosen)) for row in rows),
        guessed=[place for place, row in enumerate(rows) if layout.is_guess(row)],
        skipped=sorted(row.line for row in (*above, *captions)),
    )


def _parts_of(rows: list[SheetRow]) -> tuple[list[SheetRow], SheetRow | None, list[SheetRow]]:
    """The titles, the row of headings, and the rest."""
    if (index := heading_row(rows)) is not None:
        return rows[:index], rows[index], rows[index + 1 :]
    titles = next((index for index, row in enumerate(rows) if not _is_caption(row, _is_table(rows))), len(rows))
    first, below = rows[titles : titles + 1], rows[titles + 1 : titles + ROWS_SAMPLED]
    # Headings that we don't know still show themselves, as words above numbers or addresses.
    for row in first if len(below) > 1 else ():
        words = [column for column, cell in enumerate(row.cells[:MOST_COLUMNS]) if people.looks_like_a_name(cell)]
        if any(all(regex.search(r"[\d@]", other.cell(column)) for other in below) for column in words[1:]):
            return rows[:titles], row, rows[titles + 1 :]
    return rows[:titles], None, rows[titles:]


def _is_a_pupil(row: SheetRow, headings: Headings) -> bool:
    return not any(as_spoken(row.cell(column)[:40]) in _NOT_A_PUPIL for column in headings.columns("role", "status"))


def _without_captions(rows: list[SheetRow], has_headings: bool) -> tuple[list[SheetRow], list[SheetRow]]:
    """Among the names, only a section's heading goes, so that a bad line there is reported."""
    start, end, in_a_table = 0, len(rows), _is_table(rows)
    while has_headings and start < end and all(map(_is_heading_or_rule, filter(None, rows[start].cells))):
        start += 1
    while end > start and _is_caption(rows[end - 1], in_a_table, below=True):
        end -= 1
    names = [row for row in rows[start:end] if not _is_section(row)]
    return names, [*rows[:start], *filter(_is_section, rows[start:end]), *rows[end:]]


def _is_section(row: SheetRow) -> bool:
    return _filled(row) == 1 and _SECTION.fullmatch("".join(row.cells)) is not None


def _is_heading_or_rule(cell: str) -> bool:
    return meaning_of(cell) is not None or not cell.strip("-=_: ")


def _is_table(rows: Sequence[SheetRow]) -> bool:
    return 2 * sum(_filled(row) > 1 for row in rows[:ROWS_SAMPLED]) > len(rows[:ROWS_SAMPLED])


def _is_caption(row: SheetRow, in_a_table: bool, below: bool = False) -> bool:
    first = _ADDRESS.sub("address", next(filter(None, row.cells))[:200])
    if _filled(row) > 1:
        has_a_name = any(map(people.looks_like_a_name, row.cells[1:MOST_COLUMNS]))
        return bool(_CAPTION.search(first)) and (not has_a_name or (not below and first.endswith(":")))
    if below and not in_a_table and not regex.search(r"\p{L}", first):
        return not regex.search(r"\d", first)  # A rule closes a list, but a number may be where a name should be.
    is_dated = not below and regex.search(r"\b(19|20)\d\d\b", first) and not regex.search(r"\d[./-]\d+[./-]\d", first)
    is_class_name = not below and first.casefold().endswith(" class")
    could_be_a_child = people.looks_like_a_name(first) and (below or not in_a_table)
    return bool(_CAPTION.search(first) or is_dated or is_class_name) or (in_a_table and not could_be_a_child)


def _filled(row: SheetRow) -> int:
    return sum(map(bool, row.cells))


def _columns_of_names(rows: list[SheetRow], headings: Headings) -> list[int]:
    sample = rows[:ROWS_SAMPLED]
    used = sorted({column for row in sample for column, cell in enumerate(row.cells[:MOST_COLUMNS]) if cell})
    headed = headings.columns("first", "last", "name", "last_then_first")

    def share(column: int, holds: Callable[[str], object]) -> float:
        return sum(bool(holds(row.cell(column))) for row in sample) / len(sample)

    def could_hold_names(column: int) -> bool:
        if column in headings.columns("first") or (len(used) == 1 and column not in headings.columns("last")):
            return True
        if column in headed:
            return share(column, people.from_one_cell) >= 0.5 and share(column, _is_an_id) < 0.5
        varies = len({row.cell(column) for row in sample}) > min(2, len(sample) // 2) or len(sample) == 1
        is_unknown = column not in headings.columns("role", "status", "other")
        return is_unknown and varies and share(column, people.looks_like_a_name) > 0.6

    found = [column for column in used if could_hold_names(column)]
    return found if set(found) - set(headings.columns("last")) else []


def _is_an_id(cell: str) -> bool:
    return regex.search(r"\d{3}", cell) is not None and " " not in cell


def _plain_choice(headings: Headings, candidates: list[int]) -> int | None:
    for columns in (headings.columns("first"), headings.columns("name", "last_then_first"), candidates):
        if found := [column for column in columns if column in candidates]:
            return found[0] if len(found) == 1 else None
    return None


def _line_in_doubt(rows: list[SheetRow], column: int) -> ListLine | None:
    """A row of a table is one child's, and so is every line of a list that has one plain "Last, First"."""
    with_commas = [row for row in rows[:ROWS_SAMPLED] if people.has_a_comma(row.cell(column))]
    if with_commas and all(_filled(row) == 1 and people.may_be_two_children(row.cell(column)) for row in with_commas):
        return ListLine(line=with_commas[0].line, text=with_commas[0].cell(column)[:80])
    return None


def _parted(row: SheetRow, column: int) -> list[SheetRow]:
    """A row for each of its children."""
    names = people.parts_of(row.cell(column)) or [""]
    return [replace(row, cells=[*row.cells[:column], name]) for name in names]


def _layout_for(
    chosen: int, candidates: list[int], headings: Headings, rows: list[SheetRow], surname_first: bool
) -> _Layout:
    others = [column for column in candidates if column != chosen]
    is_first = chosen in headings.columns("first")
    # Beside "Vorname" or "Prénom", the column called "Name" or "Nom" has the surnames.
    named = (column for column in headings.columns("name") if is_first and column in others)
    unheaded = others if len(others) == 1 and not any(headings.meanings) else []
    surnames = next((one for one in (*headings.columns("last"), *named, *unheaded) if one != chosen), None)
    if surnames is None:
        repeats_them = is_first and 2 * sum(_is_whole_name(row.cell(chosen)) for row in rows) > len(rows)
    else:
        ends = (row.cell(chosen).endswith(f" {row.cell(surnames)}") for row in rows)
        repeats_them = any(ends) or (bool(unheaded) and 2 * sum(" " in row.cell(chosen) for row in rows) > len(rows))
    if (is_first or surnames is not None) and not repeats_them:
        return _Layout(chosen, surnames, only_first_names=True)
    children = (people.from_one_cell(row.cell(chosen)) for row in rows)
    return _Layout(
        chosen,
        surname_first=surname_first != (chosen in headings.columns("last_then_first")),
        mostly_whole_names=2 * sum(bool(child and child.initial) for child in children) > len(rows),
    )


def _is_whole_name(cell: str) -> bool:
    child = people.from_one_cell(cell)
    return child is not None and bool(child.initial) and "," not in cell and not people.hides_its_surname(cell)


def _child(row: SheetRow, layout: _Layout, heading: SheetRow | None) -> ListedChild:
    if heading and any(row.cells[len(heading.cells) :]):
        raise BadList("extra_cells", row.line)
    if (child := layout.child_in(row)) is None:
        raise BadList("no_name", row.line)
    try:
        return child.model_copy(update={"first_name": clean_name(child.first_name)})
    except Refused as refused:
        raise BadList("long_name" if refused.refusal.code == "name_too_long" else "no_name", row.line) from None

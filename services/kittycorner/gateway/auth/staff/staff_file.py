"""The district's CSV file of staff emails and their schools."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from kittycorner.gateway.auth.staff.claims import fold_email
from kittycorner.gateway.spreadsheet import SheetRow, Unreadable, decode, likely_separators, rows_of
from kittycorner.runtime.logs import log

Schools = Mapping[str, str | None]
"""By email. Someone who has no school is staff all the same."""

EMAIL = re.compile(r'[^\s@*,;<>":]+@[^\s@*,;<>":]+\.[^\s@*,;<>":.]+')
_WRAPPED_EMAIL = re.compile(r"(?:mailto:)?([^<>]*)|[^<>@]*<([^<>]*)>", re.IGNORECASE)
_NO_EMAIL = re.compile(r"\W*|#?n/?a|none|null|tb[acd]", re.IGNORECASE)
# Best first, matched against a heading's letters alone.
_EMAIL_HEADINGS = (
    r"(staff|teachers?|work|school|primary|user)?e?mail(address)?(e?s)?(required)?",
    r"userprincipalname|upn|correo(electrónico)?|courriel|emailadresse",
)
_SCHOOL_HEADINGS = (
    r"schools?(name)?|nameofschool",
    r"(campus|site|building|location)(name)?|escuela|école|schule",
    r"school(id|code|number)",
)


class StaffFile:
    """Read again when it changes, so that a new teacher needs no restart."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._stamp = self._present_stamp()
        self._schools = self._read()

    def schools(self) -> Schools:
        if (stamp := self._present_stamp()) != self._stamp:
            self._stamp = stamp
            try:
                self._schools = self._read()
            except Unreadable as fault:
                log.error("keeping the staff list as it was", cause=str(fault))
        return self._schools

    def _present_stamp(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def _read(self) -> Schools:
        try:
            staff = read_staff(self._path.read_bytes())
        except OSError as error:
            raise Unreadable(f"{self._path}: {error.strerror}") from None
        except Unreadable as fault:
            raise Unreadable(f"{self._path}: {fault}") from None
        # One legacy encoding can pass for another, so the operator is shown the names as they were read.
        log.info("read the staff file", teachers=len(staff), schools=sorted(set(filter(None, staff.values()))))
        return staff


def read_staff(data: bytes) -> Schools:
    schools: dict[str, str | None] = {}
    first_lines: dict[str, int] = {}
    spellings: dict[str, str] = {}
    for line, email, typed in _entries(decode(data)):
        school = spellings.setdefault(typed.casefold(), typed) or None
        if schools.setdefault(email, school) != school:
            raise Unreadable(f"line {line}: line {first_lines[email]} has this address at another school. Keep one")
        first_lines.setdefault(email, line)
    if not schools:
        raise Unreadable("nobody is listed under its headings")
    return schools


def _entries(text: str) -> Iterator[tuple[int, str, str]]:
    header, email_columns, school_columns, rows = _table_in(text)
    _check_quotes(header)
    for row in rows:
        if row.cells == header.cells:
            continue
        emails = {email for column in email_columns if (email := _email_in(row, column))}
        if row.spans_lines or not emails:
            _check_quotes(row)
        if any(row.cells[len(header.cells) :]):
            raise Unreadable(f"line {row.line}: it has more cells than there are headings. Put quotes around names")
        schools = {school.casefold(): school for school in map(row.cell, school_columns) if school}.values()
        if any(map(_has_email, schools)):
            raise Unreadable(f"line {row.line}: there is an address in the school's column. Is a quote left open?")
        if not emails:
            log.warning("a row of the staff file has no address, and is passed over", line=row.line)
        elif len(emails) > 1:
            raise _ambiguous(row, header, email_columns, "addresses")
        elif len(schools) > 1:
            raise _ambiguous(row, header, school_columns, "schools")
        else:
            yield row.line, emails.pop(), next(iter(schools), "")


def _table_in(text: str) -> tuple[SheetRow, list[int], list[int], Iterator[SheetRow]]:
    """The right separator is the one that gives a row with both headings. Titles above that row are passed over."""
    for separator in likely_separators(text):
        rows = rows_of(text, separator)
        for row in rows:
            emails, schools = _columns(row, _EMAIL_HEADINGS), _columns(row, _SCHOOL_HEADINGS)
            if emails and schools:
                return row, emails, schools, rows
    raise Unreadable('no row has the headings "Email" and "School". Add them above the first person')


def _columns(row: SheetRow, patterns: tuple[str, ...]) -> list[int]:
    """Every column whose heading matches the best pattern that any does."""
    headings = ["".join(filter(str.isalpha, cell.casefold())) for cell in row.cells]
    for pattern in patterns:
        if columns := [column for column, heading in enumerate(headings) if re.fullmatch(pattern, heading)]:
            return columns
    return []


def _check_quotes(row: SheetRow) -> None:
    if any(map(_has_email, row.quoted_lines)):
        raise Unreadable(f'line {row.line}: a quote left open hides addresses after it. Close or delete the "')


def _ambiguous(row: SheetRow, header: SheetRow, columns: list[int], what: str) -> Unreadable:
    named = " and ".join(f'{column + 1} ("{header.cell(column)}")' for column in columns)
    return Unreadable(f"line {row.line}: columns {named} give different {what}. Keep only one of these columns")


def _has_email(text: str) -> bool:
    return "@" in text and EMAIL.search(text) is not None


def _email_in(row: SheetRow, column: int) -> str | None:
    if _NO_EMAIL.fullmatch(row.cell(column)):
        return None
    wrapped = _WRAPPED_EMAIL.fullmatch(row.cell(column))
    email = fold_email(wrapped[1] or wrapped[2] or "") if wrapped else ""
    if not EMAIL.fullmatch(email):
        raise Unreadable(f"line {row.line}: column {column + 1} should hold one email address. Fix or delete the row")
    return email

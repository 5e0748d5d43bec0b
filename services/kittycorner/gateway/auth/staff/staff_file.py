"""The district's CSV file of staff emails and their schools."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from kittycorner.gateway.auth.staff.claims import fold_email
from kittycorner.gateway.auth.staff.spreadsheet import Row, Unreadable, decode, likely_separators, rows_of
from kittycorner.runtime.logs import log

Schools = Mapping[str, str | None]
"""By email. Someone who has no school is staff all the same."""

EMAIL = re.compile(r'[^\s@*,;<>":]+@[^\s@*,;<>":]+\.[^\s@*,;<>":.]+')
_WRAPPED_EMAIL = re.compile(r"(?:mailto:)?([^<>]*)|[^<>@]*<([^<>]*)>", re.IGNORECASE)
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
            return read_staff(self._path.read_bytes())
        except OSError as error:
            raise Unreadable(f"{self._path}: {error.strerror}") from None
        except Unreadable as fault:
            raise Unreadable(f"{self._path}: {fault}") from None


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
    header, email_column, school_column, rows = _table_in(text)
    for row in rows:
        if row.cells == header.cells:
            continue
        if any(row.cells[len(header.cells) :]):
            raise Unreadable(f"line {row.line}: it has more cells than there are headings. Put quotes around names")
        if "@" in row.cell(school_column) and EMAIL.search(row.cell(school_column)):
            raise Unreadable(f"line {row.line}: there is an address in the school's column. Is a quote left open?")
        yield row.line, _email_in(row, email_column), row.cell(school_column)


def _table_in(text: str) -> tuple[Row, int, int, Iterator[Row]]:
    """The right separator is the one that gives a row with both headings. Titles above that row are passed over."""
    for separator in likely_separators(text):
        rows = rows_of(text, separator)
        for row in rows:
            email, school = _column(row, _EMAIL_HEADINGS), _column(row, _SCHOOL_HEADINGS)
            if email is not None and school is not None:
                return row, email, school, rows
    raise Unreadable('no row has the headings "Email" and "School". Add them above the first person')


def _column(row: Row, patterns: tuple[str, ...]) -> int | None:
    headings = ["".join(filter(str.isalpha, cell.casefold())) for cell in row.cells]
    matches = (column for known in patterns for column, heading in enumerate(headings) if re.fullmatch(known, heading))
    return next(matches, None)


def _email_in(row: Row, column: int) -> str:
    wrapped = _WRAPPED_EMAIL.fullmatch(row.cell(column))
    email = fold_email(wrapped[1] or wrapped[2] or "") if wrapped else ""
    if not EMAIL.fullmatch(email):
        raise Unreadable(f"line {row.line}: column {column + 1} should hold one email address. Fix or delete the row")
    return email

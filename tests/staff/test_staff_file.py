"""The staff file, as spreadsheets really save it."""

import pytest
from structlog.testing import capture_logs

from kittycorner.gateway.auth.staff.staff_file import StaffFile, read_staff
from kittycorner.gateway.spreadsheet import Unreadable

PLAIN = "Email,School\nada@d.example,École St. Mary’s\nben@d.example,Hill\n"
NOTES = "Email,School,Notes\n"
STAFF = {"ada@d.example": "École St. Mary’s", "ben@d.example": "Hill"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_any_encoding_and_separator(encoding, separator):
    assert read_staff(PLAIN.replace(",", separator).replace("\n", "\r\n").encode(encoding)) == STAFF


def test_lines_may_end_in_a_bare_carriage_return():
    assert read_staff(PLAIN.replace("\n", "\r").encode()) == STAFF


@pytest.mark.parametrize(
    "text",
    [
        "sep=:\n" + PLAIN.replace(",", ":"),
        "Staff emails, by school\n,\n\n" + PLAIN + ",\n\n",
        PLAIN.replace("Email,School", " E-MAIL Address ,school_name"),
        PLAIN.replace("ada@d.example", "\u00a0ADA@D.example "),
        PLAIN.replace("ada@d.example", "Ada L <ada@d.example>").replace("ben@", "mailto:ben@"),
        PLAIN + "Email,School\nben@d.example,HILL\n",
        'School ID;Name;School;Work email\n1;"L, Ada";École St. Mary’s;ada@d.example\n2;"B\nen";Hill;ben@d.example;',
    ],
)
def test_the_ways_that_people_lay_a_sheet_out(text):
    assert read_staff(text.encode()) == STAFF


@pytest.mark.parametrize("blank", ["", " ", "-", "N/A", "#N/A"])
def test_a_row_with_no_address_is_passed_over_and_logged(blank):
    with capture_logs() as logs:
        assert read_staff(PLAIN.replace("ben@", f"{blank},Vale\nben@").encode()) == STAFF
    assert [entry["line"] for entry in logs] == [3]


def test_two_email_columns_are_read_where_they_agree():
    text = "Email,School,Work email\nada@d.example,Hill,ADA@d.example\n,Hill,ben@d.example\ncy@d.example,Hill,"
    assert list(read_staff(text.encode())) == ["ada@d.example", "ben@d.example", "cy@d.example"]


def test_quotes_that_hide_nobody_are_read():
    text = NOTES + 'a@d.example,Hill,"Mondays,\nask x@d.example"\nb@d.example,"Hill" ,\nc@d.example,Hill,"on leave'
    assert read_staff(text.encode()) == dict.fromkeys(["a@d.example", "b@d.example", "c@d.example"], "Hill")


def test_somebody_with_no_school_is_still_staff():
    assert read_staff(b"Email,School\ncy@d.example") == {"cy@d.example": None}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\n\n" + PLAIN + "cy at d.example,Hill", "line 6: column 1 should hold one email"),
        (PLAIN + "*@d.example,Hill", "line 4: column 1"),
        (PLAIN + "ada@d.example,Hill", "line 4: line 2 has this address at another school"),
        (PLAIN + "cy@d.example,Hill, Upper", "line 4: it has more cells"),
        (PLAIN + 'cy@d.example,"Hill\ndi@d.example,Hill', "line 4: .* quote left open"),
        (NOTES + 'a@d.example,Hill,"on leave\nb@d.example,Hill,\n', "line 2: a quote left open"),
        (NOTES + 'a@d.example,Hill,"on leave\nb@d.example,Hill,"new"\nc@d.example,Hill,', "line 2: a quote left open"),
        ('Email,School,"Notes\na@d.example,Hill,"new"\nb@d.example,Hill,', "line 1: a quote left open"),
        ('Name,Email,School\nAda,a@d.example,Hill\n"Ben,b@d.example,Hill', "line 3: a quote left open"),
        (
            "Email,Work email,School\nada@home.example,ada@d.example,Hill",
            r'line 2: columns 1 \("Email"\) and 2 \("Work email"\) give different addresses',
        ),
        ("Email,School,School 2\nada@d.example,Hill,Vale", "line 2: columns 2 .* and 3 .* give different schools"),
        ("ada@d.example,Hill", "no row has the headings"),
        ("Email,School\n", "nobody is listed"),
        ("PK\x03\x04", "this is a workbook"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(Unreadable, match=message):
        read_staff(text.encode())


def test_a_change_is_picked_up_and_a_bad_one_is_not(tmp_path):
    path = tmp_path / "staff.csv"
    path.write_bytes(PLAIN.encode())
    file = StaffFile(path)
    path.write_bytes(b"Email,School\ncy@d.example,Hill")
    assert file.schools() == {"cy@d.example": "Hill"}
    path.write_bytes(b"Email,Sch")
    assert file.schools() == {"cy@d.example": "Hill"}

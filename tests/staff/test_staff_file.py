"""The staff file, as spreadsheets really save it."""

import pytest

from kittycorner.gateway.auth.staff.spreadsheet import Unreadable
from kittycorner.gateway.auth.staff.staff_file import StaffFile, read_staff

PLAIN = "Email,School\nada@d.example,École St. Mary’s\nben@d.example,Hill\n"
STAFF = {"ada@d.example": "École St. Mary’s", "ben@d.example": "Hill"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_any_encoding_and_separator(encoding, separator):
    assert read_staff(PLAIN.replace(",", separator).replace("\n", "\r\n").encode(encoding)) == STAFF


def test_a_file_from_an_old_mac():
    assert read_staff(PLAIN.replace("\n", "\r").encode("mac-roman")) == STAFF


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

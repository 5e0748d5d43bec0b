"""Class lists as teachers really have them. Each reads as the same four children, or says why it can't."""

import io
import zipfile
from contextlib import suppress
from datetime import date

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kittycorner.gateway.api.classes.lists.faults import BadList
from kittycorner.gateway.api.classes.lists.reading import read_list

CHILDREN = [("Ada", "Lovelace"), ("José", "Núñez"), ("Sam", "O'Neill"), ("Anne-Marie", "Zhou")]
READ = ["Ada L", "José N", "Sam O", "Anne-Marie Z"]
ONE_ROSTER = "sourcedId,status,enabledUser,orgSourcedIds,role,username,givenName,familyName,middleName,email\n"


def lines(row, above="", below=""):
    return (
        above
        + "".join(row.format(first, last, number) + "\n" for number, (first, last) in enumerate(CHILDREN, 1))
        + below
    )


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def children_in(data, **options):
    reading = read_list(data if isinstance(data, bytes) else data.encode(), **options)
    return [f"{child.first_name} {child.initial}".strip() for child in reading.children]


@pytest.mark.parametrize(
    "text",
    [
        lines("{0} {1}"),
        lines("{1}, {0}"),
        lines('"{1}, {0}"'),
        lines("{1}, {0} B."),
        lines("{1}, Jr., {0}"),
        lines("{0}_{1}"),
        lines("Master {0} {1}"),
        lines("{0} {1}, {2} March 2015"),
        lines("{0} {1}, May {2} 2015"),
        lines("{0} {1}", "Oak Class\n").replace("Sam", "Table 2\nSam"),
        lines("{0},{1}", "First name,Last initial\n").replace("Sam", "Year 8\nSam"),
        "Ada Lovelace, José Núñez, Sam O'Neill,\nAnne-Marie Zhou",
        lines("{0} Middle {1} Jr."),
        lines("  {2}. {0}  {1} \r\n"),
        lines("• {0} {1} <kid{2}@school.example>"),
        lines("{0} {1} (2015-03-0{2})"),
        lines("{0} {1}", "Class 7B\nMrs Patel\nAutumn 2026\n\n", "\nTotal: 4"),
        lines("{1}, {0}", "Students\nName\n"),
        lines("{1}, {0}", "Student name\n"),
        lines("{1} {0}", "Surname Forename\n"),
        lines("{1}, {0}", "Last, First\n"),
        lines("{2},{0} {1},7B,F,kid{2}@school.example"),
        lines("{1}, {0}\t2015-03-0{2}"),
        lines("{0} {1},1{2}", "Kiddo,Score\n"),
        lines("{0},{1}", "First name,Last name\n"),
        lines("{0},{1}", "firstName,lastName\n", "Total,4\n"),
        lines(
            "0{2}/03/2015;{1};{0}", "sep=;\nHill School;;\nTeacher:;Mrs Patel;\n;;\nDOB;Legal Surname;Legal Forename\n"
        ),
        lines("{1}|{0}|Pat {1}", "STUDENT_LAST_NAME|STUDENT_FIRST_NAME|Parent first name\n"),
        lines('S10{2}\t"{1}, {0}"', "Student\tName\n"),
        lines('"{1}, {0}",{0} {1}y,"1 High St,\nTown"', "Name,Guardian name,Address\n"),
        lines("{0} {1},{1}", "Name,Surname\n"),
        lines("{1};{0}", "Apellidos;Nombre\n"),
        lines("{1};{0}", "Name;Vorname\n"),
        lines("{0},{1}", "الاسم الأول,اسم العائلة\n"),
        lines(
            "u{2},active,true,s1,student,kid{2},{0},{1},Quentin,kid{2}@school.example",
            ONE_ROSTER + "t1,active,true,s1,teacher,mp,Meera,Patel,,mp@school.example\n",
            "u8,tobedeleted,true,s1,student,x,Gone,Away,,\nu9,active,false,s1,student,y,Off,Line,,\n",
        ),
    ],
)
def test_a_list_is_read_whatever_its_shape(text):
    assert children_in(text) == READ


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_is_read_however_it_was_saved(encoding):
    assert children_in(lines("{1}\t{0}", "Surname\tForename\n").replace("\n", "\r\n").encode(encoding)) == READ


def test_a_workbook_is_read_from_the_sheet_that_has_the_names():
    rows = [(None, number, last, first, date(2015, 3, 1)) for number, (first, last) in enumerate(CHILDREN)]
    titled = [["Hill School, 7B"], [], [None, "No", "Surname", "First name", "Born"], *rows]
    assert children_in(workbook([["Read me"], ["Fill in the next sheet"]], titled)) == READ
    assert children_in(workbook([[f"{last}, {first}"] for first, last in CHILDREN])) == READ


@pytest.mark.parametrize(
    ("text", "children"),
    [
        ("Ada", ["Ada"]),
        ("Ada, Ben, Cy, Di", ["Ada", "Ben", "Cy", "Di"]),
        ("First name\nMary Jane\nAda\nBen", ["Mary Jane", "Ada", "Ben"]),
        ("First name\nAda Lovelace\nAlan Turing", ["Ada L", "Alan T"]),
        ("Ana García López\nSmith, Mary Jane\nBen", ["Ana L", "Mary Jane S", "Ben"]),
        ("DUPONT Marie\nLE GALL Yann", ["Marie D", "Yann L"]),
        ("عبد الله الحسن\nنور الدين علي\nالخطيب، ليلى", ["عبد الله ح", "نور الدين ع", "ليلى خ"]),
        ("姓名\n王小明\n欧阳娜娜\n李 明\n小红", ["小明 王", "娜娜 欧", "明 李", "小红"]),
        (
            "山田太郎\n佐藤さくら\n林ひな\n鈴木\u3000一郎\n김민준",
            ["太郎 山", "さくら 佐", "ひな 林", "一郎 鈴", "민준 김"],
        ),
        ("李明", ["明 李"]),
        ("Ada\n王芳\n김솔\n美咲\n민준", ["Ada", "芳 王", "솔 김", "美咲", "민준"]),
        ("王小明\n戚薇\n李娜", ["小明 王", "薇 戚", "娜 李"]),
        ("山田太郎\n林蓮\n佐藤さくら", ["太郎 山", "蓮 林", "さくら 佐"]),
        ("García López, Ana María\nNúñez, José", ["Ana María G", "José N"]),
        ("de la Cruz, Mary Jane", ["Mary Jane D"]),
        ("姓,名\n田中,健太郎\n山田,美智子", ["健太郎 田", "美智子 山"]),
        ("Page\nAda\nMs", ["Page", "Ada", "Ms"]),
        ("Ada List\nBen Page\nMaria Class", ["Ada L", "Ben P", "Maria C"]),
        ("Ada,\nBen,\nCy", ["Ada", "Ben", "Cy"]),
        ("Kid1\nKid2", ["Kid1", "Kid2"]),
    ],
)
def test_only_a_first_name_and_an_initial_are_taken(text, children):
    assert children_in(text) == children


@pytest.mark.parametrize("text", [lines("{1},{0}"), lines("{1}\t{0}"), lines("{1};{0}", "Name;Name\n")])
def test_it_asks_which_column_rather_than_guess(text):
    reading = read_list(text.encode())
    assert (reading.children, [one.samples[0] for one in reading.columns]) == ([], ["Lovelace", "Ada"])
    assert [child.partition(" ")[0] for child in children_in(text, column=2)] == [first for first, _ in CHILDREN]


def test_it_says_where_it_guessed_how_long_a_surname_is():
    assert read_list("Ada Lovelace\n王小明\n李 明\n李明".encode()).guessed == [1, 3]


@pytest.mark.parametrize(
    ("text", "line", "as_one", "as_two"),
    [
        ("Ada Lovelace, Alan Turing", 1, ["Alan Turing A"], ["Ada L", "Alan T"]),
        ("Ben Okri\nGarcía López, Ana María", 2, ["Ben O", "Ana María G"], ["Ben O", "García L", "Ana M"]),
    ],
)
def test_it_asks_whether_a_comma_parts_two_children(text, line, as_one, as_two):
    reading = read_list(text.encode())
    assert (reading.children, reading.one_or_two.line) == ([], line)
    assert [children_in(text, two_on_a_line=answer) for answer in (False, True)] == [as_one, as_two]


def test_surnames_can_come_first():
    assert children_in(lines("{1} {0}"), surname_first=True) == READ


def zipped(size):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/sharedStrings.xml", b" " * size)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "cause", "line"),
    [
        (b"", "no_names", None),
        (b"First name,Last name\n", "no_names", None),
        (b"Surname,Class\nLovelace,7B\nTuring,7B", "no_names", None),
        (b"ada@school.example\nalan@school.example", "no_name", 1),
        (b"Ada\n\n12345\nBen", "no_name", 3),
        (b"First,Last\nAda,Lovelace\n,Turing", "no_name", 3),
        (b"Turing, Alan\nLovelace, \nOkri, Ben", "no_name", 2),
        (b"Ada\n" + b"Lovelace" * 6, "long_name", 2),
        (b'First,Last\nAda,"Lovelace\nAlan,Turing\n', "open_quote", 2),
        (b"Name,Class\nLovelace, Ada,7B", "extra_cells", 2),
        (b"Lovelace, Ada\n" * 61, "too_many", None),
        (b"a\n" * 500_000, "too_large", None),
        (b"%PDF-1.7 Lovelace", "not_a_list", None),
        (bytes(range(256)), "not_a_list", None),
        (b"<html><td>Ada Lovelace</td>", "not_a_list", None),
        (workbook([["Ada Lovelace"]])[:900], "bad_workbook", None),
        (zipped(10), "bad_workbook", None),
        (zipped(9 * 2**20), "too_large", None),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_fault_names_its_line_and_cause_and_quotes_nothing(data, cause, line):
    with pytest.raises(BadList) as raised:
        read_list(data)
    assert (raised.value.cause, raised.value.line) == (cause, line)
    assert "Lovelace" not in str(raised.value)


PARTS = [
    "Ada",
    "Lovelace",
    "First name",
    "Last",
    "Name",
    "role",
    "7B",
    "ليلى",
    "a@b",
    "(",
    "1.",
    *',;|\t\n\r" ß\u0301\u202e',
]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PARTS), max_size=30).map("".join).map(str.encode) | st.binary(max_size=60))
def test_anything_is_read_or_refused(data):
    with suppress(BadList):
        reading = read_list(data)
        assert reading.children or len(reading.columns) > 1 or reading.one_or_two

"""The SQL tables of classes. Names, notes and cards are here, and not in the logs, so that they can be erased."""

from collections.abc import Iterator

from sqlalchemy import BigInteger, Index, String
from sqlmodel import Field

from kittycorner.domain.school_class import events
from kittycorner.domain.school_class.matching import PupilName
from kittycorner.domain.school_class.state import SchoolClass
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.eventsourcing.projection import Projection, Row, SqlTable
from kittycorner.lobby.schema import SCHEMA, Model


class ClassName(Model, table=True):
    __tablename__ = "lobby_classes"

    school_class: str = Field(primary_key=True)
    name: str


class PupilRow(Model, table=True):
    """The one place where a pupil's name is. Their lessons show it from here."""

    __tablename__ = "lobby_pupils"
    __table_args__ = (Index("lobby_pupils_by_id", "pupil"),)

    school_class: str = Field(primary_key=True)
    pupil: str = Field(primary_key=True)
    name: str = ""
    first_name: str = ""
    initial: str = ""
    allowance: Allowance = Field(default="usual", sa_type=String)
    written_at: int = Field(sa_type=BigInteger)
    """Rows are written before the log names their pupil. One that it still doesn't name much later is deleted."""

    @property
    def names(self) -> PupilName:
        return PupilName(self.name, self.first_name, self.initial)


class CardRow(Model, table=True):
    """The code is kept as it is printed, so that a card can be printed again."""

    __tablename__ = "lobby_cards"
    __table_args__ = (Index("lobby_cards_by_code", "code"),)

    school_class: str = Field(primary_key=True)
    pupil: str = Field(primary_key=True)
    card: str = Field(primary_key=True)
    code: str


class PupilPair(Model, table=True):
    """Two pupils who are kept apart in every room."""

    __tablename__ = "lobby_pupil_pairs"
    __table_args__ = (Index("lobby_pupil_pairs_by_pupil", "one"),)

    school_class: str = Field(primary_key=True)
    one: str = Field(primary_key=True)
    other: str = Field(primary_key=True)


class Teaching(Model, table=True):
    """A projection of the classes' logs, for finding them by teacher or school."""

    __tablename__ = "lobby_class_teachers"
    __table_args__ = (Index("lobby_class_teachers_by_owner", "owner"),)

    school_class: str = Field(primary_key=True)
    teacher: str = Field(primary_key=True)
    owner: str | None
    school: str | None


def teaching_rows(code: str, group: SchoolClass, _version: int) -> Iterator[Row]:
    for teacher_id, teacher in group.teachers.items():
        yield {"school_class": code, "teacher": teacher_id, "owner": teacher.owner, "school": group.school}


_BY_CLASS = ("school_class",)
PUPILS_ROWS = (
    SqlTable("pupils", SCHEMA, PupilRow, _BY_CLASS, person_columns=("pupil",)),
    SqlTable("cards", SCHEMA, CardRow, _BY_CLASS, person_columns=("pupil",)),
    SqlTable("pupil_pairs", SCHEMA, PupilPair, _BY_CLASS, person_columns=("one", "other")),
)
CLASS_ROWS = (SqlTable("class_names", SCHEMA, ClassName, _BY_CLASS), *PUPILS_ROWS)
TEACHING: Projection[SchoolClass, events.ClassEvent] = Projection(
    SqlTable("classes", SCHEMA, Teaching, _BY_CLASS),
    teaching_rows,
    subscriber="lobby",
    wakes=lambda event: isinstance(event, events.ClassOpened | events.TeacherJoined | events.TeacherLeft),
)

"""What the columns of a class list are called, in the languages of the site and in what school systems export."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import regex

from kittycorner.domain.shared.names import as_spoken

Holds = Literal["first", "last", "name", "last_then_first", "role", "status", "other"]

# Compared as spoken: whatever the case, accents, spaces and punctuation.
_HEADINGS: dict[Holds, str] = {
    "first": """first, first name, first names, forename, forenames, given, given name, given names, christian name,
        fname, nombre de pila, primer nombre, prénom, vorname, 名, الاسم الأول""",
    "last": """last, last name, surname, surnames, family, family name, lname, second name, apellido, apellidos,
        primer apellido, apellido 1, apellido paterno, nom de famille, nachname, familienname,
        last initial, surname initial, 姓, 성,
        اسم العائلة, العائلة,
        اللقب, الاسم الأخير""",
    "name": """name, names, full name, display name, student, students, pupil, pupils, child, children, learner,
        first last, first name last name, first and last name, name and surname, forename surname, nombre, nombres,
        nombre completo, nombre y apellidos, nombre y apellido, alumno, alumna, alumno/a, alumnos, estudiante,
        estudiantes, nom, élève, 姓名, 氏名, 名前, 이름, 성명,
        الاسم, الاسم الكامل, اسم الطالب, اسم الطالبة, الطالب, الطالبة, الأسماء""",
    "last_then_first": """last first, last name first name, surname forename, surname first name, sortable name,
        name last first, apellidos y nombre, apellidos nombre, apellido y nombre, apellidos y nombres""",
    "role": "role, rol, user type",
    "status": "status, enabled user",
    "other": """id, sourced id, number, no, email, e-mail address, username, class, form, grade, year, group,
        gender, sex, dob, date of birth, birthday, birthdate, notes, teacher, middle name, correo, curso, grupo,
        fecha de nacimiento, الصف, الرقم, تاريخ الميلاد""",
}
_MEANINGS = {as_spoken(heading): holds for holds, listed in _HEADINGS.items() for heading in listed.split(",")}
_WHOSE = regex.compile("^(students?|pupils?|childs?|learners?|legal)+|(del?alumno|del?estudiante|required)$")
_LONGEST = 60


def meaning_of(cell: str) -> Holds | None:
    if not cell or len(cell) > _LONGEST:
        return None
    spoken = as_spoken(cell)
    return _MEANINGS.get(spoken) or _MEANINGS.get(_WHOSE.sub("", spoken))


@dataclass(frozen=True)
class Headings:
    meanings: tuple[Holds | None, ...]

    @classmethod
    def of(cls, cells: Sequence[str]) -> "Headings":
        return cls(tuple(map(meaning_of, cells)))

    def columns(self, *wanted: Holds) -> list[int]:
        return [column for column, holds in enumerate(self.meanings) if holds in wanted]

    @property
    def weight(self) -> int:
        """How surely this is the row of headings. A title such as "Students" weighs less than the row below it."""
        names = len(self.columns("name", "last_then_first")) + 2 * len(self.columns("first", "last"))
        others = len(self.columns("role", "status", "other"))
        return 2 * names + others if names or others > 1 else 0

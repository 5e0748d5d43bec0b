"""How rooms, tables, classes, profiles and their logs are named."""

import re
from typing import NamedTuple, Self

from kittycorner.eventsourcing.core.kind import root_of

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
# Too long to be typed on the join page, so nobody can walk into a practice game.
PRIVATE_CODE_LENGTH = 16
CLASS_CODE_LENGTH = 8
PROFILE_ID = "[0-9A-F]{32}"

CODE = f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}|[{CODE_LETTERS}]{{{PRIVATE_CODE_LENGTH}}}"
CLASS_CODE = f"[{CODE_LETTERS}]{{{CLASS_CODE_LENGTH}}}"
ROUND_AND_TABLE = "[1-9][0-9]{0,5}-[1-9][0-9]{0,2}"
_CODE = re.compile(CODE)
_TABLE_ID = re.compile(f"(?:{CODE})-{ROUND_AND_TABLE}")
_DEVICE = re.compile("[0-9a-fA-F]{1,32}")


def is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


def is_class_code(text: str) -> bool:
    return re.fullmatch(CLASS_CODE, text) is not None


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def table_id(code: str, round_number: int, table_number: int) -> str:
    return f"{code}-{round_number}-{table_number}"


def room_of(table: str) -> str:
    return root_of(table)


def round_of(table: str) -> int:
    return int(table.split("-")[1])


class ChildId(NamedTuple):
    """How operators name one child in one room, or a pupil in their class."""

    code: str
    child: str

    @classmethod
    def parse(cls, text: str) -> Self | None:
        code, _, child = text.strip().partition("-")
        found = cls(code.upper(), child.lower())
        return found if (is_code(found.code) or found.is_a_pupil) and _DEVICE.fullmatch(child) else None

    @property
    def is_a_pupil(self) -> bool:
        return is_class_code(self.code)

    def __str__(self) -> str:
        return f"{self.code}-{self.child}"

"""How rooms, tables, profiles and their logs are named."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Literal

KindName = Literal["room", "table", "profile", "aside", "erasure", "restore"]

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
# Too long to be typed on the join page, so nobody can walk into a practice game.
PRIVATE_CODE_LENGTH = 16
PROFILE_ID = "[0-9A-F]{32}"

_CODE = f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}|[{CODE_LETTERS}]{{{PRIVATE_CODE_LENGTH}}}"
_TABLE_ID = re.compile(f"(?:{_CODE})-[1-9][0-9]{{0,5}}-[1-9][0-9]?")


def is_code(text: str) -> bool:
    return re.fullmatch(_CODE, text) is not None


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def is_profile_id(text: str) -> bool:
    return re.fullmatch(PROFILE_ID, text) is not None


def table_id(code: str, round_number: int, table_number: int) -> str:
    return f"{code}-{round_number}-{table_number}"


def erasures_of(day: date) -> str:
    """The ids of a day's erasures start with this, as its tables' ids start with a room's code. It sorts by date."""
    return f"ERASED{day:%Y%m%d}"


def room_of(table: str) -> str:
    return table.partition("-")[0]


@dataclass(frozen=True, slots=True)
class LogId:
    """A log's address. A table's id starts with its room's code. To the store, a profile is a room of its own."""

    kind: KindName
    id: str

    @property
    def room(self) -> str:
        return room_of(self.id)


RESTORE_LOG = LogId("restore", "RESTORE")


def kinds_under(room: str) -> tuple[KindName, ...]:
    """The kinds of log that are purged together under this id, in a safe order."""
    if is_code(room):
        # A purged log accepts a first entry again, so the room goes before the tables that it would restart.
        return "room", "table", "aside"
    if is_profile_id(room):
        return "profile", "aside"
    if re.fullmatch("ERASED[0-9]{8}", room):
        return ("erasure",)
    if room == RESTORE_LOG.id:
        return ("restore",)
    raise ValueError(f"{room!r} isn't the id of a room, a profile or a day's erasures")

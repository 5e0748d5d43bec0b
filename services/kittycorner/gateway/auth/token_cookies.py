"""Copies of a browser's tokens, kept in cookies because Safari erases local storage after seven days without a visit.

Each token has a cookie of its own, so two tabs never overwrite each other's. Only one path receives them, and it only
hands them back: nothing here checks a signature or lets anybody in.
"""

import re
from collections.abc import Collection, Mapping

from pydantic import Field

from kittycorner.domain.shared.ids import CLASS_CODE_LENGTH, CODE_LENGTH, PROFILE_ID
from kittycorner.eventsourcing.core.message import Message

# Together these keep the Cookie header under 4 kB, which every browser and proxy carries.
MOST_PROFILES = 10
MOST_ROOMS = 25
PUPIL_KEY = "pupil"

_SIGNATURE = r"[\w-]{43}"
_PROFILE = re.compile(rf"(p1\.{PROFILE_ID}\.{_SIGNATURE}):(\d{{15}}):([01])([01])", re.ASCII)
_CODE = f"[A-Z]{{{CODE_LENGTH}}}|[A-Z]{{{CLASS_CODE_LENGTH}}}"
_PUPIL = re.compile(rf"u1\.[0-9a-f]{{32}}\.[0-9a-f]{{16}}\.{_SIGNATURE}", re.ASCII)
_ROOM = re.compile(rf"(1\.({_CODE})\.[0-9a-f.]{{1,32}}\.{_SIGNATURE}):(\d{{1,13}}):([01])", re.ASCII)
_KEY = re.compile(f"{_CODE}|[0-9A-F]{{8}}|{PUPIL_KEY}")


class RememberedProfile(Message):
    token: str
    recovery_code: str
    noted: bool = Field(description="Its owner says that they have written the code down.")
    in_use: bool = Field(description="False if it was set aside while somebody else plays.")

    @property
    def key(self) -> str:
        return self.token.removeprefix("p1.")[:8]

    @property
    def cookie(self) -> str:
        return f"{self.token}:{self.recovery_code}:{self.noted:d}{self.in_use:d}"


class RememberedRoom(Message):
    code: str = Field(description="A room's, or a class's.")
    token: str = Field(description="The teacher's.")
    opened_at: int = Field(description="In milliseconds since 1970, by the browser's clock.")
    closed: bool

    @property
    def key(self) -> str:
        return self.code

    @property
    def cookie(self) -> str:
        return f"{self.token}:{self.opened_at}:{self.closed:d}"


class Remembered(Message):
    profiles: list[RememberedProfile] = Field(default=[], description=f"The first {MOST_PROFILES} get cookies.")
    rooms: list[RememberedRoom] = Field(default=[], description=f"The first {MOST_ROOMS} get cookies.")
    pupil: str | None = Field(
        default=None, exclude_if=lambda token: not token, description="The token of the pupil whose own device this is."
    )

    @classmethod
    def from_cookies(cls, cookies: Mapping[str, str]) -> "Remembered":
        profiles = [
            RememberedProfile(token=match[1], recovery_code=match[2], noted=match[3] == "1", in_use=match[4] == "1")
            for match in map(_PROFILE.fullmatch, cookies.values())
            if match
        ]
        rooms = [
            RememberedRoom(code=match[2], token=match[1], opened_at=int(match[3]), closed=match[4] == "1")
            for match in map(_ROOM.fullmatch, cookies.values())
            if match
        ]
        rooms.sort(key=lambda room: (len(room.code) != CLASS_CODE_LENGTH, room.closed, -room.opened_at))
        return cls(profiles=profiles, rooms=rooms, pupil=next(filter(_PUPIL.fullmatch, cookies.values()), None))

    def as_cookies(self) -> dict[str, str]:
        """By key. A damaged entry is left out, so that it doesn't cost the browser its other copies."""
        profiles = {each.key: each.cookie for each in self.profiles[:MOST_PROFILES] if _PROFILE.fullmatch(each.cookie)}
        rooms = {each.key: each.cookie for each in self.rooms[:MOST_ROOMS] if _ROOM.fullmatch(each.cookie)}
        pupil = {PUPIL_KEY: self.pupil} if self.pupil and _PUPIL.fullmatch(self.pupil) else {}
        return {key: cookie for key, cookie in (profiles | rooms | pupil).items() if is_key(key)}

    def filled_from(self, other: "Remembered", forgotten: Collection[str]) -> "Remembered":
        """Adds the other's entries, apart from those that this one has or that were forgotten."""
        known = {*forgotten, *(each.key for each in self.profiles), *(each.key for each in self.rooms)}
        return Remembered(
            profiles=self.profiles + [each for each in other.profiles if each.key not in known],
            rooms=self.rooms + [each for each in other.rooms if each.key not in known],
            pupil=self.pupil or (None if PUPIL_KEY in known else other.pupil),
        )


def is_key(text: str) -> bool:
    return _KEY.fullmatch(text) is not None

"""What a game is played for, and all that follows from that."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer


class Purpose(StrEnum):
    """What a game is played for. Quick play is "friends" once a seat is on another device."""

    CLASS = "class"
    PRACTICE = "practice"
    QUICK = "quick"
    FRIENDS = "friends"
    GIANT = "giant"
    RATED = "rated"
    TOUR = "tour"
    CHALLENGE = "challenge"

    @property
    def in_class(self) -> bool:
        """Any other game has a room to itself, with no teacher, no names and no code that can be typed."""
        return self is Purpose.CLASS

    @property
    def counts(self) -> bool:
        """For a profile. Then there is no rematch, and the computer thinks in full however busy it is."""
        return self in (Purpose.RATED, Purpose.TOUR, Purpose.CHALLENGE)

    @property
    def allows_help(self) -> bool:
        """Hints, undo and pausing, where everybody who plays is at one device and can agree to them."""
        return self in (Purpose.PRACTICE, Purpose.QUICK, Purpose.GIANT)

    @property
    def has_rematches(self) -> bool:
        return not (self.in_class or self.counts)

    @property
    def can_be_resumed(self) -> bool:
        """An unfinished game waits for weeks for its players to come back."""
        return self not in (Purpose.CLASS, Purpose.PRACTICE)

    @property
    def is_teachers_tool(self) -> bool:
        """Its players may end it early, as a teacher may, and a district can't switch it off."""
        return self is Purpose.GIANT


@dataclass(frozen=True)
class TourStake:
    stop: str
    match: int
    """From 0."""

    def __str__(self) -> str:
        return f"{self.stop}/{self.match + 1}"


@dataclass(frozen=True)
class ChallengeStake:
    challenge: str

    def __str__(self) -> str:
        return self.challenge


def _read_stake(stored: object) -> object:
    if not isinstance(stored, str):
        return stored
    stop, _, number = stored.partition("/")
    return TourStake(stop, int(number) - 1) if number else ChallengeStake(stored)


Stake = Annotated[TourStake | ChallengeStake, BeforeValidator(_read_stake), PlainSerializer(str, return_type=str)]
"""Which match of the Tour, or which challenge. It is stored as text, such as "dakar/2"."""

"""A pupil, as the rest of Kittycorner knows them."""

from kittycorner.domain.shared.time_control import Allowance
from kittycorner.eventsourcing.core.message import Message


class CardHolder(Message):
    """A pupil whose card has been found to be their latest."""

    pupil: str
    card: str
    """The card's id, and never its code."""
    school_class: str
    allowance: Allowance = "usual"


def profile_of(pupil: str) -> str:
    """Every pupil has a profile, which keeps what they have done. It stays theirs when they change class."""
    return pupil.upper()

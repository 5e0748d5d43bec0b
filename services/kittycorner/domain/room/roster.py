"""The personal facts about a room, which live in the lobby's SQL and not in its log."""

from pydantic import Field

from kittycorner.eventsourcing.core.message import Message


class Roster(Message):
    names: dict[str, str] = Field(default_factory=dict)
    """By player, told apart. Empty once the names are erased."""
    flagged: frozenset[str] = frozenset()
    """Players and knocks whose names look rude, until the teacher has seen them."""
    apart: tuple[tuple[str, str], ...] = ()
    knock_names: dict[str, str] = Field(default_factory=dict)
    namesakes: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """For each knock that asks for a seat, the players who have that name."""

"""Challenges: positions with a goal, and how a try at one stands."""

from kittycorner.domain.challenges.collection import challenge_at, challenges
from kittycorner.domain.challenges.goals import TryOutcome, outcome_in
from kittycorner.domain.table.state import Table

__all__ = ["challenges", "is_settled", "is_solved", "outcome_at"]


def outcome_at(table: Table) -> TryOutcome | None:
    """None if the table's game is not a challenge."""
    challenge = challenge_at(table)
    if challenge is None:
        return None
    outcome = outcome_in(table.position, challenge)
    return "given_up" if table.attendance.resigned or (outcome == "open" and table.finished) else outcome


def is_solved(table: Table) -> bool:
    return outcome_at(table) == "solved"


def is_settled(table: Table) -> bool:
    """The goal has been met, or plainly can't be any more, so there is no use in playing on."""
    return outcome_at(table) not in (None, "open")

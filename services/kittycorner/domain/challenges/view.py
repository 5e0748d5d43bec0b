"""What a player is told of a challenge, and of a try at it."""

from pydantic import Field

from kittycorner.domain.challenges import outcome_at
from kittycorner.domain.challenges.challenge import Challenge, Difficulty, Task
from kittycorner.domain.challenges.collection import challenge_at
from kittycorner.domain.challenges.goals import TryOutcome
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused


class ChallengeView(Task):
    id: str
    difficulty: Difficulty


class OutcomeView(Message):
    challenge: str
    outcome: TryOutcome = Field(description="`open` while the try goes on. Then `solved`, or why it failed.")
    way_out: tuple[str, ...] | None = Field(description="After `not_shut_in`, a move that the rival still has.")


def view_challenge(challenge: Challenge) -> ChallengeView:
    return ChallengeView(**{name: getattr(challenge, name) for name in ChallengeView.model_fields})


def view_outcome(table: Table) -> OutcomeView:
    challenge, outcome = challenge_at(table), outcome_at(table)
    if challenge is None or outcome is None:
        raise Refused("unknown_challenge", "That game is not a challenge.")
    ways_out = table.position.legal_moves(challenge.rival) if challenge.rival and outcome == "not_shut_in" else []
    return OutcomeView(challenge=challenge.id, outcome=outcome, way_out=max(ways_out, key=len, default=None))

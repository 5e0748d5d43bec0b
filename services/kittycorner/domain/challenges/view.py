"""What a player is told of the path, of a challenge, and of a try at it."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from pydantic import Field

from kittycorner.domain.challenges import outcome_at
from kittycorner.domain.challenges.challenge import Challenge, Difficulty, Task, Theme
from kittycorner.domain.challenges.collection import challenge_at, challenges
from kittycorner.domain.challenges.goals import TryOutcome
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner_engine import Cells, Position


class PathStep(Message):
    id: str
    theme: Theme
    number: int = Field(description="Within its theme, from 1.")
    difficulty: Difficulty


class ChallengeView(Task, PathStep):
    pass


class ChallengeHint(Message):
    piece: str = Field(description="A piece that a solution starts with.")


class OutcomeView(Message):
    challenge: str
    outcome: TryOutcome = Field(description="`open` while the try goes on. Then `solved`, or why it failed.")
    way_out: tuple[str, ...] | None = Field(
        description="After `not_shut_in` or `not_blocked`, a move that the rival still has."
    )
    corners: tuple[str, ...] | None = Field(description="The player's touch points, if the goal counts them.")


@cache
def path() -> Mapping[str, PathStep]:
    counts: Counter[Theme] = Counter()
    steps = {}
    for id, challenge in challenges().items():
        theme = challenge.theme
        counts[theme] += 1
        steps[id] = PathStep(id=id, theme=theme, number=counts[theme], difficulty=challenge.difficulty)
    return steps


def view_challenge(challenge: Challenge) -> ChallengeView:
    return ChallengeView(**dict(path()[challenge.id]), **{name: getattr(challenge, name) for name in Task.model_fields})


def view_hint(challenge: Challenge) -> ChallengeHint:
    opening, colour = challenge.opening, challenge.colour
    (piece,) = Counter(opening.pieces_left(colour)) - Counter(
        opening.play(colour, challenge.answer).pieces_left(colour)
    )
    return ChallengeHint(piece=piece)


def view_outcome(table: Table) -> OutcomeView:
    challenge, outcome = challenge_at(table), outcome_at(table)
    if challenge is None or outcome is None:
        raise Refused("unknown_challenge", "That game is not a challenge.")
    return OutcomeView(
        challenge=challenge.id,
        outcome=outcome,
        way_out=_way_out(table.position, challenge) if outcome in ("not_shut_in", "not_blocked") else None,
        corners=table.position.touch_points(challenge.colour) if challenge.corners else None,
    )


def _way_out(position: Position, challenge: Challenge) -> Cells | None:
    moves, stars = position.legal_moves(challenge.rival) if challenge.rival else [], set(challenge.stars)
    return max((move for move in moves if not stars or stars.intersection(move)), key=len, default=None)

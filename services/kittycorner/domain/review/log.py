"""How a review's log is named and read."""

from kittycorner.domain.review.events import GameReviewed
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.eventsourcing.core.commit import Commit
from kittycorner.eventsourcing.core.kind import LogKind


def review_id(table: str) -> str:
    return f"{table}-review"


REVIEW_LOG: LogKind[GameReviewed, GameReviewed] = LogKind(
    name="review",
    parent=TABLE_LOG,
    id_pattern="review",
    example_id=review_id(TABLE_LOG.example_id),
    commit=Commit[GameReviewed],
    evolve=lambda _review, event, _at: event,
    is_terminal=lambda _review: True,
)
